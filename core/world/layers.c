#include "world/layers.h"

#include "space/wrap.h"
#include "world/move.h"

enum { BATCH_SLOTS = 4096 };

typedef struct {
  const CaromWorld *world;
  LayerRoom *room;
  Vec origin;
  double within;
  float margin;
  Bounds inside; /* a box within this crosses no wrapped edge */
  atomic_bool too_wide;
} Making;

static double median(double a, double b, double c)
{
  return greater(lesser(a, b), lesser(greater(a, b), c));
}

Vec layers_origin(CaromWorld *world, const TypeList *types)
{
  Store *store = &world->state.store;
  CaromType commonest = types->items[0];

  for (size_t i = 1; i < types->count; i++)
    if (store->members.items[types->items[i]].living > store->members.items[commonest].living)
      commonest = types->items[i];

  const Slots *slots = store_members(store, commonest);
  Vec a = store->motion[slots->items[0]].at, b = store->motion[slots->items[slots->count / 2]].at;
  Vec c = store->motion[slots->items[slots->count - 1]].at;

  return (Vec){median(a.x, b.x, c.x), median(a.y, b.y, c.y)};
}

/* The slow way, for an object with a course or near a wrapped edge. Its first entry is returned. */
static Entry enter_with_care(Making *making, Slot slot, unsigned hand)
{
  const CaromWorld *world = making->world;
  Vec shift = vec_scale(making->origin, -1);
  Box images[4];
  unsigned count =
      wrap_box(box_grow(move_sweep(world, slot), making->margin), world->period, images);

  if (!move_fits_wrapping(world, slot, making->within))
    atomic_store(&making->too_wide, true);
  for (unsigned i = 1; i < count; i++) {
    uint32_t ref = slot | (images[i].low.x < images[0].low.x ? SHIFTED_X : 0) |
                   (images[i].low.y < images[0].low.y ? SHIFTED_Y : 0);

    array_push(&making->room->images[hand], (Entry){bounds_of(box_shift(images[i], shift)), ref});
  }
  return (Entry){bounds_of(box_shift(images[0], shift)), slot};
}

static void enter_batch(void *data, size_t task, unsigned hand)
{
  Making *making = data;
  const Store *store = &making->world->state.store;
  const Batch batch = making->room->batches.items[task];
  const double now = making->world->move.time;
  const Vec origin = making->origin;
  const Bounds inside = making->inside;
  const float margin = making->margin;
  Entry *entries = making->room->entries.items + batch.first;

  for (size_t i = 0; i < batch.count; i++) {
    Slot slot = batch.slots[i];
    Motion motion = store->motion[slot];
    Vec at = vec_sub(motion.at, origin);
    Bounds reach = store->reach[slot];
    Bounds path =
        bounds_of(box_between(vec_along(at, motion.velocity, now), vec_add(at, motion.velocity)));
    Bounds box = {path.x0 + (reach.x0 - margin), path.y0 + (reach.y0 - margin),
                  path.x1 + (reach.x1 + margin), path.y1 + (reach.y1 + margin)};

    if (store->flags[slot] & IS_INTANGIBLE)
      entries[i] = (Entry){box, NO_REF};
    else if (store->flags[slot] & HAS_COURSE || box.x0 <= inside.x0 || box.y0 <= inside.y0 ||
             box.x1 >= inside.x1 || box.y1 >= inside.y1)
      entries[i] = enter_with_care(making, slot, hand);
    else
      entries[i] = (Entry){box, slot};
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

Layer layers_make(CaromWorld *world, LayerRoom *room, const TypeList *types, Vec origin,
                  double within)
{
  size_t count = plan_batches(&world->state.store, room, types);
  unsigned hands = crew_hands_for(world->crew, count);
  double rounding = SLACK + (fabs(origin.x) + fabs(origin.y)) * 0x1p-50 + within * 0x1p-22;
  Box inside = world->period.x > 0 ? box_shift((Box){{0, 0}, world->period}, vec_scale(origin, -1))
                                   : box_grow((Box){0}, 1e30);
  Making making = {
      world, room, origin, within, (float)(within / 2 + rounding), bounds_within(inside)};

  array_resize(&room->entries, count);
  crew_run(world->crew, hands, room->batches.count, enter_batch, &making);
  for (size_t i = 0; atomic_load(&making.too_wide) && i < count; i++) {
    Slot slot = room->entries.items[i].ref;

    if (slot != NO_REF && !move_fits_wrapping(world, slot, within))
      move_stop_for_wrapping(world, slot);
  }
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
