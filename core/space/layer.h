/* What a search of the broad phase takes, and where its pairs go. */
#pragma once

#include "base/thread-pool.h"
#include "space/bounds.h"

typedef struct {
  Entry *entries; /* a search may reorder them */
  size_t count;
} Layer;

/* The points whose dot product with `normal` is from `low` to `high`. All zeros is everywhere. */
typedef struct {
  Vec normal;
  double low, high;
} Slab;

/* Takes some of the pairs, on any of the pool's threads. False calls the search off. */
typedef bool (*PairSink)(void *data, const Pair *pairs, size_t count, unsigned thread);

/* Gives a thin, slanting slab that holds all that a large box stands for. False if it knows none.
 */
typedef bool (*SlabFinder)(const void *data, const Entry *entry, Slab *slab);

typedef struct {
  ThreadPool *pool;
  bool portable; /* use no vector instructions */
  PairSink sink;
  void *data;
  SlabFinder find_slab; /* or NULL */
  const void *slab_data;
} BroadOptions;

static inline bool slab_overlaps(const Slab *slab, const Bounds *box)
{
  double x0 = slab->normal.x * box->x0, x1 = slab->normal.x * box->x1;
  double y0 = slab->normal.y * box->y0, y1 = slab->normal.y * box->y1;
  double low = lesser(x0, x1) + lesser(y0, y1), high = greater(x0, x1) + greater(y0, y1);

  return (low <= slab->high) & (high >= slab->low);
}
