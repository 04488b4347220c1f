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

static ALWAYS_INLINE Circles circles_of(const Move *move, Slot a, Slot b, double within, double now)
{
  const Store *store = &move->state->store;
  const Vec period = move->period;
  Leg first = {store->motion[a].at, store->motion[a].velocity};
  Leg second = {store->motion[b].at, store->motion[b].velocity};

  if (G_UNLIKELY((store->flags[a] | store->flags[b]) & HAS_PATH)) {
    first = move_leg(move, a);
    second = move_leg(move, b);
  }

  Circles circles = {vec_sub(leg_at(second, now), leg_at(first, now)),
                     vec_scale(vec_sub(second.motion, first.motion), 1 - now),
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

static Meeting shapes_meet(const Move *move, Slot a, Slot b, double within, double now, Vec offset)
{
  double sure = (inner_radius(move, a) + inner_radius(move, b) + within) / LOOSELY;

  if (sure > 0 && vec_dot(offset, offset) < sure * sure)
    return (Meeting){0, true};

  Approach approach = move_approach(move, a, b, now, 1);

  return approach_meet(&approach, within);
}

/* Its time is a fraction of the way from `now` to the end of the move. */
static Meeting meet_from(const Move *move, Slot a, Slot b, double within, double now)
{
  Circles circles = circles_of(move, a, b, within, now);
  Meeting meeting = {circle_entry(circles.offset, circles.travel, circles.reach),
                     circles.round && circles_hold(circles.offset, circles.reach)};

  if (!circles.round && meeting.time != NEVER)
    return shapes_meet(move, a, b, within, now, circles.offset);
  return meeting;
}

Meeting narrow_meet(const Move *move, Slot a, Slot b, double within)
{
  const double now = move->time;
  Meeting meeting = meet_from(move, a, b, within, now);

  meeting.time = time_ahead(move, meeting.time);

  /* Paths that only edges have turned run back to an exact start. Sweeping from there loses no bare
   * touch or tie to rounding, and gives the answer unless they would have met before now. */
  if (now > 0 && move_leg(move, a).since == 0 && move_leg(move, b).since == 0) {
    double from_the_start = meet_from(move, a, b, within, 0).time;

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
    Circles circles = circles_of(move, slots.a, slots.b, options->within, move->time);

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
                      : shapes_meet(move, slots.a, slots.b, within, now, offset);

    if (met.time <= 1)
      *next++ =
          (Contact){slots.a,           slots.b, greater(met.time, now), 0, (uint16_t)options->range,
                    met.held * IS_HELD};
  }
  found->count = (size_t)(next - found->items);
}

void narrow_test(const Move *move, const NarrowOptions *options, const Pair *pairs, size_t count,
                 Contacts *found)
{
  PairBatch batch;

  for (size_t done = 0; done < count; done += CIRCLE_PAIRS) {
    batch.slots = pairs + done;
    batch.count = MIN(count - done, CIRCLE_PAIRS);
    sweep_circles(move, options, &batch);
    keep_contacts(move, options, &batch, found);
  }
}
