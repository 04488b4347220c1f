#include "collide/layers.h"

#include "base/vector.h"
#include "space/wrap.h"

enum { BATCH_SLOTS = 4096 };

/* The window's side, in typical objects: as many as floats can tell apart, and no round number, so
 * that evenly spaced crowds do not wrap on to each other. And at least this many of the widest. */
#define WINDOW_IN_TYPICAL 1.137e6
#define WINDOW_IN_WIDEST 1031

/* The lanes here are laid out as Bounds are. */
static const Floats OUTWARD = {-1, -1, 1, 1};

typedef struct {
  const Move *move;
  LayerRoom *room;
  Window window;
} LayerJob;

static double median(double a, double b, double c)
{
  return greater(lesser(a, b), lesser(greater(a, b), c));
}

/* The median of three objects of the commonest type. */
static void sample(Store *store, const TypeList *types, Vec *at, double *width)
{
  CaromType commonest = types->items[0];

  for (size_t i = 1; i < types->count; i++)
    if (store->members.items[types->items[i]].living > store->members.items[commonest].living)
      commonest = types->items[i];

  const Slots *slots = store_members(store, commonest);
  const Motion *a = &store->motion[slots->items[0]],
               *b = &store->motion[slots->items[slots->count / 2]];
  const Motion *c = &store->motion[slots->items[slots->count - 1]];

  *at = (Vec){median(a->at.x, b->at.x, c->at.x), median(a->at.y, b->at.y, c->at.y)};
  *width = median(motion_width(a), motion_width(b), motion_width(c));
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
  double typical, widest = greater(widest_of(store, first), widest_of(store, second));
  Vec origin;

  sample(store, first, &origin, &typical);
  return window_about(origin, typical, widest, within, move->period);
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

G_GNUC_NO_INLINE static Entry enter_with_care(LayerJob *job, Slot slot, unsigned thread)
{
  return enter_box(&job->window, move_sweep(job->move, slot), slot, &job->room->images[thread]);
}

static Floats lanes_of(const Bounds *bounds)
{
  Floats lanes;

  memcpy(&lanes, bounds, sizeof lanes);
  return lanes;
}

static Floats magnitudes(Floats lanes)
{
  return (Floats)((Ints)lanes & INT32_MAX);
}

static bool reaches_outside(Floats box, Floats inside)
{
  MaskPair past = (MaskPair)(box * OUTWARD >= inside * OUTWARD);

  return past[0] | past[1];
}

/* The box of a centre that follows its velocity from `now` to time 1, rounded well outward. */
static Floats path_lanes(const Motion *motion, Vec origin, float now)
{
  Doubles exact;

  memcpy(&exact, motion, sizeof exact);

  Floats both = __builtin_convertvector(exact - (Doubles){origin.x, origin.y}, Floats);
  Floats at = {both[0], both[1], both[0], both[1]}, velocity = {both[2], both[3], both[2], both[3]};
  Floats spread = magnitudes(velocity) * ((1 - now) / 2 + 0x1p-21F) + magnitudes(at) * 0x1p-21F;

  return at + velocity * ((1 + now) / 2) + spread * OUTWARD;
}

static void enter_batch(void *data, size_t task, unsigned thread)
{
  LayerJob *job = data;
  const Store *store = &job->move->state->store;
  const uint8_t *all_flags = store->flags;
  const Motion *motions = store->motion;
  const Bounds *reaches = store->reach;
  const Batch batch = job->room->batches.items[task];
  const float now = (float)job->move->time;
  const Vec origin = job->window.origin, corner = vec_sub(job->window.corner, origin);
  const Bounds bounds = bounds_within((Box){corner, vec_add(corner, job->window.size)});
  const Floats inside = lanes_of(&bounds), margin = OUTWARD * (float)job->window.margin;
  Entry *entries = job->room->entries.items + batch.first;

  for (size_t i = 0; i < batch.count; i++) {
    Slot slot = batch.slots[i];
    unsigned flags = all_flags[slot];
    Floats reach = flags & IS_ROUND ? OUTWARD * ((float)motions[slot].radius * (1 + 0x1p-22F))
                                    : lanes_of(&reaches[slot]);
    Floats box = path_lanes(&motions[slot], origin, now) + (reach + margin);

    memcpy(&entries[i].bounds, &box, sizeof box);
    entries[i].ref = flags & IS_INTANGIBLE ? NO_REF : slot;
    if (G_UNLIKELY(flags & HAS_PATH || reaches_outside(box, inside)) && !(flags & IS_INTANGIBLE))
      entries[i] = enter_with_care(job, slot, thread);
  }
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

Layer layers_make(const Move *move, ThreadPool *pool, LayerRoom *room, const TypeList *types,
                  bool awake, const Window *window)
{
  size_t count = plan_batches(&move->state->store, room, types, awake);
  unsigned threads = thread_pool_size_for(pool, count);
  LayerJob job = {move, room, *window};

  array_resize(&room->entries, count);
  thread_pool_run(pool, threads, room->batches.count, enter_batch, &job);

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
