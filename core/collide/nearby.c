#include "collide/nearby.h"

#include "base/sort.h"

enum { FEW = 32 };

void nearby_init(Nearby *nearby, const Move *move, Work *work)
{
  *nearby = (Nearby){move, work, index_new(move->period)};
}

void nearby_clear(Nearby *nearby)
{
  index_free(nearby->index);
  array_clear(&nearby->found);
}

/* The geometric mean of the sizes, as a power of two: it minds no outlier. */
static double typical_size(const Move *move, const Refs *slots)
{
  size_t stride = slots->count / FEW + 1;
  int sum = 0, taken = 0;

  for (size_t i = 0; i < slots->count; i += stride) {
    Box box = move_sweep(move, slots->items[i]);
    double size = greater(box.high.x - box.low.x, box.high.y - box.low.y);

    if (size > 0) {
      sum += ilogb(size);
      taken++;
    }
  }
  return ldexp(4, taken > 0 ? sum / taken : 0);
}

static void list_living(const Move *move, const TypeList *types, Refs *slots)
{
  Store *store = &move->state->store;

  slots->count = 0;
  for (Slot slot = 0; !types && slot < store->count; slot++)
    if (!(store->flags[slot] & IS_AWAY))
      array_push(slots, slot);
  for (size_t i = 0; types && i < types->count; i++) {
    const Slots *members = store_members(store, types->items[i]);

    array_append(slots, members->items, members->count);
  }
}

static void add(Nearby *nearby, Index *index, Slot slot)
{
  index_add(index, move_sweep(nearby->move, slot), slot);
  nearby->work->done[CAROM_WORK_BOXES_INDEXED]++;
}

void nearby_fill(Nearby *nearby, Index *index, const TypeList *types)
{
  Refs *slots = &nearby->found;

  list_living(nearby->move, types, slots);
  index_reset(index, typical_size(nearby->move, slots));
  for (size_t i = 0; i < slots->count; i++)
    add(nearby, index, slots->items[i]);
  nearby->work->done[CAROM_WORK_INDEX_REBUILDS]++;
}

void nearby_update(Nearby *nearby, Slot slot)
{
  const Store *store = &nearby->move->state->store;

  if (!nearby->is_current || store->flags[slot] & IS_AWAY)
    return;

  /* Its old box stays, to be found now and then in vain, until such boxes are the many. */
  if (index_count(nearby->index) > 2 * store->living + FEW)
    nearby_forget(nearby);
  else
    add(nearby, nearby->index, slot);
}

const Refs *nearby_find_in(Nearby *nearby, const Index *index, Box box, uint8_t unwanted)
{
  const uint8_t *flags = nearby->move->state->store.flags;
  Refs *found = &nearby->found;
  size_t kept = 0;

  found->count = 0;
  nearby->work->done[CAROM_WORK_CELLS_VISITED] +=
      index_find(index, box_grow(box, 2 * SLACK), found);
  sort_numbers(found->items, found->count);
  for (size_t i = 0; i < found->count; i++) {
    Slot slot = found->items[i];

    if (!(flags[slot] & unwanted) && (kept == 0 || found->items[kept - 1] != slot))
      found->items[kept++] = slot;
  }
  found->count = kept;
  return found;
}

const Refs *nearby_find(Nearby *nearby, Box box)
{
  if (!nearby->is_current)
    nearby_fill(nearby, nearby->index, NULL);
  nearby->is_current = true;
  return nearby_find_in(nearby, nearby->index, box, IS_AWAY);
}
