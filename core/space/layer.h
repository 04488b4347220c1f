/* What a search of the broad phase takes, and where its pairs go. */
#pragma once

#include "base/thread-pool.h"
#include "space/bounds.h"

typedef struct {
  Entry *entries; /* a search may reorder them */
  size_t count;
} Layer;

/* Takes some of the pairs, on any of the pool's threads. False calls the search off. */
typedef bool (*PairSink)(void *data, const Pair *pairs, size_t count, unsigned thread);

typedef struct {
  ThreadPool *pool;
  bool portable; /* use no vector instructions */
  PairSink sink;
  void *data;
} BroadOptions;
