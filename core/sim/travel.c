#include "sim/travel.h"

#include "base/vector.h"
#include "sim/events.h"
#include "sim/memory.h"
#include "sim/object.h"
#include "sim/watch/pair.h"
#include "space/wrap.h"

enum { MAX_DEFLECTIONS = 64, CHUNKS_A_TASK = 4, RUN_SLOTS = 64 };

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

void travel_slow(CaromWorld *world, Slot slot, double pace)
{
  state_request(&world->state, slot)->pace *= pace;
}

static void follow_request(CaromWorld *world, const MoveRequest *request)
{
  Store *store = &world->state.store;

  if (!(store->flags[request->slot] & IS_AWAY) && !object_is_part(world, request->slot)) {
    Path *path = move_path(&world->move, request->slot);

    path->leg.motion = move_next_motion(&world->move, request->slot);
    path->pace = request->pace;
    path->end = request->aimed && request->pace == 1 ? vec_add(request->target, request->push)
                                                     : leg_at(path->leg, 1);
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

static void spin_task(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  const Move *move = data;
  Store *store = &move->state->store;

  if (store->chunks.items[move->chunks.items[task]].spins)
    spin_chunk(store, move->chunks.items[task]);
}

/* Lists the chunks in which something moves, and returns how many objects those hold. */
static size_t list_moving_chunks(Move *move)
{
  Store *store = &move->state->store;
  size_t movers = 0;

  move->chunks.count = 0;
  BITSET_FOREACH (chunk, &store->busy) {
    if (store->chunks.items[chunk].movers == 0)
      continue;
    array_push(&move->chunks, (uint32_t)chunk);
    bitset_add(&store->edited, chunk);
    movers += store->chunks.items[chunk].movers;
  }
  return movers;
}

void travel_begin(CaromWorld *world)
{
  State *state = &world->state;
  Store *store = &state->store;
  Move *move = &world->move;
  size_t movers = list_moving_chunks(move), spinners = 0;

  for (size_t i = 0; i < move->chunks.count; i++) {
    const Chunk *chunk = &store->chunks.items[move->chunks.items[i]];

    spinners += chunk->spins ? chunk->movers : 0;
  }
  thread_pool_run(world->pool, thread_pool_size_for(world->pool, spinners), move->chunks.count,
                  spin_task, move);
  move->is_planned = move->has_given_paths = move->keeps_wanted = false;
  world->move.under_way = true;
  if (movers > 0)
    nearby_forget(&world->nearby);
  for (size_t i = 0; i < state->requests.count; i++)
    follow_request(world, &state->requests.items[i]);
  state->requests.count = 0;
  watch_begin(world);
}

/* ---- During ---------------------------------------------------------------------------------- */

/* An object's path, about to be changed. */
static inline Path *begin_change(CaromWorld *world, Slot slot)
{
  if (world->watch.tell)
    watch_catch_up(world, slot);
  return move_path(&world->move, slot);
}

static inline void end_change(CaromWorld *world, Path *path)
{
  Move *move = &world->move;
  bool bends = path->bends.first < path->bends.end;

  path->end = leg_at(bends ? move->bends.items[path->bends.end - 1].leg : path->leg, 1);
  path->version++;
  if (move->is_planned && !path->unswept)
    array_push(&move->deflected, path->slot);
  path->unswept = move->is_planned;
  store_touch_velocity(&world->state.store, path->slot);
  nearby_update(&world->nearby, path->slot);
}

static void keep_wanted(const Move *move, Path *path)
{
  if (move->keeps_wanted && !path->has_wanted) {
    path->wanted_motion = path->leg.motion;
    path->wanted_bends = path->bends;
    path->has_wanted = true;
  }
}

/* Gives a path a motion from now on, and then those of some bends that are yet to come, each plus a
 * drift. */
static inline void lay_legs(Move *move, Path *path, Vec motion, BendRange later, Vec drift)
{
  Leg leg = path->leg = (Leg){leg_at(path->leg, move->time), motion, move->time};

  path->bends.first = (uint32_t)move->bends.count;
  for (uint32_t i = later.first; i < later.end; i++) {
    Bend bend = move->bends.items[i];

    bend.leg = (Leg){leg_at(leg, greater(bend.leg.since, move->time)),
                     vec_add(bend.leg.motion, drift), greater(bend.leg.since, move->time)};
    bend.from = bend.leg.from;
    leg = bend.leg;
    if (leg.since > move->time)
      array_push(&move->bends, bend);
    else
      path->leg = leg;
  }
  path->bends.end = (uint32_t)move->bends.count;
}

void travel_set_motion(CaromWorld *world, Slot slot, Vec before, Vec motion)
{
  Path *path = begin_change(world, slot);

  keep_wanted(&world->move, path);
  lay_legs(&world->move, path, motion, path->bends, vec_sub(motion, before));
  object_check_wrapping(world, slot, motion);
  end_change(world, path);
}

void travel_resume_wanted(CaromWorld *world, Slot slot)
{
  Path *path = begin_change(world, slot);

  keep_wanted(&world->move, path);
  lay_legs(&world->move, path, path->wanted_motion, path->wanted_bends, (Vec){0, 0});
  end_change(world, path);
}

static void take_leg(CaromWorld *world, Path *path, Leg leg, Vec velocity)
{
  path->leg = leg;
  if (!path->velocity_is_set)
    world->state.store.motion[path->slot].velocity = velocity;
}

void travel_set_path(CaromWorld *world, Slot slot, const CaromLeg *legs, size_t count)
{
  if (!memory_take(world, sizeof(Path) + count * sizeof(Bend)))
    return;

  Move *move = &world->move;
  Path *path = begin_change(world, slot);
  Leg before = path->leg;

  keep_wanted(move, path);
  path->is_given = move->has_given_paths = true;
  path->bends.first = (uint32_t)move->bends.count;
  for (const CaromLeg *given = legs; given < legs + count; given++) {
    Leg leg = {given->at, given->motion, given->time};

    object_check_wrapping(world, slot, given->motion);
    if (given->time == move->time)
      take_leg(world, path, leg, given->velocity);
    if (given > legs || given->cause)
      array_push(&move->bends, (Bend){leg, leg_at(before, given->time), given->velocity,
                                      given->other, names_intern(world->state.names, given->cause),
                                      given->rule ? given->rule : world_running_rule(world)});
    before = leg;
  }
  path->bends.end = (uint32_t)move->bends.count;
  end_change(world, path);
}

/* An arc strays from its chord by at most an eighth of its length times its angle. */
static Box box_of_arm(Arm arm)
{
  double length = vec_length(arm.offset), angle = radians(arm.rate);
  Box chord = box_grow(box_between(arm.offset, arms_at(&arm, 1, 1, NULL)),
                       length * (angle * angle / 8 + 0x1p-48));

  return (Box){vec_max(chord.low, (Vec){-length, -length}),
               vec_min(chord.high, (Vec){length, length})};
}

static uint32_t add_swing(Move *move, const Arm *arms, uint32_t count)
{
  Swing swing = {.first = (uint32_t)move->arms.count, count};

  for (uint32_t i = 0; i < count; i++)
    swing.box = box_sum(swing.box, box_of_arm(arms[i]));
  array_append(&move->arms, arms, count);
  move->has_given_paths = true;
  return (uint32_t)array_push(&move->swings, swing) + 1;
}

void travel_follow(CaromWorld *world, Slot slot, Slot root, Vec offset, const Arm *arms,
                   uint32_t arm_count)
{
  Move *move = &world->move;
  Path *path = begin_change(world, slot);
  const Path *lead = move_find_path(move, root);
  Leg leg = move_leg(move, root);

  take_leg(world, path, (Leg){vec_add(leg.from, offset), leg.motion, leg.since},
           world->state.store.motion[root].velocity);
  if (!path->swing && arm_count > 0)
    path->swing = add_swing(move, arms, arm_count);
  path->is_given = lead && lead->is_given;
  path->deflections = lead ? lead->deflections : 0;
  path->bends.first = (uint32_t)move->bends.count;
  for (uint32_t i = lead ? lead->bends.first : 0; lead && i < lead->bends.end; i++) {
    Bend bend = {move->bends.items[i].leg, .velocity = move->bends.items[i].velocity};

    bend.leg.from = vec_add(bend.leg.from, offset);
    array_push(&move->bends, bend);
  }
  path->bends.end = (uint32_t)move->bends.count;
  end_change(world, path);
}

Bend travel_bend(CaromWorld *world, Slot slot)
{
  Path *path = begin_change(world, slot);
  Bend bend = world->move.bends.items[path->bends.first++];

  take_leg(world, path, bend.leg, bend.velocity);
  path->version++;
  store_touch_velocity(&world->state.store, slot);
  return bend;
}

void travel_deflect(CaromWorld *world, Slot slot, Vec velocity, Leg leg)
{
  Move *move = &world->move;
  Store *store = &world->state.store;

  object_set_velocity(world, slot, velocity);
  if (!move->under_way || object_is_part(world, slot) || store->flags[slot] & IS_AWAY ||
      move_deflections(move, slot) == MAX_DEFLECTIONS)
    return;

  Path *path = begin_change(world, slot);
  bool rests = ++path->deflections == MAX_DEFLECTIONS;

  path->leg = rests ? (Leg){leg_at(path->leg, move->time), {0, 0}, move->time} : leg;
  path->bends = (BendRange){0};
  path->has_wanted = path->velocity_is_set = false;
  end_change(world, path);
  if (event_count(world, CAROM_EVENT_DEFLECT))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_DEFLECT,
                                    .id = store->id[slot],
                                    .at = move_position(move, slot),
                                    .velocity = velocity,
                                    .rule = world_running_rule(world)});
}

