#include "sim/travel.h"

#include "base/vector.h"
#include "sim/events.h"
#include "sim/object.h"
#include "sim/watch.h"
#include "space/wrap.h"

enum { MAX_DEFLECTIONS = 64, CHUNKS_A_TASK = 4 };

/* ---- Before ---------------------------------------------------------------------------------- */

bool travel_push(CaromWorld *world, Slot slot, Vec by)
{
  MoveRequest *request = state_request(&world->state, slot);

  if (!vec_is_in_range(vec_add(request->push, by)))
    return false;
  request->push = vec_add(request->push, by);
  return true;
}

void travel_aim(CaromWorld *world, Slot slot, Vec target)
{
  MoveRequest *request = state_request(&world->state, slot);

  request->aimed = true;
  request->target = target;
}

static void follow_request(CaromWorld *world, const MoveRequest *request)
{
  Store *store = &world->state.store;

  if (!(store->flags[request->slot] & IS_AWAY)) {
    Path *path = move_path(&world->move, request->slot);

    path->leg.motion = move_next_motion(&world->move, request->slot);
    path->end = request->aimed ? vec_add(request->target, request->push) : leg_at(path->leg, 1);
    object_check_wrapping(world, request->slot, path->leg.motion);
    store_touch(store, request->slot);
    nearby_forget(&world->nearby);
  }
  store->request[request->slot] = 0;
}

static void spin_chunk(Store *store, size_t chunk)
{
  bool spins = false;

  for (Slot slot = (Slot)chunk * CHUNK_SLOTS; slot < chunk_end(store, chunk); slot++) {
    Transform *transform = &store->transform[slot];

    if (store->flags[slot] & IS_MOVER && transform->spin != 0) {
      transform->angle += transform->spin;
      spins = true;
    }
  }
  store->chunks.items[chunk].spins = spins;
}

static void spin_task(void *data, size_t chunk, unsigned thread G_GNUC_UNUSED)
{
  Store *store = data;

  if (store->chunks.items[chunk].spins)
    spin_chunk(store, chunk);
}

void travel_begin(CaromWorld *world)
{
  State *state = &world->state;
  Store *store = &state->store;
  size_t movers = 0, spinners = 0;

  for (size_t chunk = 0; chunk < store->chunks.count; chunk++) {
    movers += store->chunks.items[chunk].movers;
    spinners += store->chunks.items[chunk].spins ? store->chunks.items[chunk].movers : 0;
  }
  thread_pool_run(world->pool, thread_pool_size_for(world->pool, spinners), store->chunks.count,
                  spin_task, store);
  world->move.movers = movers;
  world->move.under_way = true;
  if (movers > 0)
    nearby_forget(&world->nearby);
  for (size_t i = 0; i < state->requests.count; i++)
    follow_request(world, &state->requests.items[i]);
  state->requests.count = 0;
  watch_begin(world);
}

/* ---- During ---------------------------------------------------------------------------------- */

void travel_deflect(CaromWorld *world, Slot slot, Vec velocity, Leg leg)
{
  Move *move = &world->move;
  Store *store = &world->state.store;

  object_set_velocity(world, slot, velocity);
  if (!move->under_way || store->flags[slot] & IS_AWAY ||
      move_deflections(&world->move, slot) == MAX_DEFLECTIONS)
    return;
  watch_catch_up(world, slot);

  Path *path = move_path(&world->move, slot);
  bool rests = ++path->deflections == MAX_DEFLECTIONS;

  path->leg = rests ? (Leg){leg_at(path->leg, move->time), {0, 0}, move->time} : leg;
  path->end = leg_at(path->leg, 1);
  if (!path->unswept)
    array_push(&move->deflected, slot);
  path->unswept = true;
  nearby_update(&world->nearby, slot);

  if (event_count(world, CAROM_EVENT_DEFLECT))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_DEFLECT,
                                    .id = store->id[slot],
                                    .at = move_position(&world->move, slot),
                                    .velocity = velocity,
                                    .rule = world_running_rule(world)});
}

void travel_halt(CaromWorld *world, Slot slot)
{
  watch_catch_up(world, slot);
  world->state.store.motion[slot].at = move_position(&world->move, slot);
}

/* ---- After ----------------------------------------------------------------------------------- */

/* Moves those that simply follow their velocity. False if one has gone past the limit. */
static bool travel_chunk(const Store *store, size_t chunk, Vec period)
{
  static const DoublePair steps[] = {{0, 0}, {1, 1}};
  const uint8_t *flags = store->flags;
  const DoublePair half = period.x > 0 ? (DoublePair){period.x / 2, period.y / 2}
                                       : (DoublePair){MAX_MAGNITUDE, MAX_MAGNITUDE};
  const DoublePair centre = period.x > 0 ? half : steps[0];
  Motion *motions = store->motion;
  bool in_range = true;

  for (Slot slot = (Slot)chunk * CHUNK_SLOTS, end = chunk_end(store, chunk); slot < end; slot++) {
    Motion *motion = &motions[slot];
    DoublePair step = steps[(flags[slot] & (IS_MOVER | HAS_PATH)) == IS_MOVER];
    DoublePair at = (DoublePair){motion->at.x, motion->at.y} +
                    (DoublePair){motion->velocity.x, motion->velocity.y} * step;
    MaskPair beyond = (DoublePair)((MaskPair)(at - centre) & INT64_MAX) >= half;

    memcpy(&motion->at, &at, sizeof at);
    if (G_UNLIKELY(beyond[0] | beyond[1])) {
      motion->at = wrap_point(motion->at, period);
      in_range &= vec_is_in_range(motion->at);
    }
  }
  return in_range;
}

typedef struct {
  CaromWorld *world;
  atomic_bool strayed;
} Travel;

static void travel_task(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  Travel *travel = data;
  Store *store = &travel->world->state.store;
  size_t end = MIN((task + 1) * CHUNKS_A_TASK, store->chunks.count);

  for (size_t chunk = task * CHUNKS_A_TASK; chunk < end; chunk++) {
    if (store->chunks.items[chunk].movers == 0)
      continue;
    store->chunks.items[chunk].moved = true;
    if (!travel_chunk(store, chunk, travel->world->move.period))
      atomic_store(&travel->strayed, true);
  }
}

void travel_finish(CaromWorld *world)
{
  Move *move = &world->move;
  Store *store = &world->state.store;
  Travel travel = {world, false};

  move->time = 1;
  watch_end(world);
  thread_pool_run(world->pool, thread_pool_size_for(world->pool, move->movers),
                  (store->chunks.count + CHUNKS_A_TASK - 1) / CHUNKS_A_TASK, travel_task, &travel);
  move->under_way = false;
  move->done = true;

  /* The index holds each path, and so its end; but the boxes are wider than they need be now. */
  if (move->movers > 0 || move->paths.count > 0)
    nearby_forget(&world->nearby);
  for (size_t i = 0; i < move->paths.count; i++) {
    const Path *path = &move->paths.items[i];

    store->flags[path->slot] &= (uint8_t)~HAS_PATH;
    if (!(store->flags[path->slot] & IS_DEAD))
      object_place(world, path->slot, path->end);
  }
  move->paths.count = 0;

  /* Placing each again finds the first that is past the limit. */
  for (Slot slot = 0; atomic_load(&travel.strayed) && slot < store->count; slot++)
    object_place(world, slot, store->motion[slot].at);
}
