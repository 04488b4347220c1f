#include "collide/layers.h"

#include "space/lanes.h"
#include "space/sizing.h"
#include "space/wrap.h"

enum { BATCH_SLOTS = 4096, SAMPLES = 7, NEEDS_CARE = IS_INTANGIBLE | HAS_PATH };

/* The window's side, in typical objects: as many as floats can tell apart, and no round number, so
 * that evenly spaced crowds do not wrap on to each other. And at least this many of the widest. */
#define WINDOW_IN_TYPICAL 1.137e6
#define WINDOW_IN_WIDEST 1031

/* The lanes here are laid out as Bounds are. */
static const Floats OUTWARD = {-1, -1, 1, 1};

/* More than a few sums in single precision can lose, as a share of their terms. */
#define ROUNDING 0x1p-21F
#define ROUND_REACH (OUTWARD * (1 + 0x1p-22F))

typedef struct {
  const Move *move;
  LayerRoom *room;
  Window window;
  bool portable;
} LayerJob;

static double median(double a, double b, double c)
{
  return greater(lesser(a, b), lesser(greater(a, b), c));
}

static const Slots *commonest_of(Store *store, const TypeList *types)
{
  CaromType commonest = types->items[0];

  for (size_t i = 1; i < types->count; i++)
    if (store->members.items[types->items[i]].living > store->members.items[commonest].living)
      commonest = types->items[i];
  return store_members(store, commonest);
}

static Slot sample_of(const Slots *slots, unsigned sample)
{
  return slots->items[sample_place(sample, slots->count)];
}

/* The median of some numbers, if most of them are nearer to that than to 0; and otherwise 0. */
static double agreed_value(double numbers[SAMPLES])
{
  unsigned agreeing = 0;

  for (unsigned i = 1; i < SAMPLES; i++) {
    for (unsigned k = i; k > 0; k--) {
      double low = lesser(numbers[k - 1], numbers[k]);

      numbers[k] = greater(numbers[k - 1], numbers[k]);
      numbers[k - 1] = low;
    }
  }

  const double middle = numbers[SAMPLES / 2];

  for (unsigned i = 0; i < SAMPLES; i++)
    agreeing += fabs(numbers[i] - middle) < fabs(middle) / 2;
  return agreeing > SAMPLES / 2 ? middle : 0;
}

/* The motion that most objects share, if it takes them further than their radius. */
static Vec drift_of(const Move *move, const Slots *slots)
{
  double x[SAMPLES], y[SAMPLES];
  unsigned fast = 0;

  for (unsigned i = 0; i < SAMPLES; i++) {
    const Slot slot = sample_of(slots, i);
    const Vec motion = move_leg(move, slot).motion;

    x[i] = motion.x;
    y[i] = motion.y;
    fast += fabs(motion.x) + fabs(motion.y) > move->state->store.motion[slot].radius;
  }
  return fast > SAMPLES / 2 ? (Vec){agreed_value(x), agreed_value(y)} : (Vec){0, 0};
}

static double widest_of(const Store *store, const TypeList *types)
{
  double widest = 0;

  for (size_t i = 0; types && i < types->count; i++)
    widest = greater(widest, store->members.items[types->items[i]].widest);
  return widest;
}

/* In a world that wraps, the window must go into it a whole number of times. */
static void fit_window(double wanted, double period, double origin, double *corner, double *size)
{
  *size = period > 0 ? period / ceil(period / wanted) : wanted;
  *corner = *size == period ? 0 : origin - *size / 2;
}

static Window window_about(Vec origin, double typical, double widest, double within, Vec period)
{
  double side =
      greater(greater(typical + within, 1) * WINDOW_IN_TYPICAL, widest * WINDOW_IN_WIDEST);
  double magnitude = fabs(origin.x) + fabs(origin.y) + period.x + period.y;
  Window window = {origin, .margin = within * (0.5 + 0x1p-22) + SLACK + magnitude * 0x1p-50};

  fit_window(side, period.x, origin.x, &window.corner.x, &window.size.x);
  fit_window(side, period.y, origin.y, &window.corner.y, &window.size.y);
  return window;
}

Window layers_window(const Move *move, const TypeList *first, const TypeList *second, double within)
{
  Store *store = &move->state->store;
  const Slots *slots = commonest_of(store, first);
  const Motion *a = &store->motion[sample_of(slots, 0)], *b = &store->motion[sample_of(slots, 1)];
  const Motion *c = &store->motion[sample_of(slots, 2)];
  Window window = window_about(
      (Vec){median(a->at.x, b->at.x, c->at.x), median(a->at.y, b->at.y, c->at.y)},
      median(motion_width(a), motion_width(b), motion_width(c)),
      greater(widest_of(store, first), widest_of(store, second)), within, move->period);

  if (move->time == 0) {
    window.drift = drift_of(move, slots);
    window.margin += (fabs(window.drift.x) + fabs(window.drift.y)) * 0x1p-50;
  }
  return window;
}

