/* The overlapping pairs among any list of boxes, from the broad phase, in order. */
#pragma once

#include "collide/layers.h"

#include <stdatomic.h>

typedef ARRAY(Pair) Pairs;

/* A box, and if it stands for a circle, that circle's radius; otherwise a negative one. A box that
 * is inside out is passed over. */
typedef struct {
  Box box;
  double radius;
} Extent;

/* All zeros is ready. */
typedef struct {
  Broad *broad;
  LayerRoom room;
  const Extent *extents;
  Vec period;
  uint64_t most;
  atomic_size_t total;
  Pairs shares[MAX_THREADS], dealt, found;
  ARRAY(uint32_t) starts;
} BoxPairs;

void box_pairs_clear(BoxPairs *self);

/* Fills self->found with the places in the list of each two that touch, by the lower and then the
 * higher. The caller sets `extents`, `period` and `most` first. False if there are more than that.
 */
bool box_pairs_find(BoxPairs *self, size_t count, ThreadPool *pool, bool portable);
