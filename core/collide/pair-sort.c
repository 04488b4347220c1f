/* Most pairs differ in their first few bits. So a radix sort looks at only those, and an insertion
 * sort puts right the rest. */
#include "collide/pair-sort.h"

#include "base/sort.h"

enum { FEW = 12, MAX_DIGIT_BITS = 11, GROUP = 8, MOVES_EACH = 4 };

/* How a pair becomes a key with no bits to spare. */
typedef struct {
  Pair least;
  unsigned b_bits, bits;
} Packing;

static Packing packing_for(const Pair *pairs, size_t count)
{
  /* Slots are below 2^31, and signed numbers have the quicker vector code. */
  int32_t least_a = INT32_MAX, least_b = INT32_MAX, most_a = 0, most_b = 0;

  for (size_t i = 0; i < count; i++) {
    least_a = MIN(least_a, (int32_t)pairs[i].a);
    least_b = MIN(least_b, (int32_t)pairs[i].b);
    most_a = MAX(most_a, (int32_t)pairs[i].a);
    most_b = MAX(most_b, (int32_t)pairs[i].b);
  }

  const unsigned b_bits = bit_length((uint32_t)(most_b - least_b));

  return (Packing){{(uint32_t)least_a, (uint32_t)least_b},
                   b_bits,
                   b_bits + bit_length((uint32_t)(most_a - least_a))};
}

/* A stable counting sort by one digit. It finds places by the group, as deal_out() does. */
static void deal(const uint64_t *from, size_t count, unsigned shift, unsigned digit_bits,
                 uint64_t *to)
{
  const size_t last = ((size_t)1 << digit_bits) - 1;
  uint32_t next[1 << MAX_DIGIT_BITS];
  size_t i;

  memset(next, 0, (last + 1) * sizeof *next);
#pragma GCC unroll 4
  for (i = 0; i < count; i++)
    next[from[i] >> shift & last]++;
  sizes_to_starts(next, last + 1);
  for (i = 0; i + GROUP <= count; i += GROUP) {
    uint32_t places[GROUP];

#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++)
      places[k] = next[from[i + k] >> shift & last]++;
#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++)
      to[places[k]] = from[i + k];
  }
  for (; i < count; i++)
    to[next[from[i] >> shift & last]++] = from[i];
}

/* Sorts by the bits from `low` up to `high`, and leaves the result in the first of the two. */
static void radix_sort(uint64_t *lists[2], size_t count, unsigned low, unsigned high)
{
  for (unsigned left = (high - low + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS; left > 0; left--) {
    const unsigned digit_bits = (high - low) / left;
    uint64_t *from = lists[0];

    deal(from, count, low, digit_bits, lists[1]);
    lists[0] = lists[1];
    lists[1] = from;
    low += digit_bits;
  }
}

/* False if it gave up, because the keys were far from their places. */
static bool insertion_sort(uint64_t *keys, size_t count)
{
  size_t moves = 0;

  for (size_t i = 1; i < count; i++) {
    const uint64_t key = keys[i];
    size_t to = i;

    if (G_LIKELY(keys[i - 1] <= key))
      continue;
    for (; to > 0 && keys[to - 1] > key; to--)
      keys[to] = keys[to - 1];
    keys[to] = key;
    if ((moves += i - to) > MOVES_EACH * (count + FEW))
      return false;
  }
  return true;
}

size_t pair_sort(PairSorter *sorter, Pair *pairs, size_t count)
{
  if (count < 2)
    return count;

  const Packing packing = packing_for(pairs, count);
  const unsigned length = bit_length(count),
                 telling = count <= FEW ? 0 : length + (length > 6 ? 6 : 2);
  const uint64_t b_mask = (UINT64_C(1) << packing.b_bits) - 1;
  uint64_t *room = array_reserve(sorter, 2 * count), *lists[] = {room, room + count};
  size_t kept = 0;

  for (size_t i = 0; i < count; i++)
    room[i] =
        (uint64_t)(pairs[i].a - packing.least.a) << packing.b_bits | (pairs[i].b - packing.least.b);
  radix_sort(lists, count, packing.bits - MIN(telling, packing.bits), packing.bits);
  if (!insertion_sort(lists[0], count))
    radix_sort(lists, count, 0, packing.bits);
  for (uint64_t *key = lists[0], last = UINT64_MAX; key < lists[0] + count; last = *key++)
    if (G_LIKELY(*key != last))
      pairs[kept++] = (Pair){(uint32_t)(*key >> packing.b_bits) + packing.least.a,
                             (uint32_t)(*key & b_mask) + packing.least.b};
  return kept;
}