/* The slow way, for a box that may not be inside the window. Its first entry is returned. */
G_GNUC_NO_INLINE static Entry enter_images(const Window *window, Box box, uint32_t ref,
                                           Entries *more)
{
  Box images[4];
  unsigned count = wrap_box(box_grow(box_shift(box, vec_scale(window->corner, -1)), window->margin),
                            window->size, images);
  Vec shift = vec_sub(window->corner, window->origin);

  for (unsigned i = 1; i < count; i++) {
    uint32_t shifted = ref | (images[i].low.x < images[0].low.x ? SHIFTED_X : 0) |
                       (images[i].low.y < images[0].low.y ? SHIFTED_Y : 0);

    array_push(more, (Entry){bounds_of(box_shift(images[i], shift)), shifted});
  }
  return (Entry){bounds_of(box_shift(images[0], shift)), ref};
}

static inline Entry enter_box(const Window *window, Box box, uint32_t ref, Entries *more)
{
  Box grown = box_grow(box, window->margin);
  Vec far = vec_add(window->corner, window->size);

  if (grown.low.x > window->corner.x && grown.low.y > window->corner.y && grown.high.x < far.x &&
      grown.high.y < far.y)
    return (Entry){bounds_of(box_shift(grown, vec_scale(window->origin, -1))), ref};
  return enter_images(window, box, ref, more);
}

/* Like move_centre_sweep(), as seen from a window that has drifted since time 0. */
static Box drifting_centre_sweep(const Move *move, Slot slot, Vec drift)
{
  LegCursor cursor = move_cursor(move, slot);
  const double now = move->time, first_end = lesser(cursor_next_time(&cursor), 1);
  Box box = box_between(vec_along(leg_at(cursor.leg, now), drift, -now),
                        vec_along(leg_at(cursor.leg, first_end), drift, -first_end));

  while (cursor.next != cursor.end) {
    Leg leg = cursor.next++->leg;
    double end = lesser(cursor_next_time(&cursor), 1);

    box = box_join(box, box_between(vec_along(leg.from, drift, -leg.since),
                                    vec_along(leg_at(leg, end), drift, -end)));
  }
  return move_swing(move, slot) ? box_sum(box, move_swing(move, slot)->box) : box;
}

G_GNUC_NO_INLINE static Entry enter_with_care(LayerJob *job, Slot slot, unsigned thread)
{
  if (job->move->state->store.flags[slot] & IS_INTANGIBLE)
    return (Entry){.ref = NO_REF};

  const Vec drift = job->window.drift;
  const Box centre = vec_is_zero(drift) ? move_centre_sweep(job->move, slot)
                                        : drifting_centre_sweep(job->move, slot, drift);

  return enter_box(&job->window, box_sum(centre, store_reach(&job->move->state->store, slot)), slot,
                   &job->room->images[thread]);
}

/* What makes the box of an object that follows its velocity. */
typedef struct {
  Doubles frame; /* the window's origin and drift, laid out as a Motion starts */
  Floats halfway, spread, margin, inside;
} Sweeper;

static ALWAYS_INLINE Sweeper sweeper_for(const Window *window, float now)
{
  const Vec corner = vec_sub(window->corner, window->origin);
  const Bounds inside = bounds_within((Box){corner, vec_add(corner, window->size)});

  return (Sweeper){{window->origin.x, window->origin.y, window->drift.x, window->drift.y},
                   lanes_magnitude(OUTWARD) * ((1 + now) / 2),
                   OUTWARD * ((1 - now) / 2 + ROUNDING),
                   OUTWARD * (float)window->margin,
                   OUTWARD * bounds_lanes(&inside)};
}

/* From now to time 1, rounded well outward. */
static ALWAYS_INLINE Floats swept_box(const Sweeper *sweeper, const Motion *motion, Floats reach)
{
  Doubles exact;

  memcpy(&exact, motion, sizeof exact);

  Floats both = __builtin_convertvector(exact - sweeper->frame, Floats);
  Floats at = {both[0], both[1], both[0], both[1]}, velocity = {both[2], both[3], both[2], both[3]};
  Floats spread =
      lanes_magnitude(velocity) * sweeper->spread + lanes_magnitude(at) * (OUTWARD * ROUNDING);

  return at + velocity * sweeper->halfway + spread + (reach + sweeper->margin);
}

static ALWAYS_INLINE Floats reach_of(const Store *store, size_t slot)
{
  return store->flags[slot] & IS_ROUND ? ROUND_REACH * (float)store->motion[slot].radius
                                       : bounds_lanes(&store->reach[slot]);
}

