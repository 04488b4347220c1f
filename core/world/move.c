#include "world/move.h"

#include "base/vector.h"
#include "space/wrap.h"
#include "world/events.h"
#include "world/nearby.h"
#include "world/object.h"
#include "world/watch.h"

enum { MAX_DEFLECTIONS = 64, CHUNKS_A_TASK = 4 };

void move_check_wrapping(CaromWorld *world, Slot slot, Vec motion)
{
  const Store *store = &world->state.store;

  if (world->period.x == 0 || store->flags[slot] & IS_AWAY)
    return;

  double span = 2 * store->motion[slot].radius + greater(world_roster(world, slot)->reach, 0);

  if (span + vec_length(motion) > MAX_WRAPS * lesser(world->period.x, world->period.y))
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot],
               "its size, `within` and travel in a tick are past the limit for a wrapped world, "
               "%d times the shorter side",
               MAX_WRAPS);
}

/* ---- Before ---------------------------------------------------------------------------------- */

static Nudge *nudge_of(State *state, Slot slot)
{
  if (!state->store.nudge[slot])
    state->store.nudge[slot] = (uint32_t)array_push(&state->nudges, (Nudge){slot}) + 1;
  return &state->nudges.items[state->store.nudge[slot] - 1];
}

bool move_push(CaromWorld *world, Slot slot, Vec by)
{
  Nudge *nudge = nudge_of(&world->state, slot);

  if (!vec_is_in_range(vec_add(nudge->push, by)))
    return false;
  nudge->push = vec_add(nudge->push, by);
  return true;
}

void move_aim(CaromWorld *world, Slot slot, Vec target)
{
  Nudge *nudge = nudge_of(&world->state, slot);

  nudge->aimed = true;
  nudge->target = target;
}

static Vec next_motion(const CaromWorld *world, Slot slot)
{
  const State *state = &world->state;
  const Motion *motion = &state->store.motion[slot];

  if (!state->store.nudge[slot])
    return motion->velocity;

  const Nudge *nudge = &state->nudges.items[state->store.nudge[slot] - 1];

  return vec_add(nudge->push, nudge->aimed
                                  ? nearest_image(vec_sub(nudge->target, motion->at), world->period)
                                  : motion->velocity);
}

static Course *course_of(CaromWorld *world, Slot slot)
{
  Store *store = &world->state.store;

  if (!(store->flags[slot] & HAS_COURSE)) {
    Path path = move_path(world, slot);

    store->course[slot] =
        (uint32_t)array_push(&world->move.courses, (Course){slot, path, path_at(path, 1)});
    store->flags[slot] |= HAS_COURSE;
  }
  return &world->move.courses.items[store->course[slot]];
}

static void follow_nudge(CaromWorld *world, const Nudge *nudge)
{
  Store *store = &world->state.store;

  if (!(store->flags[nudge->slot] & IS_AWAY)) {
    Course *course = course_of(world, nudge->slot);

    course->path.motion = next_motion(world, nudge->slot);
    course->end = nudge->aimed ? vec_add(nudge->target, nudge->push) : path_at(course->path, 1);
    move_check_wrapping(world, nudge->slot, course->path.motion);
    store_touch(store, nudge->slot);
    world->nearby_is_current = false;
  }
  store->nudge[nudge->slot] = 0;
}

static void spin_chunk(Store *store, size_t chunk)
{
  bool spins = false;

  for (Slot slot = (Slot)chunk * CHUNK_SLOTS; slot < chunk_end(store, chunk); slot++) {
    Stance *stance = &store->stance[slot];

    if (store->flags[slot] & IS_MOVER && stance->spin != 0) {
      stance->angle += stance->spin;
      spins = true;
    }
  }
  store->chunks.items[chunk].spins = spins;
}

static void spin_task(void *data, size_t chunk, unsigned hand G_GNUC_UNUSED)
{
  Store *store = data;

  if (store->chunks.items[chunk].spins)
    spin_chunk(store, chunk);
}

void move_begin(CaromWorld *world)
{
  State *state = &world->state;
  Store *store = &state->store;
  size_t movers = 0, spinners = 0;

  for (size_t chunk = 0; chunk < store->chunks.count; chunk++) {
    movers += store->chunks.items[chunk].movers;
    spinners += store->chunks.items[chunk].spins ? store->chunks.items[chunk].movers : 0;
  }
  crew_run(world->crew, crew_hands_for(world->crew, spinners), store->chunks.count, spin_task,
           store);
  world->move.movers = movers;
  world->move.under_way = true;
  world->nearby_is_current &= movers == 0;
  for (size_t i = 0; i < state->nudges.count; i++)
    follow_nudge(world, &state->nudges.items[i]);
  state->nudges.count = 0;
  watch_begin(world);
}

/* ---- During ---------------------------------------------------------------------------------- */

void move_keep_path(CaromWorld *world, Slot slot)
{
  if (world->move.under_way && !(world->state.store.flags[slot] & IS_AWAY))
    course_of(world, slot);
}

uint32_t move_deflections(const CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;

  return store->flags[slot] & HAS_COURSE
             ? world->move.courses.items[store->course[slot]].deflections
             : 0;
}

