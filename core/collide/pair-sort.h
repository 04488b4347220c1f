/* Putting pairs of slots in order. */
#pragma once

#include "base/array.h"
#include "space/bounds.h"

/* Room to work in, which is kept from one sort to the next. All zeros is ready. */
typedef ARRAY(uint64_t) PairSorter;

/* Sorts by a and then b, and drops repeats. Returns how many are left. */
size_t pair_sort(PairSorter *sorter, Pair *pairs, size_t count);
