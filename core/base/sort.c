#include "base/sort.h"

#include "base/vector.h"

enum { FEW = 24, MAX_DIGIT_BITS = 16 };

void sizes_to_starts(uint32_t *buckets, size_t count)
{
  Words total = {0};
  size_t i = 0;

#pragma GCC unroll 4
  for (; i < count / 4 * 4; i += 4) {
    Words sizes;

    memcpy(&sizes, buckets + i, sizeof sizes);

    const Words sums = lanes_running_sum(sizes), starts = total + sums - sizes;

    memcpy(buckets + i, &starts, sizeof starts);
    total += (Words){sums[3], sums[3], sums[3], sums[3]};
  }
  for (uint32_t start = total[0]; i < count; i++) {
    const uint32_t size = buckets[i];

    buckets[i] = start;
    start += size;
  }
}

static void insertion_sort(Keyed *items, size_t count)
{
  for (size_t i = 1; i < count; i++) {
    Keyed item = items[i];
    size_t to = i;

    for (; to > 0 && items[to - 1].key > item.key; to--)
      items[to] = items[to - 1];
    items[to] = item;
  }
}

/* Deals the items into about as many buckets, and again within each crowded bucket, until every
 * item is near its place. Each round takes at least five bits off the spread of the keys. */
static void deal(Keyed *items, Keyed *spare, size_t count)
{
  uint64_t least = UINT64_MAX, most = 0;

  for (size_t i = 0; i < count; i++) {
    least = MIN(least, items[i].key);
    most = MAX(most, items[i].key);
  }
  if (least == most)
    return;

  unsigned digit_bits = MIN(bit_length(count), MAX_DIGIT_BITS), spread = bit_length(most - least);
  unsigned shift = spread > digit_bits ? spread - digit_bits : 0;
  size_t buckets = (size_t)((most - least) >> shift) + 1;
  g_autofree uint32_t *next = g_new0(uint32_t, buckets);

  for (size_t i = 0; i < count; i++)
    next[(items[i].key - least) >> shift]++;

  uint32_t fullest = 0;

  for (size_t bucket = 0; bucket < buckets; bucket++)
    fullest = MAX(fullest, next[bucket]);
  sizes_to_starts(next, buckets);
  memcpy(spare, items, count * sizeof *items);
  for (size_t i = 0; i < count; i++)
    items[next[(spare[i].key - least) >> shift]++] = spare[i];

  for (size_t bucket = 0, start = 0; fullest > FEW && bucket < buckets; start = next[bucket++])
    if (next[bucket] - start > FEW)
      deal(items + start, spare, next[bucket] - start);
}

void sorter_sort(Sorter *sorter)
{
  if (sorter->list.count > FEW) {
    array_reserve(&sorter->spare, sorter->list.count);
    deal(sorter->list.items, sorter->spare.items, sorter->list.count);
  }
  insertion_sort(sorter->list.items, sorter->list.count);
}

void sorter_clear(Sorter *sorter)
{
  array_clear(&sorter->list);
  array_clear(&sorter->spare);
}

static void sort_few_numbers(uint32_t *numbers, size_t count)
{
  for (size_t i = 1; i < count; i++) {
    uint32_t number = numbers[i];
    size_t to = i;

    for (; to > 0 && numbers[to - 1] > number; to--)
      numbers[to] = numbers[to - 1];
    numbers[to] = number;
  }
}

void sort_numbers(uint32_t *numbers, size_t count)
{
  if (count <= FEW) {
    sort_few_numbers(numbers, count);
    return;
  }

  g_autofree Keyed *items = g_new(Keyed, 2 * count);

  for (size_t i = 0; i < count; i++)
    items[i] = (Keyed){numbers[i]};
  deal(items, items + count, count);
  insertion_sort(items, count);
  for (size_t i = 0; i < count; i++)
    numbers[i] = (uint32_t)items[i].key;
}
