#include "collide/surroundings.h"

#include "base/sort.h"

enum { TICKS_AHEAD = 12 };

void surroundings_clear(SurroundingsCache *cache)
{
  array_clear(&cache->all);
  array_clear(&cache->by_slot);
}

static inline Surroundings *look_up(SurroundingsCache *cache, Nearby *nearby, Slot slot, Box box)
{
  if (slot >= cache->by_slot.count || !cache->by_slot.items[slot] ||
      cache->resets != nearby->resets)
    return NULL;

  Surroundings *around = &cache->all.items[cache->by_slot.items[slot] - 1];

  if (!box_holds(around->area, box))
    return NULL;
  if (G_UNLIKELY(around->version != nearby->version || nearby->store->toggled.count > 0)) {
    if (nearby_has_changed(nearby, around->area, around->version))
      return NULL;
    around->version = nearby->version;
  }
  return around;
}

const Surroundings *surroundings_find(SurroundingsCache *cache, Nearby *nearby, Slot slot, Box box)
{
  const Surroundings *around = look_up(cache, nearby, slot, box);

  return around && around->count <= MOST_SLEEPERS ? around : NULL;
}

static Surroundings *room_for(SurroundingsCache *cache, const Nearby *nearby, Slot slot)
{
  if (cache->resets != nearby->resets)
    cache->all.count = cache->by_slot.count = 0;
  cache->resets = nearby->resets;
  while (cache->by_slot.count <= slot)
    array_push(&cache->by_slot, 0);
  if (!cache->by_slot.items[slot]) {
    array_resize(&cache->all, cache->all.count + 1);
    cache->by_slot.items[slot] = (uint32_t)cache->all.count;
  }
  return &cache->all.items[cache->by_slot.items[slot] - 1];
}

G_GNUC_NO_INLINE static Surroundings *fill(SurroundingsCache *cache, Nearby *nearby, Slot slot,
                                           Box box, Vec motion)
{
  const Store *store = nearby->store;
  const Vec size = vec_sub(box.high, box.low);
  const Vec ahead = vec_max(vec_min(vec_scale(motion, TICKS_AHEAD), size), vec_scale(size, -1));
  Surroundings *around = room_for(cache, nearby, slot);

  around->area = box_grow(box_join(box, box_shift(box, ahead)), 8 * SLACK);

  Refs *near = (Refs *)nearby_find_asleep(nearby, NULL, around->area, IS_GHOST);

  around->version = nearby->version;
  around->count = 0;
  sort_numbers(near->items, near->count);
  for (size_t i = 0; i < near->count && around->count <= MOST_SLEEPERS; i++) {
    Slot other = near->items[i];
    Vec at = store->motion[other].at;

    if ((i == 0 || other != near->items[i - 1]) && around->count++ < MOST_SLEEPERS)
      around->sleepers[around->count - 1] = (Sleeper){box_shift(move_box(nearby->move, other), at),
                                                      at,
                                                      store->id[other],
                                                      other,
                                                      store->type[other],
                                                      move_flags(nearby->move, other)};
  }
  return around;
}

const Surroundings *surroundings_get(SurroundingsCache *cache, Nearby *nearby, Slot slot, Box box,
                                     Vec motion)
{
  if (nearby->move->period.x > 0)
    return NULL;

  const Surroundings *around = look_up(cache, nearby, slot, box);

  if (!around)
    around = fill(cache, nearby, slot, box, motion);
  return around->count <= MOST_SLEEPERS ? around : NULL;
}
