/* Every pair is first swept as its two bounding circles. For round objects that is the answer. */
#include "collide/narrow.h"

#include "base/vector.h"
#include "geometry/circles.h"

/* Bounding circles only rule pairs out, and inner ones only rule them in. */
#define LOOSELY (1 + 0x1p-30)

typedef struct {
  Vec offset, travel;
  double reach;
  bool round; /* the circles are the shapes */
} Circles;

/* How the second of two objects moves against the first, while neither changes its leg. */
typedef struct {
  Vec offset, travel;
  double from, until;
} Stretch;

static ALWAYS_INLINE Stretch stretch_of(Leg first, Leg second, double from, double until)
{
  return (Stretch){vec_sub(leg_at(second, from), leg_at(first, from)),
                   vec_scale(vec_sub(second.motion, first.motion), until - from), from, until};
}

static ALWAYS_INLINE Stretch stretch_to_the_end(const Move *move, Slot a, Slot b, double from)
{
  const Store *store = &move->state->store;

  if (G_UNLIKELY((store->flags[a] | store->flags[b]) & HAS_PATH))
    return stretch_of(move_leg(move, a), move_leg(move, b), from, 1);
  return stretch_of((Leg){store->motion[a].at, store->motion[a].velocity},
                    (Leg){store->motion[b].at, store->motion[b].velocity}, from, 1);
}

static ALWAYS_INLINE Circles circles_of(const Move *move, Slot a, Slot b, double within,
                                        Stretch stretch)
{
  const Store *store = &move->state->store;
  const Vec period = move->period;
  Circles circles = {stretch.offset, stretch.travel,
                     store->motion[a].radius + store->motion[b].radius + within,
                     store->flags[a] & store->flags[b] & IS_ROUND};

  if (period.x > 0) {
    circles.offset = nearest_image(circles.offset, period);

    /* Where more than the nearest image is in reach, the circles can rule nothing out. */
    if (2 * (circles.reach + fabs(circles.travel.x)) >= period.x ||
        2 * (circles.reach + fabs(circles.travel.y)) >= period.y)
      return (Circles){circles.offset, circles.travel, period.x + period.y, false};
  }
  if (!circles.round)
    circles.reach = circles.reach * LOOSELY + SLACK;
  return circles;
}

static bool circles_hold(Vec offset, double reach)
{
  return vec_dot(offset, offset) <= (reach + SLACK) * (reach + SLACK);
}

static double inner_radius(const Move *move, Slot slot)
{
  double inner = state_shape(move->state, slot)->inner;

  return inner < 0 ? -INFINITY : inner * move->state->store.transform[slot].scale;
}

G_GNUC_NO_INLINE static Meeting turners_meet(const Move *move, Slot a, Slot b, double within,
                                             Stretch stretch)
{
  const double span = stretch.until - stretch.from;
  Turning turning = {
      move_turner(move, a), move_turner(move, b),
      stretch.offset,       span > 0 ? vec_scale(stretch.travel, 1 / span) : stretch.travel,
      stretch.from,         stretch.until,
      move->period};
  Meeting meeting = turning_meet(&turning, within);

  if (meeting.time != NEVER)
    meeting.time = span > 0 ? (meeting.time - stretch.from) / span : 0;
  return meeting;
}

static Meeting shapes_meet(const Move *move, Slot a, Slot b, double within, Stretch stretch)
{
  double sure = (inner_radius(move, a) + inner_radius(move, b) + within) / LOOSELY;
  Vec offset = nearest_image(stretch.offset, move->period);

  if (sure > 0 && vec_dot(offset, offset) < sure * sure)
    return (Meeting){0, true};
  if (move_turns(move, a) || move_turns(move, b))
    return turners_meet(move, a, b, within, stretch);

  Approach approach = {state_pose(move->state, a), state_pose(move->state, b), stretch.offset,
                       stretch.travel, move->period};

  return approach_meet(&approach, within);
}

