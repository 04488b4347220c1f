/* A growing set of small numbers. All zeros is empty. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

typedef ARRAY(uint64_t) Bitset;

/* Makes room for the numbers below `end`, which the rest of these need. */
static inline void bitset_cover(Bitset *set, size_t end)
{
  while (set->count * 64 < end)
    array_push(set, 0);
}

static inline void bitset_add(Bitset *set, size_t number)
{
  set->items[number / 64] |= UINT64_C(1) << number % 64;
}

static inline void bitset_remove(Bitset *set, size_t number)
{
  set->items[number / 64] &= ~(UINT64_C(1) << number % 64);
}

static inline bool bitset_has(const Bitset *set, size_t number)
{
  return set->items[number / 64] >> number % 64 & 1;
}

/* The least member that is at least `from`, or SIZE_MAX. */
static inline size_t bitset_next(const Bitset *set, size_t from)
{
  for (size_t word = from / 64; word < set->count; word++) {
    uint64_t bits = set->items[word] & (word == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX);

    if (bits)
      return word * 64 + (size_t)__builtin_ctzll(bits);
  }
  return SIZE_MAX;
}

#define BITSET_FOREACH(number, set)                                                                \
  for (size_t number = bitset_next(set, 0); (number) != SIZE_MAX;                                  \
       (number) = bitset_next(set, (number) + 1))
