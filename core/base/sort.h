/* A stable radix sort, in about linear time however the keys are spread. */
#pragma once

#include "base/array.h"

#include <stdint.h>

typedef struct {
  uint64_t key;
  uint32_t value;
} Keyed;

/* The items to sort, and room to work in that is kept from one sort to the next. */
typedef struct {
  ARRAY(Keyed) list;
  ARRAY(Keyed) spare;
} Sorter;

/* Sorts the list by key. */
void sorter_sort(Sorter *sorter);

void sorter_clear(Sorter *sorter);

/* Sorts plain numbers, with no need of a Sorter. */
void sort_numbers(uint32_t *numbers, size_t count);

/* The middle step of a counting sort. */
void sizes_to_starts(uint32_t *buckets, size_t count);

/* A key that orders numbers of 0 or more as their values do. */
static inline uint64_t key_of_number(double number)
{
  uint64_t bits;

  number += 0.0; /* negative zero would come last */
  memcpy(&bits, &number, sizeof bits);
  return bits;
}

/* The number of binary digits: 0 for 0. */
static inline unsigned bit_length(uint64_t number)
{
  return number ? 64 - (unsigned)__builtin_clzll(number) : 0;
}