/* Its time is a fraction of the stretch. */
static Meeting meet_in(const Move *move, Slot a, Slot b, double within, Stretch stretch)
{
  Circles circles = circles_of(move, a, b, within, stretch);
  Meeting meeting = {circle_entry(circles.offset, circles.travel, circles.reach),
                     circles.round && circles_hold(circles.offset, circles.reach)};

  if (!circles.round && meeting.time != NEVER)
    return shapes_meet(move, a, b, within, stretch);
  return meeting;
}

static ALWAYS_INLINE bool is_given(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);

  return path && path->is_given;
}

/* Whether either follows more than one straight line from an exact start. */
static ALWAYS_INLINE bool has_given_path(const Move *move, Slot a, Slot b)
{
  return is_given(move, a) || is_given(move, b) || move_swing(move, a) || move_swing(move, b);
}

/* The same where either swings. Each is first taken as anywhere in a circle about its swing. */
static Meeting swingers_meet(const Move *move, Slot a, Slot b, double within, Stretch stretch)
{
  const Swing *first = move_swing(move, a), *second = move_swing(move, b);
  const Box none = {0}, one = first ? first->box : none, other = second ? second->box : none;
  const Vec low = vec_sub(other.low, one.high), high = vec_sub(other.high, one.low);
  const double play = vec_length(vec_sub(high, low)) / 2 * LOOSELY + SLACK;
  Circles circles =
      circles_of(move, a, b, within + play,
                 (Stretch){vec_along(stretch.offset, vec_add(low, high), 0.5), stretch.travel});
  double sure = circles.reach - 2 * play;

  if (circle_entry(circles.offset, circles.travel, circles.reach) == NEVER)
    return (Meeting){NEVER, false};
  if (circles.round && sure > 0 && vec_dot(circles.offset, circles.offset) < sure * sure)
    return (Meeting){0, true};
  return turners_meet(move, a, b, within, stretch);
}

/* Leg by leg. Each starts from a rounded place, so two that have not parted there are touching. */
static Meeting meet_along_paths(const Move *move, Slot a, Slot b, double within)
{
  LegCursor first = move_cursor(move, a), second = move_cursor(move, b);
  const bool swings = move_swing(move, a) || move_swing(move, b);
  double from = move->time;

  for (bool at_start = true;; at_start = false) {
    double next = lesser(cursor_next_time(&first), cursor_next_time(&second)),
           until = lesser(next, 1);
    Stretch stretch = stretch_of(first.leg, second.leg, from, until);
    Meeting meeting =
        swings ? swingers_meet(move, a, b, within, stretch) : meet_in(move, a, b, within, stretch);

    if (meeting.held)
      return (Meeting){from, at_start};
    if (meeting.time != NEVER)
      return (Meeting){lesser(from + meeting.time * (until - from), until), false};
    if (next == NEVER)
      return meeting;
    from = next;
    cursor_seek(&first, from);
    cursor_seek(&second, from);
  }
}

Meeting narrow_meet(const Move *move, Slot a, Slot b, double within)
{
  if (has_given_path(move, a, b))
    return meet_along_paths(move, a, b, within);

  const double now = move->time;
  Meeting meeting = meet_in(move, a, b, within, stretch_to_the_end(move, a, b, now));

  meeting.time = time_ahead(move, meeting.time);

  /* Paths that only edges have turned run back to an exact start. Sweeping from there loses no bare
   * touch or tie to rounding, and gives the answer unless they would have met before now. */
  if (now > 0 && move_leg(move, a).since == 0 && move_leg(move, b).since == 0 &&
      !move_turns(move, a) && !move_turns(move, b)) {
    double from_the_start = meet_in(move, a, b, within, stretch_to_the_end(move, a, b, 0)).time;

    if (from_the_start >= now)
      meeting.time = from_the_start;
  }
  return meeting;
}

/* ---- Many at a time --------------------------------------------------------------------------
 * Each step is a short loop of its own, so that the processor can overlap the waits for memory,
 * and for roots and quotients, of many pairs. */

typedef struct {
  size_t count;
  const Pair *slots;
  bool round[CIRCLE_PAIRS];
  CirclePairs circles;
} PairBatch;