void move_deflect(CaromWorld *world, Slot slot, Vec velocity, Path path)
{
  Move *move = &world->move;
  Store *store = &world->state.store;

  object_set_velocity(world, slot, velocity);
  if (!move->under_way || store->flags[slot] & IS_AWAY ||
      move_deflections(world, slot) == MAX_DEFLECTIONS)
    return;
  watch_catch_up(world, slot);

  Course *course = course_of(world, slot);
  bool rests = ++course->deflections == MAX_DEFLECTIONS;

  course->path = rests ? (Path){path_at(course->path, move->time), {0, 0}, move->time} : path;
  course->end = path_at(course->path, 1);
  if (!course->unswept)
    array_push(&move->deflected, slot);
  course->unswept = true;
  nearby_update(world, slot);

  if (event_count(world, CAROM_EVENT_DEFLECT))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_DEFLECT,
                                    .id = store->id[slot],
                                    .at = move_position(world, slot),
                                    .velocity = velocity,
                                    .rule = carom_world_running_rule(world)});
}

void move_halt(CaromWorld *world, Slot slot)
{
  watch_catch_up(world, slot);
  world->state.store.motion[slot].at = move_position(world, slot);
}

Vec move_position(const CaromWorld *world, Slot slot)
{
  return wrap_point(path_at(move_path(world, slot), world->move.time), world->period);
}

Vec move_motion(const CaromWorld *world, Slot slot)
{
  if (world->move.under_way && !(world->state.store.flags[slot] & IS_PENDING))
    return move_path(world, slot).motion;
  return next_motion(world, slot);
}

Approach move_approach(const CaromWorld *world, Slot a, Slot b, double from, double until)
{
  Path first = move_path(world, a), second = move_path(world, b);

  return (Approach){object_pose(world, a), object_pose(world, b),
                    vec_sub(path_at(second, from), path_at(first, from)),
                    vec_scale(vec_sub(second.motion, first.motion), until - from), world->period};
}

CaromTouch move_touch(const CaromWorld *world, Slot a, Slot b, double time, double within)
{
  /* The travel only tells which parts are closing, and must do so at time 1 too. */
  Approach approach = move_approach(world, a, b, time, time + 1);
  CaromTouch touch = approach_touch(&approach, within);

  touch.time = time;
  touch.point = wrap_point(vec_add(touch.point, path_at(move_path(world, a), time)), world->period);
  return touch;
}

/* ---- After ----------------------------------------------------------------------------------- */

/* Moves those that simply follow their velocity. False if one has gone past the limit. */
static bool travel_chunk(const Store *store, size_t chunk, Vec period)
{
  static const Twins steps[] = {{0, 0}, {1, 1}};
  const uint8_t *flags = store->flags;
  const Twins half =
      period.x > 0 ? (Twins){period.x / 2, period.y / 2} : (Twins){MAX_MAGNITUDE, MAX_MAGNITUDE};
  const Twins centre = period.x > 0 ? half : steps[0];
  Motion *motions = store->motion;
  bool in_range = true;

  for (Slot slot = (Slot)chunk * CHUNK_SLOTS, end = chunk_end(store, chunk); slot < end; slot++) {
    Motion *motion = &motions[slot];
    Twins step = steps[(flags[slot] & (IS_MOVER | HAS_COURSE)) == IS_MOVER];
    Twins at = (Twins){motion->at.x, motion->at.y} +
               (Twins){motion->velocity.x, motion->velocity.y} * step;
    TwinMasks beyond = (Twins)((TwinMasks)(at - centre) & INT64_MAX) >= half;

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

static void travel_task(void *data, size_t task, unsigned hand G_GNUC_UNUSED)
{
  Travel *travel = data;
  Store *store = &travel->world->state.store;
  size_t end = MIN((task + 1) * CHUNKS_A_TASK, store->chunks.count);

  for (size_t chunk = task * CHUNKS_A_TASK; chunk < end; chunk++) {
    if (store->chunks.items[chunk].movers == 0)
      continue;
    store->chunks.items[chunk].stirred = true;
    if (!travel_chunk(store, chunk, travel->world->period))
      atomic_store(&travel->strayed, true);
  }
}

void move_finish(CaromWorld *world)
{
  Move *move = &world->move;
  Store *store = &world->state.store;
  Travel travel = {world, false};

  move->time = 1;
  watch_end(world);
  crew_run(world->crew, crew_hands_for(world->crew, move->movers),
           (store->chunks.count + CHUNKS_A_TASK - 1) / CHUNKS_A_TASK, travel_task, &travel);
  move->under_way = false;
  move->done = true;

  /* The index holds each path, and so its end; but the boxes are wider than they need be now. */
  world->nearby_is_current &= move->movers == 0 && move->courses.count == 0;
  for (size_t i = 0; i < move->courses.count; i++) {
    const Course *course = &move->courses.items[i];

    store->flags[course->slot] &= (uint8_t)~HAS_COURSE;
    if (!(store->flags[course->slot] & IS_DEAD))
      object_place(world, course->slot, course->end);
  }
  move->courses.count = 0;

  /* Placing each again finds the first that is past the limit. */
  for (Slot slot = 0; atomic_load(&travel.strayed) && slot < store->count; slot++)
    object_place(world, slot, store->motion[slot].at);
}
