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

enum { LOOK_AHEAD = 24 };

_Static_assert((int)SKETCH_PAIRS >= CIRCLE_PAIRS, "a batch may be all sketches");

/* What settles a pair whose circles meet. */
typedef enum { CIRCLES, SHAPES, PATHS, AN_OVERLAP } Judge;

typedef struct {
  const Pair *slots, *end; /* the end of all the batches */
  size_t count;
  bool all_round;
  uint8_t judge[CIRCLE_PAIRS];
  CirclePairs circles;
} PairBatch;

static ALWAYS_INLINE void prefetch_motions(const Motion *motions, const Pair *pair, const Pair *end)
{
  if (end - pair > LOOK_AHEAD) {
    __builtin_prefetch(&motions[pair[LOOK_AHEAD].a].velocity);
    __builtin_prefetch(&motions[pair[LOOK_AHEAD].b].at);
    __builtin_prefetch(&motions[pair[LOOK_AHEAD].b].radius);
  }
}

static ALWAYS_INLINE void set_circles(CirclePairs *pairs, size_t i, Circles circles)
{
  pairs->x[i] = circles.offset.x;
  pairs->y[i] = circles.offset.y;
  pairs->travel_x[i] = circles.travel.x;
  pairs->travel_y[i] = circles.travel.y;
  pairs->reach[i] = circles.reach;
}

static void gather_circles(const Move *move, double within, PairBatch *batch)
{
  batch->all_round = true;
  for (size_t i = 0; i < batch->count; i++) {
    const Pair slots = batch->slots[i];

    prefetch_motions(move->state->store.motion, &batch->slots[i], batch->end);
    if (move->has_given_paths && has_given_path(move, slots.a, slots.b)) {
      set_circles(&batch->circles, i, (Circles){.reach = 1});
      batch->judge[i] = PATHS;
    } else {
      const Circles circles = circles_of(move, slots.a, slots.b, within,
                                         stretch_to_the_end(move, slots.a, slots.b, move->time));

      set_circles(&batch->circles, i, circles);
      batch->judge[i] = circles.round ? CIRCLES : SHAPES;
    }
    batch->all_round &= batch->judge[i] == CIRCLES;
  }
}

/* The same sums, where the world does not wrap and every object follows its velocity. */
static void gather_plain_circles(const Move *move, double within, PairBatch *restrict batch)
{
  const Motion *motions = move->state->store.motion;
  const uint8_t *flags = move->state->store.flags;
  const double now = move->time;
  unsigned all = IS_ROUND;

  for (size_t i = 0; i < batch->count; i++) {
    const Pair slots = batch->slots[i];
    const Motion *a = &motions[slots.a], *b = &motions[slots.b];
    const DoublePair first = pair_at(&a->velocity), second = pair_at(&b->velocity);
    const DoublePair offset = (pair_at(&b->at) + second * now) - (pair_at(&a->at) + first * now);
    const DoublePair travel = (second - first) * (1 - now);

    prefetch_motions(motions, &batch->slots[i], batch->end);
    set_circles(
        &batch->circles, i,
        (Circles){{offset[0], offset[1]}, {travel[0], travel[1]}, a->radius + b->radius + within});
    all &= flags[slots.a] & flags[slots.b];
  }
  batch->all_round = all;
  for (size_t i = 0; !all && i < batch->count; i++) {
    const bool round = flags[batch->slots[i].a] & flags[batch->slots[i].b] & IS_ROUND;

    batch->judge[i] = round ? CIRCLES : SHAPES;
    if (!round)
      batch->circles.reach[i] = batch->circles.reach[i] * LOOSELY + SLACK;
  }
}

static ALWAYS_INLINE Meeting meeting_of_circles(const CirclePairs *circles, size_t i)
{
  return (Meeting){circles->time[i],
                   circles_hold((Vec){circles->x[i], circles->y[i]}, circles->reach[i])};
}

static ALWAYS_INLINE Contact contact_of(Pair slots, Meeting met, double now, uint32_t range)
{
  return (Contact){slots.a, slots.b,         greater(met.time, now),
                   0,       (uint16_t)range, met.held * IS_HELD};
}

static Contact *keep_round_contacts(const PairBatch *batch, double now, uint32_t range,
                                    Contact *next)
{
  for (size_t i = 0, count = batch->count; i < count; i++) {
    const Meeting met = meeting_of_circles(&batch->circles, i);

    *next = contact_of(batch->slots[i], met, now, range);
    next += met.time <= 1;
  }
  return next;
}

/* Lists the pairs whose circles meet, and returns how many do. */
static size_t list_meeting(const PairBatch *batch, uint8_t *meeting)
{
  size_t count = 0;

  for (size_t i = 0; i < batch->count; i++) {
    meeting[count] = (uint8_t)i;
    count += batch->circles.time[i] <= 1;
  }
  return count;
}