static ALWAYS_INLINE void enter_slot(LayerJob *job, const Sweeper *sweeper, Slot slot, Entry *entry,
                                     unsigned thread)
{
  const Store *store = &job->move->state->store;
  const Floats box = swept_box(sweeper, &store->motion[slot], reach_of(store, slot));

  memcpy(&entry->bounds, &box, sizeof box);
  entry->ref = slot;
  if (G_UNLIKELY(store->flags[slot] & NEEDS_CARE || any_lane(box * OUTWARD >= sweeper->inside)))
    *entry = enter_with_care(job, slot, thread);
}

#ifdef HAVE_AVX2
WIDE static ALWAYS_INLINE Floats motion_lanes(const Sweeper *sweeper, const Motion *motion)
{
  return _mm256_cvtpd_ps(_mm256_loadu_pd((const void *)motion) - sweeper->frame);
}

WIDE static ALWAYS_INLINE Floats four_radii(const Motion *motions, const size_t *slots)
{
  return _mm256_cvtpd_ps(_mm256_setr_pd(motions[slots[0]].radius, motions[slots[1]].radius,
                                        motions[slots[2]].radius, motions[slots[3]].radius));
}

WIDE static ALWAYS_INLINE Eight eight_reaches(const Store *store, const size_t *slots,
                                              bool all_round)
{
  Eight reaches;

  if (all_round) {
    const __m256 radii =
        _mm256_set_m128(four_radii(store->motion, slots + 4), four_radii(store->motion, slots)) *
        ROUND_REACH[3];

    return (Eight){{-radii, -radii, radii, radii}};
  }
  for (int i = 0; i < 4; i++)
    reaches.lanes[i] = _mm256_set_m128(reach_of(store, slots[i + 4]), reach_of(store, slots[i]));
  return eight_transposed(reaches);
}

/* Like swept_box(), with an object in each lane. Returns a bit for each that is not inside. */
WIDE static ALWAYS_INLINE unsigned sweep_eight(const Store *store, const Sweeper *sweeper,
                                               const size_t *slots, bool all_round, Entry *entries)
{
  const __m256 sign = _mm256_set1_ps(-0.0F);
  Eight motions, sides = eight_reaches(store, slots, all_round);
  __m256 outside = {0};

  for (int i = 0; i < 4; i++)
    motions.lanes[i] = _mm256_set_m128(motion_lanes(sweeper, &store->motion[slots[i + 4]]),
                                       motion_lanes(sweeper, &store->motion[slots[i]]));
  motions = eight_transposed(motions);
  for (int axis = 0; axis < 2; axis++) {
    const __m256 at = motions.lanes[axis], velocity = motions.lanes[2 + axis];
    const __m256 middle = at + velocity * sweeper->halfway[3];
    const __m256 spread = _mm256_andnot_ps(sign, velocity) * sweeper->spread[3] +
                          (_mm256_andnot_ps(sign, at) * ROUNDING + sweeper->margin[3]);
    const __m256 low = sides.lanes[axis] = middle - spread + sides.lanes[axis];
    const __m256 high = sides.lanes[2 + axis] = middle + spread + sides.lanes[2 + axis];

    outside = _mm256_or_ps(outside, _mm256_or_ps((__m256)(low <= -sweeper->inside[axis]),
                                                 (__m256)(high >= sweeper->inside[2 + axis])));
  }
  sides = eight_transposed(sides);
  for (int i = 0; i < 4; i++) {
    _mm256_storeu2_m128((void *)&entries[i + 4].bounds, (void *)&entries[i].bounds, sides.lanes[i]);
    entries[i].ref = (Slot)slots[i];
    entries[i + 4].ref = (Slot)slots[i + 4];
  }
  return (unsigned)_mm256_movemask_ps(outside);
}

WIDE static ALWAYS_INLINE bool are_in_a_row(const Slot *eight)
{
  const __m256i row =
      _mm256_add_epi32(_mm256_set1_epi32((int)eight[0]), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));

  return _mm256_movemask_epi8(_mm256_cmpeq_epi32(row, _mm256_loadu_si256((const void *)eight))) ==
         -1;
}

G_GNUC_NO_INLINE static void enter_exceptions(LayerJob *job, const Slot *eight, unsigned outside,
                                              Entry *entries, unsigned thread)
{
  for (int i = 0; i < 8; i++)
    if (outside >> i & 1 || job->move->state->store.flags[eight[i]] & NEEDS_CARE)
      entries[i] = enter_with_care(job, eight[i], thread);
}

