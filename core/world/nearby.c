#include "world/nearby.h"

#include "world/move.h"

enum { FEW = 32 };

/* The geometric mean of the sizes, as a power of two: it minds no outlier. */
static double typical_size(const CaromWorld *world, const Refs *slots)
{
  size_t stride = slots->count / FEW + 1;
  int sum = 0, taken = 0;

  for (size_t i = 0; i < slots->count; i += stride) {
    Box box = move_sweep(world, slots->items[i]);
    double size = greater(box.high.x - box.low.x, box.high.y - box.low.y);

    if (size > 0) {
      sum += ilogb(size);
      taken++;
    }
  }
  return ldexp(4, taken > 0 ? sum / taken : 0);
}

static void list_living(CaromWorld *world, const TypeList *types, Refs *slots)
{
  Store *store = &world->state.store;

  slots->count = 0;
  for (Slot slot = 0; !types && slot < store->count; slot++)
    if (!(store->flags[slot] & IS_AWAY))
      array_push(slots, slot);
  for (size_t i = 0; types && i < types->count; i++) {
    const Slots *members = store_members(store, types->items[i]);

    array_append(slots, members->items, members->count);
  }
}

void nearby_fill(CaromWorld *world, Index *index, const TypeList *types)
{
  Refs *slots = &world->neighbours;

  list_living(world, types, slots);
  index_reset(index, typical_size(world, slots));
  for (size_t i = 0; i < slots->count; i++)
    index_add(index, move_sweep(world, slots->items[i]), slots->items[i]);
}

void nearby_update(CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;

  if (!world->nearby_is_current || store->flags[slot] & IS_AWAY)
    return;

  /* Its old box stays, to be found now and then in vain, until such boxes are the many. */
  if (index_count(world->nearby) > 2 * store->living + FEW)
    world->nearby_is_current = false;
  else
    index_add(world->nearby, move_sweep(world, slot), slot);
}

void nearby_sift(const CaromWorld *world, Refs *refs, uint8_t unwanted)
{
  size_t kept = 0;

  sort_numbers(refs->items, refs->count);
  for (size_t i = 0; i < refs->count; i++) {
    Slot slot = refs->items[i];

    if (!(world->state.store.flags[slot] & unwanted) &&
        (kept == 0 || refs->items[kept - 1] != slot))
      refs->items[kept++] = slot;
  }
  refs->count = kept;
}

const Refs *nearby_find(CaromWorld *world, Box box)
{
  if (!world->nearby_is_current)
    nearby_fill(world, world->nearby, NULL);
  world->nearby_is_current = true;
  world->neighbours.count = 0;
  index_find(world->nearby, box_grow(box, 2 * SLACK), &world->neighbours);
  nearby_sift(world, &world->neighbours, IS_AWAY);
  return &world->neighbours;
}
