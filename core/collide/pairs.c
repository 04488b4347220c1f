#include "collide/pairs.h"

#include "collide/layers.h"

enum {
  MOST_WAITING = 1 << 18,
  /* Across wrapped edges a pair can be found more than once, and is counted so until sorted. */
  REPEATS_ALLOWED = 1 << 20,
};

void pairs_clear(PairCollector *collector)
{
  for (ThreadPairs *share = collector->shares; share < collector->shares + MAX_THREADS; share++) {
    array_clear(&share->waiting);
    array_clear(&share->sorter);
    array_clear(&share->contacts);
    array_clear(&share->run_ends);
  }
  array_clear(&collector->known);
  contact_merger_clear(&collector->merger);
  array_clear(&collector->roots);
}

void pairs_begin(PairCollector *collector, const Move *move, ThreadPool *pool, uint64_t most)
{
  collector->move = move;
  collector->pool = pool;
  collector->most = most;
  atomic_store_explicit(&collector->total, 0, memory_order_relaxed);
  collector->roots.count = move->state->joints.count;
  array_reserve(&collector->roots, collector->roots.count);
  for (size_t i = 0; i < collector->roots.count; i++)
    collector->roots.items[i] = move->state->joints.items[i].root;
}

static void drop_families(const PairCollector *collector, ThreadPairs *share)
{
  const uint32_t *joint = collector->move->state->store.joint, *roots = collector->roots.items;
  Pair *pairs = share->waiting.items;
  size_t kept = 0;

  for (size_t i = 0; i < share->waiting.count; i++) {
    uint32_t first = roots[joint[pairs[i].a]], second = roots[joint[pairs[i].b]];

    pairs[kept] = pairs[i];
    kept += (first != second) | (first == 0);
  }
  share->waiting.count = kept;
}

/* Pairs come in order of place, and so from all over the store. In order of slot they read memory
 * half as wildly, and their contacts need no sorting. */
static void test_waiting(void *data, size_t thread, unsigned tester G_GNUC_UNUSED)
{
  PairCollector *collector = data;
  ThreadPairs *share = &collector->shares[thread];
  const size_t before = share->contacts.count;

  if (collector->roots.count > 0)
    drop_families(collector, share);
  narrow_test(collector->move, &collector->narrow, share->waiting.items,
              pair_sort(&share->sorter, share->waiting.items, share->waiting.count),
              &share->contacts);
  share->tested += share->waiting.count;
  share->waiting.count = 0;
  if (share->contacts.count > before) {
    array_push(&share->run_ends, share->contacts.count);
    atomic_fetch_add(&collector->total, share->contacts.count - before);
  }
}

static void add_known_contacts(PairCollector *collector)
{
  ThreadPairs *share = &collector->shares[0];
  const Pair *pairs = collector->known.items;
  const size_t count = pair_sort(&share->sorter, collector->known.items, collector->known.count);
  Contact *next =
      array_reserve(&share->contacts, share->contacts.count + count) + share->contacts.count;

  for (size_t i = 0; i < count; i++)
    next[i] = (Contact){
        pairs[i].a, pairs[i].b, collector->move->time, 0, (uint16_t)collector->narrow.range,
        IS_HELD};
  share->contacts.count += count;
  array_push(&share->run_ends, share->contacts.count);
  collector->known.count = 0;
}

static bool has_room(const PairCollector *collector)
{
  return atomic_load(&collector->total) <= collector->most + REPEATS_ALLOWED;
}

bool pairs_take(void *data, const Pair *pairs, size_t count, unsigned thread)
{
  PairCollector *collector = data;
  ThreadPairs *share = &collector->shares[thread];
  Pair *next = array_reserve(&share->waiting, share->waiting.count + count) + share->waiting.count;

  for (size_t i = 0; i < count; i++) {
    Slot one = pairs[i].a & ~(uint32_t)SHIFTED, other = pairs[i].b & ~(uint32_t)SHIFTED;

    if (G_LIKELY(one != other && !(pairs[i].a & pairs[i].b & SHIFTED)))
      *next++ = (Pair){MIN(one, other), MAX(one, other)};
  }
  share->waiting.count = (size_t)(next - share->waiting.items);
  if (share->waiting.count >= MOST_WAITING)
    test_waiting(collector, thread, thread);
  return has_room(collector);
}

bool pairs_take_with(PairCollector *collector, Slot slot, const Slot *others, size_t count)
{
  for (size_t i = 0; i < count; i++)
    array_push(&collector->shares[0].waiting, (Pair){MIN(slot, others[i]), MAX(slot, others[i])});
  if (collector->shares[0].waiting.count < MOST_WAITING)
    return true;
  test_waiting(collector, 0, 0);
  return has_room(collector);
}

bool pairs_flush(PairCollector *collector)
{
  const unsigned started = thread_pool_started(collector->pool);
  unsigned threads = 1;

  for (unsigned thread = 1; thread < started; thread++)
    if (collector->shares[thread].waiting.count > 0)
      threads = thread + 1;
  thread_pool_run(collector->pool, threads, threads, test_waiting, collector);
  if (collector->known.count > 0)
    add_known_contacts(collector);
  return has_room(collector);
}

void pairs_gather(PairCollector *collector, Contacts *found)
{
  ThreadPairs *const end = collector->shares + thread_pool_started(collector->pool), *last = NULL;
  ContactRuns *runs = &collector->merger.runs;

  runs->count = 0;
  for (ThreadPairs *share = collector->shares; share < end; share++) {
    for (size_t i = 0, start = 0; i < share->run_ends.count; start = share->run_ends.items[i++]) {
      array_push(runs,
                 (ContactRun){share->contacts.items + start, share->run_ends.items[i] - start});
      last = share;
    }
  }
  if (runs->count == 1) {
    const Contacts spare = *found;

    *found = last->contacts;
    last->contacts = spare;
  } else {
    contact_merger_run(&collector->merger, collector->pool, found);
  }
  for (ThreadPairs *share = collector->shares; share < end; share++)
    share->contacts.count = share->run_ends.count = 0;
}

uint64_t pairs_take_count(PairCollector *collector)
{
  uint64_t tested = 0;

  for (unsigned thread = thread_pool_started(collector->pool); thread-- > 0;) {
    tested += collector->shares[thread].tested;
    collector->shares[thread].tested = 0;
  }
  return tested;
}

const Contact *pairs_sample(const PairCollector *collector)
{
  for (const ThreadPairs *share = collector->shares; share < collector->shares + MAX_THREADS;
       share++)
    if (share->contacts.count > 0)
      return &share->contacts.items[share->contacts.count - 1];
  return NULL;
}