/* Like enter_slot(), for as many eights as a batch has. Returns how many slots that was. */
WIDE static size_t enter_by_eights(LayerJob *job, Batch batch, unsigned thread)
{
  const Store *whole = &job->move->state->store;
  const Store store = {.flags = whole->flags, .motion = whole->motion, .reach = whole->reach};
  const Sweeper sweeper = sweeper_for(&job->window, (float)job->move->time);
  const uint64_t each = UINT64_MAX / UINT8_MAX;
  Entry *entries = job->room->entries.items + batch.first;

  for (const Slot *eight = batch.slots; eight + 8 <= batch.slots + batch.count;
       eight += 8, entries += 8) {
    const bool in_a_row = are_in_a_row(eight);
    size_t slots[8];
    uint64_t flags = 0;
    unsigned outside;

    stream_ahead(&store.motion[eight[0]], 8 * sizeof(Motion));
    stream_ahead(entries, 8 * sizeof *entries);
    if (in_a_row)
      memcpy(&flags, &store.flags[eight[0]], sizeof flags);

    /* The commonest case gets code of its own, with no slots to look up. */
    if (in_a_row && !(~flags & each * IS_ROUND)) {
      for (size_t i = 0; i < 8; i++)
        slots[i] = eight[0] + i;
      outside = sweep_eight(&store, &sweeper, slots, true, entries);
    } else {
      for (size_t i = 0; i < 8; i++)
        flags |= (uint64_t)store.flags[slots[i] = eight[i]] << 8 * i;
      outside = sweep_eight(&store, &sweeper, slots, !(~flags & each * IS_ROUND), entries);
    }
    if (G_UNLIKELY(outside || flags & each * NEEDS_CARE))
      enter_exceptions(job, eight, outside, entries, thread);
  }
  return batch.count / 8 * 8;
}
#endif

static void enter_batch(void *data, size_t task, unsigned thread)
{
  LayerJob *job = data;
  const Batch batch = job->room->batches.items[task];
  const Sweeper sweeper = sweeper_for(&job->window, (float)job->move->time);
  size_t i = 0;

#ifdef HAVE_AVX2
  if (can_go_wide(job->portable))
    i = enter_by_eights(job, batch, thread);
#endif
  for (; i < batch.count; i++)
    enter_slot(job, &sweeper, batch.slots[i], &job->room->entries.items[batch.first + i], thread);
}

static size_t plan_batches(Store *store, LayerRoom *room, const TypeList *types, bool awake)
{
  size_t total = 0;

  room->batches.count = 0;
  for (size_t i = 0; i < types->count; i++) {
    const Slots *slots = awake ? &store->members.items[types->items[i]].awake
                               : store_members(store, types->items[i]);

    for (size_t done = 0; done < slots->count; done += BATCH_SLOTS)
      array_push(&room->batches,
                 (Batch){slots->items + done, MIN(slots->count - done, BATCH_SLOTS), total + done});
    total += slots->count;
  }
  return total;
}

Layer layers_make(const Move *move, const BroadOptions *options, LayerRoom *room,
                  const TypeList *types, bool awake, const Window *window)
{
  size_t count = plan_batches(&move->state->store, room, types, awake);
  unsigned threads = thread_pool_size_for(options->pool, count);
  LayerJob job = {move, room, *window, options->portable};

  array_resize(&room->entries, count);
  thread_pool_run(options->pool, threads, room->batches.count, enter_batch, &job);

  for (unsigned thread = 0; thread < threads; thread++) {
    array_append(&room->entries, room->images[thread].items, room->images[thread].count);
    room->images[thread].count = 0;
  }
  return (Layer){room->entries.items, room->entries.count};
}

static const Box *box_at(const Box *boxes, size_t stride, size_t place)
{
  return (const Box *)(const void *)((const char *)boxes + place * stride);
}

Layer layers_of_boxes(LayerRoom *room, const Box *boxes, size_t stride, size_t count, Vec period)
{
  Vec origin = box_at(boxes, stride, count / 2)->low;
  double least = INFINITY, widest = 0;

  for (size_t i = 0; i < count; i++) {
    const Box *box = box_at(boxes, stride, i);

    if (box->high.x >= box->low.x) {
      least = lesser(least, box->high.x - box->low.x);
      widest = greater(widest, greater(box->high.x - box->low.x, box->high.y - box->low.y));
    }
  }

  Window window = window_about(origin, lesser(least, widest), widest, 0, period);

  array_resize(&room->entries, count);
  for (uint32_t i = 0; i < count; i++) {
    const Box *box = box_at(boxes, stride, i);

    room->entries.items[i] = box->high.x < box->low.x
                                 ? (Entry){.ref = NO_REF}
                                 : enter_box(&window, *box, i, &room->images[0]);
  }
  array_append(&room->entries, room->images[0].items, room->images[0].count);
  room->images[0].count = 0;
  return (Layer){room->entries.items, room->entries.count};
}

void layers_clear(LayerRoom *room)
{
  array_clear(&room->entries);
  array_clear(&room->batches);
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    array_clear(&room->images[thread]);
}