/* Enters one side of a pair. False if it has no sketch that can be trusted. */
static ALWAYS_INLINE bool enter_sketch(const State *state, Slot slot, SketchPairs *sketches,
                                       int side, size_t place)
{
  const Transform *transform = &state->store.transform[slot];
  const Sketch *sketch = &state_shape(state, slot)->sketch;

  sketches->sketch[side][place] = sketch;
  sketches->angle[side][place] = transform->angle;
  sketches->scale[side][place] = (float)transform->scale;
  return sketch->is_made & (fabs(transform->angle) <= SKETCH_MAX_ANGLE);
}

/* Settles what sketches can of the listed pairs. One that never meets loses its time. */
static void judge_by_sketches(const Move *move, const NarrowOptions *options, PairBatch *batch,
                              const uint8_t *meeting, size_t count)
{
  const State *state = move->state;
  const bool may_turn =
      state->model->info.sweep_turns || state->joints.count > 0 || move->paths.count > 0;
  const double one_image = move->period.x > 0 ? move->period.x : INFINITY;
  CirclePairs *circles = &batch->circles;
  uint8_t sketched[CIRCLE_PAIRS];
  SketchPairs sketches;
  size_t listed = 0;

  for (size_t k = 0; k < count; k++) {
    const size_t i = meeting[k];
    const Pair slots = batch->slots[i],
               coming = batch->slots[meeting[MIN(k + LOOK_AHEAD / 2, count - 1)]];

    __builtin_prefetch(&state->store.transform[coming.a].spin);
    __builtin_prefetch(&state->store.transform[coming.b].spin);
    if (batch->judge[i] != SHAPES || circles->reach[i] >= one_image ||
        (may_turn && (move_turns(move, slots.a) || move_turns(move, slots.b))))
      continue;
    sketches.x[listed] = (float)circles->x[i];
    sketches.y[listed] = (float)circles->y[i];
    sketches.travel_x[listed] = (float)circles->travel_x[i];
    sketches.travel_y[listed] = (float)circles->travel_y[i];
    sketches.reach[listed] = (float)circles->reach[i];
    sketched[listed] = (uint8_t)i;
    listed += enter_sketch(state, slots.a, &sketches, 0, listed) &&
              enter_sketch(state, slots.b, &sketches, 1, listed);
  }
  sketches.count = listed;
  sketches_judge(&sketches, options->within, options->portable);
  for (size_t k = 0; k < listed; k++) {
    static const double times[] = {
        [SKETCH_UNSURE] = 0, [SKETCH_OVERLAP] = 0, [SKETCH_NEVER] = NEVER};

    circles->time[sketched[k]] = times[sketches.verdict[k]];
    batch->judge[sketched[k]] = sketches.verdict[k] == SKETCH_OVERLAP ? AN_OVERLAP : SHAPES;
  }
}

static Contact *keep_contacts(const Move *move, const NarrowOptions *options, PairBatch *batch,
                              Contact *next)
{
  uint8_t meeting[CIRCLE_PAIRS] = {0};

  judge_by_sketches(move, options, batch, meeting, list_meeting(batch, meeting));
  for (size_t k = 0, count = list_meeting(batch, meeting); k < count; k++) {
    const size_t i = meeting[k];
    const Pair slots = batch->slots[i];
    Meeting met = {0, true};

    if (batch->judge[i] == CIRCLES)
      met = meeting_of_circles(&batch->circles, i);
    else if (batch->judge[i] == PATHS)
      met = meet_along_paths(move, slots.a, slots.b, options->within);
    else if (batch->judge[i] == SHAPES)
      met = shapes_meet(move, slots.a, slots.b, options->within,
                        stretch_to_the_end(move, slots.a, slots.b, move->time));
    *next = contact_of(slots, met, move->time, options->range);
    next += met.time <= 1;
  }
  return next;
}

void narrow_test(const Move *move, const NarrowOptions *options, const Pair *pairs, size_t count,
                 Contacts *found)
{
  PairBatch batch;

  for (size_t done = 0; done < count; done += CIRCLE_PAIRS) {
    batch.slots = pairs + done;
    batch.end = pairs + count;
    batch.count = MIN(count - done, CIRCLE_PAIRS);
    if (move->period.x == 0 && move->paths.count == 0)
      gather_plain_circles(move, options->within, &batch);
    else
      gather_circles(move, options->within, &batch);
    circles_sweep(&batch.circles, batch.count, options->portable);

    Contact *next = array_reserve(found, found->count + batch.count) + found->count;

    next = batch.all_round ? keep_round_contacts(&batch, move->time, options->range, next)
                           : keep_contacts(move, options, &batch, next);
    found->count = (size_t)(next - found->items);
  }
}