static void sweep_circles(const Move *move, const NarrowOptions *options, PairBatch *batch)
{
  const Store *store = &move->state->store;

  for (size_t i = 0; i < 2 * batch->count; i++) {
    Slot slot = i % 2 ? batch->slots[i / 2].b : batch->slots[i / 2].a;

    __builtin_prefetch(&store->motion[slot].at);
    __builtin_prefetch(&store->motion[slot].radius);
    __builtin_prefetch(&store->flags[slot]);
  }
  for (size_t i = 0; i < batch->count; i++) {
    Pair slots = batch->slots[i];
    Circles circles = circles_of(move, slots.a, slots.b, options->within,
                                 stretch_to_the_end(move, slots.a, slots.b, move->time));

    batch->circles.x[i] = circles.offset.x;
    batch->circles.y[i] = circles.offset.y;
    batch->circles.travel_x[i] = circles.travel.x;
    batch->circles.travel_y[i] = circles.travel.y;
    batch->circles.reach[i] = circles.reach;
    batch->round[i] = circles.round;
    if (!circles.round) {
      __builtin_prefetch(&store->transform[slots.a].angle);
      __builtin_prefetch(&store->transform[slots.a].shape);
      __builtin_prefetch(&store->transform[slots.b].angle);
      __builtin_prefetch(&store->transform[slots.b].shape);
    }
  }
  circles_sweep(&batch->circles, batch->count, options->portable);
}

static void keep_contacts(const Move *move, const NarrowOptions *options, const PairBatch *batch,
                          Contacts *found)
{
  const CirclePairs *circles = &batch->circles;
  const double within = options->within, now = move->time;
  Contact *next = array_reserve(found, found->count + CIRCLE_PAIRS) + found->count;
  uint8_t meeting[CIRCLE_PAIRS] = {0};
  size_t count = 0;

  for (size_t i = 0; i < batch->count; i++) {
    meeting[count] = (uint8_t)i;
    count += circles->time[i] <= 1;
  }
  for (size_t k = 0; k < count; k++) {
    size_t i = meeting[k];
    Pair slots = batch->slots[i];
    Vec offset = {circles->x[i], circles->y[i]};
    Meeting met = batch->round[i]
                      ? (Meeting){circles->time[i], circles_hold(offset, circles->reach[i])}
                      : shapes_meet(move, slots.a, slots.b, within,
                                    stretch_to_the_end(move, slots.a, slots.b, now));

    if (met.time <= 1)
      *next++ =
          (Contact){slots.a,           slots.b, greater(met.time, now), 0, (uint16_t)options->range,
                    met.held * IS_HELD};
  }
  found->count = (size_t)(next - found->items);
}

/* Deals with the pairs on given paths, and keeps the rest. Returns how many those are. */
static size_t test_given_paths(const Move *move, const NarrowOptions *options, const Pair *pairs,
                               size_t count, Pair *rest, Contacts *found)
{
  size_t kept = 0;

  for (size_t i = 0; i < count; i++) {
    Pair slots = pairs[i];

    if (!has_given_path(move, slots.a, slots.b)) {
      rest[kept++] = slots;
      continue;
    }

    Meeting met = meet_along_paths(move, slots.a, slots.b, options->within);

    if (met.time != NEVER)
      array_push(found, (Contact){slots.a, slots.b, met.time, 0, (uint16_t)options->range,
                                  met.held * IS_HELD});
  }
  return kept;
}

void narrow_test(const Move *move, const NarrowOptions *options, const Pair *pairs, size_t count,
                 Contacts *found)
{
  PairBatch batch;
  Pair rest[CIRCLE_PAIRS];

  for (size_t done = 0; done < count; done += CIRCLE_PAIRS) {
    batch.slots = pairs + done;
    batch.count = MIN(count - done, CIRCLE_PAIRS);
    if (move->has_given_paths) {
      batch.count = test_given_paths(move, options, batch.slots, batch.count, rest, found);
      batch.slots = rest;
    }
    sweep_circles(move, options, &batch);
    keep_contacts(move, options, &batch, found);
  }
}
