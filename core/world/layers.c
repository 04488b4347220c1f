#include "world/layers.h"

#include "base/vector.h"
#include "space/wrap.h"
#include "world/move.h"

enum { BATCH_SLOTS = 4096 };

/* The window's side, in typical objects: as many as floats can tell apart, and no round number, so
 * that evenly spaced crowds do not wrap on to each other. And at least this many of the widest. */
#define WINDOW_IN_TYPICAL 1.137e6
#define WINDOW_IN_WIDEST 1031

/* The lanes here are laid out as Bounds are. */
static const Floats OUTWARD = {-1, -1, 1, 1};

typedef struct {
  const CaromWorld *world;
  LayerRoom *room;
  Frame frame;
} Making;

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

Frame layers_frame(CaromWorld *world, const TypeList *first, const TypeList *second, double within)
{
  Store *store = &world->state.store;
  double typical, widest = greater(widest_of(store, first), widest_of(store, second));
  Frame frame;

  sample(store, first, &frame.origin, &typical);

  double side =
      greater(greater(typical + within, 1) * WINDOW_IN_TYPICAL, widest * WINDOW_IN_WIDEST);
  double magnitude =
      fabs(frame.origin.x) + fabs(frame.origin.y) + world->period.x + world->period.y;

  fit_window(side, world->period.x, frame.origin.x, &frame.corner.x, &frame.size.x);
  fit_window(side, world->period.y, frame.origin.y, &frame.corner.y, &frame.size.y);
  frame.margin = within * (0.5 + 0x1p-22) + SLACK + magnitude * 0x1p-50;
  return frame;
}

/* The slow way, for an object with a course or not inside the window. Its first entry is returned.
 */
G_GNUC_NO_INLINE static Entry enter_with_care(Making *making, Slot slot, unsigned hand)
{
  const Frame *frame = &making->frame;
  Box box = box_shift(move_sweep(making->world, slot), vec_scale(frame->corner, -1)), images[4];
  unsigned count = wrap_box(box_grow(box, frame->margin), frame->size, images);
  Vec shift = vec_sub(frame->corner, frame->origin);

  for (unsigned i = 1; i < count; i++) {
    uint32_t ref = slot | (images[i].low.x < images[0].low.x ? SHIFTED_X : 0) |
                   (images[i].low.y < images[0].low.y ? SHIFTED_Y : 0);

    array_push(&making->room->images[hand], (Entry){bounds_of(box_shift(images[i], shift)), ref});
  }
  return (Entry){bounds_of(box_shift(images[0], shift)), slot};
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
  TwinMasks past = (TwinMasks)(box * OUTWARD >= inside * OUTWARD);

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

static void enter_batch(void *data, size_t task, unsigned hand)
{
  Making *making = data;
  const Store *store = &making->world->state.store;
  const uint8_t *all_flags = store->flags;
  const Motion *motions = store->motion;
  const Bounds *reaches = store->reach;
  const Batch batch = making->room->batches.items[task];
  const float now = (float)making->world->move.time;
  const Vec origin = making->frame.origin, corner = vec_sub(making->frame.corner, origin);
  const Bounds window = bounds_within((Box){corner, vec_add(corner, making->frame.size)});
  const Floats inside = lanes_of(&window), margin = OUTWARD * (float)making->frame.margin;
  Entry *entries = making->room->entries.items + batch.first;

  for (size_t i = 0; i < batch.count; i++) {
    Slot slot = batch.slots[i];
    unsigned flags = all_flags[slot];
    Floats reach = flags & IS_ROUND ? OUTWARD * ((float)motions[slot].radius * (1 + 0x1p-22F))
                                    : lanes_of(&reaches[slot]);
    Floats box = path_lanes(&motions[slot], origin, now) + (reach + margin);

    memcpy(&entries[i].bounds, &box, sizeof box);
    entries[i].ref = flags & IS_INTANGIBLE ? NO_REF : slot;
    if (G_UNLIKELY(flags & HAS_COURSE || reaches_outside(box, inside)) && !(flags & IS_INTANGIBLE))
      entries[i] = enter_with_care(making, slot, hand);
  }
}

static size_t plan_batches(Store *store, LayerRoom *room, const TypeList *types)
{
  size_t total = 0;

  room->batches.count = 0;
  for (size_t i = 0; i < types->count; i++) {
    const Slots *slots = store_members(store, types->items[i]);

    for (size_t done = 0; done < slots->count; done += BATCH_SLOTS)
      array_push(&room->batches,
                 (Batch){slots->items + done, MIN(slots->count - done, BATCH_SLOTS), total + done});
    total += slots->count;
  }
  return total;
}

Layer layers_make(CaromWorld *world, LayerRoom *room, const TypeList *types, const Frame *frame)
{
  size_t count = plan_batches(&world->state.store, room, types);
  unsigned hands = crew_hands_for(world->crew, count);
  Making making = {world, room, *frame};

  array_resize(&room->entries, count);
  crew_run(world->crew, hands, room->batches.count, enter_batch, &making);

  for (unsigned hand = 0; hand < hands; hand++) {
    array_append(&room->entries, room->images[hand].items, room->images[hand].count);
    room->images[hand].count = 0;
  }
  return (Layer){room->entries.items, room->entries.count};
}

void layers_clear(LayerRoom *room)
{
  array_clear(&room->entries);
  array_clear(&room->batches);
  for (unsigned hand = 0; hand < MAX_HANDS; hand++)
    array_clear(&room->images[hand]);
}
