#include "collide/box-pairs.h"

#include "base/sort.h"

void box_pairs_clear(BoxPairs *self)
{
  g_clear_pointer(&self->broad, broad_free);
  layers_clear(&self->room);
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    array_clear(&self->shares[thread]);
  array_clear(&self->dealt);
  array_clear(&self->found);
  array_clear(&self->starts);
}

static inline bool extents_touch(const Extent *a, const Extent *b, Vec period)
{
  Vec twice = vec_sub(vec_add(b->box.low, b->box.high), vec_add(a->box.low, a->box.high));
  Vec offset = nearest_image(vec_scale(twice, 0.5), period);
  double reach = a->radius + b->radius + SLACK;

  if (a->radius >= 0 && b->radius >= 0)
    return vec_dot(offset, offset) <= reach * reach;

  Vec size = vec_add(vec_sub(a->box.high, a->box.low), vec_sub(b->box.high, b->box.low));

  return fabs(offset.x) <= size.x / 2 + SLACK && fabs(offset.y) <= size.y / 2 + SLACK;
}

static bool take(void *data, const Pair *pairs, size_t count, unsigned thread)
{
  BoxPairs *self = data;
  Pairs *share = &self->shares[thread];
  Pair *next = array_reserve(share, share->count + count) + share->count;
  size_t kept = 0;

  for (size_t i = 0; i < count; i++) {
    uint32_t one = pairs[i].a & ~(uint32_t)SHIFTED, other = pairs[i].b & ~(uint32_t)SHIFTED;

    next[kept] = (Pair){MIN(one, other), MAX(one, other)};
    kept += (one != other) & !(pairs[i].a & pairs[i].b & SHIFTED) &
            extents_touch(&self->extents[one], &self->extents[other], self->period);
  }
  share->count += kept;
  return atomic_fetch_add(&self->total, kept) + kept <= self->most;
}

/* One pass of a counting sort. */
static void deal(BoxPairs *self, const Pairs *lists, size_t list_count, bool by_lower, Pair *to)
{
  uint32_t *next = self->starts.items;

  memset(next, 0, self->starts.count * sizeof *next);
  for (const Pairs *list = lists; list < lists + list_count; list++)
    for (size_t i = 0; i < list->count; i++)
      next[by_lower ? list->items[i].a : list->items[i].b]++;
  sizes_to_starts(next, self->starts.count);
  for (const Pairs *list = lists; list < lists + list_count; list++)
    for (size_t i = 0; i < list->count; i++)
      to[next[by_lower ? list->items[i].a : list->items[i].b]++] = list->items[i];
}

/* Across wrapped edges a pair can be found more than once. */
static void drop_repeats(Pairs *pairs)
{
  size_t kept = MIN(pairs->count, 1);

  for (size_t i = 1; i < pairs->count; i++)
    if (memcmp(&pairs->items[i], &pairs->items[kept - 1], sizeof(Pair)) != 0)
      pairs->items[kept++] = pairs->items[i];
  pairs->count = kept;
}

bool box_pairs_find(BoxPairs *self, size_t count, ThreadPool *pool, bool portable)
{
  Layer layer =
      layers_of_boxes(&self->room, &self->extents->box, sizeof(Extent), count, self->period);

  if (!self->broad)
    self->broad = broad_new();
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    self->shares[thread].count = 0;
  atomic_store(&self->total, 0);
  if (!broad_search(self->broad, &(BroadOptions){pool, portable, take, self}, layer, NULL))
    return false;

  size_t total = atomic_load(&self->total);

  array_resize(&self->starts, count);
  array_resize(&self->dealt, total);
  array_resize(&self->found, total);
  if (total == 0)
    return true;
  deal(self, self->shares, MAX_THREADS, false, self->dealt.items);
  deal(self, &self->dealt, 1, true, self->found.items);
  if (layer.count > count)
    drop_repeats(&self->found);
  return true;
}