void travel_halt(CaromWorld *world, Slot slot)
{
  watch_catch_up(world, slot);
  world->state.store.motion[slot].at = move_position(&world->move, slot);
  world->state.store.transform[slot].angle = move_angle(&world->move, slot);
}

/* ---- After ----------------------------------------------------------------------------------- */

/* Where objects may be with no wrapping, and within the limit. */
typedef struct {
  DoublePair centre, half;
} Range;

/* Moves those of some slots that simply follow their velocity, which with `all` is each of them.
 * False if one may now be out of range. */
static ALWAYS_INLINE bool travel_run(const Store *store, Slot first, Slot end, Range range,
                                     bool all)
{
  static const DoublePair steps[(IS_MOVER | HAS_PATH) + 1] = {[IS_MOVER] = {1, 1}};
  const uint8_t *flags = store->flags;
  Motion *motions = store->motion;
  DoublePair furthest = {0, 0};

#pragma GCC unroll 4
  for (size_t slot = first; slot < end; slot++) {
    const DoublePair step = steps[all ? IS_MOVER : flags[slot] & (IS_MOVER | HAS_PATH)];
    const DoublePair at = pair_at(&motions[slot].at) + pair_at(&motions[slot].velocity) * step;

    stream_ahead(&motions[slot], sizeof(Motion));
    memcpy(&motions[slot].at, &at, sizeof at);
    furthest = pair_greatest(furthest, pair_magnitude(at - range.centre));
  }
  return !any_lane((Ints)(furthest >= range.half));
}

