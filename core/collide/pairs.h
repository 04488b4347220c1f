/* Near pairs from any thread, made into one sorted list of contacts. */
#pragma once

#include "base/thread-pool.h"
#include "collide/narrow.h"
#include "collide/pair-sort.h"
#include "state/contact-runs.h"

#include <stdatomic.h>

/* One thread's share. */
typedef struct {
  ARRAY(Pair) waiting;
  PairSorter sorter;
  Contacts contacts; /* in runs, each of them sorted */
  ARRAY(size_t) run_ends;
  uint64_t tested;
  char padding[64]; /* keeps the next thread's off its cache line */
} ThreadPairs;

/* All zeros is ready. */
typedef struct {
  const Move *move;
  ThreadPool *pool;
  uint64_t most; /* contacts */
  NarrowOptions narrow;
  ARRAY(uint32_t) roots; /* of each joint, close together; empty if there are none */
  ARRAY(Pair) known;     /* to be contacts with no test */
  ContactMerger merger;
  atomic_size_t total;
  ThreadPairs shares[MAX_THREADS];
} PairCollector;

void pairs_clear(PairCollector *collector);

/* Starts a tick's. The range in `narrow` must then be set, and may only rise. */
void pairs_begin(PairCollector *collector, const Move *move, ThreadPool *pool, uint64_t most);

/* A PairSink, given the PairCollector, for pairs of refs. False once there are far too many
 * contacts. */
bool pairs_take(void *data, const Pair *pairs, size_t count, unsigned thread);

/* The same, on the calling thread, for one object with each of some others. */
bool pairs_take_with(PairCollector *collector, Slot slot, const Slot *others, size_t count);

/* Tests the pairs that still wait, as must be done before `narrow` changes. False likewise. */
bool pairs_flush(PairCollector *collector);

/* Fills `found` with the contacts, each once, by a, b and range. */
void pairs_gather(PairCollector *collector, Contacts *found);

/* How many pairs have been tested since the last call. */
uint64_t pairs_take_count(PairCollector *collector);

/* Any one of the contacts, or NULL. */
const Contact *pairs_sample(const PairCollector *collector);

/* Adds a contact of the present range that needs no test. */
static inline void pairs_add_known(PairCollector *collector, Slot a, Slot b)
{
  array_push(&collector->known, (Pair){a, b});
}
