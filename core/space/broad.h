/* The broad phase: which boxes of one layer overlap each other, or those of a second.
 *
 * The boxes are cut along a grid that suits them (grid.h), and their fragments are dealt to its
 * bands. A band is then sorted and scanned by itself (band.h): in the cache, and on any thread.
 * Boxes too large for the grid are searched apart, in a grid of their own size. */
#pragma once

#include "space/layer.h"

typedef struct Broad Broad;

Broad *broad_new(void);
void broad_free(Broad *broad);

/* Hands over the refs of each overlapping pair exactly once, in no fixed order and either way
 * round, but may leave out a pair of which one misses the other's slab. `second` is NULL for the
 * pairs within the first. False if the sink called it off. */
bool broad_search(Broad *broad, const BroadOptions *options, Layer first, const Layer *second);

/* How many boxes have been searched since the last call, counting again those that were again. */
uint64_t broad_take_count(Broad *broad);