/* False if one is past the limit even so. */
static bool wrap_run(const Store *store, Slot first, Slot end, Range range, Vec period)
{
  bool in_range = true;

  for (Motion *motion = store->motion + first; motion < store->motion + end; motion++) {
    if (any_lane((Ints)(pair_magnitude(pair_at(&motion->at) - range.centre) >= range.half))) {
      motion->at = wrap_point(motion->at, period);
      in_range &= vec_is_in_range(motion->at);
    }
  }
  return in_range;
}

/* False if an object has gone past the limit. */
static bool travel_chunk(const Move *move, size_t chunk)
{
  const Store *store = &move->state->store;
  const Slot first = (Slot)chunk * CHUNK_SLOTS, end = chunk_end(store, chunk);
  const uint32_t movers = store->chunks.items[chunk].movers;
  const DoublePair half = pair_at(&move->period) / 2;
  const Range range =
      half[0] > 0 ? (Range){half, half} : (Range){.half = {MAX_MAGNITUDE, MAX_MAGNITUDE}};
  const bool all = movers == end - first && move->paths.count == 0;
  bool in_range = true;

  if (!all && movers < CHUNK_SLOTS / 8) {
    for (Slot slot = first; slot < end; slot++)
      if ((store->flags[slot] & (IS_MOVER | HAS_PATH)) == IS_MOVER &&
          !travel_run(store, slot, slot + 1, range, true))
        in_range &= wrap_run(store, slot, slot + 1, range, move->period);
    return in_range;
  }
  for (Slot from = first; from < end; from += RUN_SLOTS) {
    const Slot to = MIN(from + RUN_SLOTS, end);

    if (!(all ? travel_run(store, from, to, range, true)
              : travel_run(store, from, to, range, false)))
      in_range &= wrap_run(store, from, to, range, move->period);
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
  const Move *move = &travel->world->move;
  size_t end = MIN((task + 1) * CHUNKS_A_TASK, move->chunks.count);

  for (size_t i = task * CHUNKS_A_TASK; i < end; i++) {
    size_t chunk = move->chunks.items[i];

    store->chunks.items[chunk].moved = true;
    if (!travel_chunk(move, chunk))
      atomic_store(&travel->strayed, true);
  }
}

void travel_finish(CaromWorld *world)
{
  Move *move = &world->move;
  Store *store = &world->state.store;
  Travel travel = {world, false};
  size_t movers = list_moving_chunks(move);

  move->time = 1;
  watch_end(world);
  thread_pool_run(world->pool, thread_pool_size_for(world->pool, movers),
                  (move->chunks.count + CHUNKS_A_TASK - 1) / CHUNKS_A_TASK, travel_task, &travel);
  move->under_way = false;
  move->done = true;

  /* The index holds each path, and so its end; but the boxes are wider than they need be now. */
  if (movers > 0 || move->paths.count > 0)
    nearby_forget(&world->nearby);
  for (size_t i = 0; i < move->paths.count; i++) {
    const Path *path = &move->paths.items[i];

    store_edit(store, path->slot);
    store->flags[path->slot] &= (uint8_t)~HAS_PATH;
    if (!(store->flags[path->slot] & IS_DEAD))
      object_put(world, path->slot, path->end);
  }
  move->paths.count = move->bends.count = move->swings.count = move->arms.count = 0;

  /* Placing each again finds the first that is past the limit. */
  for (Slot slot = 0; atomic_load(&travel.strayed) && slot < store->count; slot++)
    object_put(world, slot, store->motion[slot].at);
}
