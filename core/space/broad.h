/* The broad phase: which boxes of one layer overlap each other, or those of a second.
 *
 * Space is cut into rows a few typical boxes high, and each box is dealt to the rows that it
 * reaches. A row is then sorted along x and swept, by itself: in the cache, and on any thread.
 * Rows wrap round a table of a size to suit the count, so empty space costs nothing. Boxes too tall
 * for the rows are searched apart, in rows of their own size. */
#pragma once

#include "base/thread-pool.h"
#include "space/bounds.h"

typedef struct Broad Broad;

typedef struct {
  Entry *entries; /* a search may reorder them */
  size_t count;
} Layer;

/* Takes some of the pairs, on any of the crew's threads. False calls the search off. */
typedef bool (*PairSink)(void *data, const Pair *pairs, size_t count, unsigned thread);

typedef struct {
  ThreadPool *pool;
  bool portable; /* use no vector instructions */
  PairSink sink;
  void *data;
} BroadOptions;

Broad *broad_new(void);
void broad_free(Broad *broad);

/* Hands over the refs of each overlapping pair exactly once, in no fixed order and either way
 * round. `second` is NULL for the pairs within the first. False if the sink called it off. */
bool broad_search(Broad *broad, const BroadOptions *options, Layer first, const Layer *second);
