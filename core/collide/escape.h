/* The shortest way out of a set of overlapping shapes. */
#pragma once

#include "geometry/pieces.h"

/* The shortest move of the first shape, which is the same in each of `pairs`, after which it
 * overlaps none of the others by more than a graze. Of those that are as short it takes the
 * highest, and then the leftmost. */
Vec escape_find(const Approach *pairs, size_t count);
