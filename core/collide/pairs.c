#include "collide/pairs.h"

#include "collide/layers.h"

enum {
  MOST_WAITING = 1 << 19,
  BUCKET_BITS = 10,
  LOOK_AHEAD = 16,
  /* Across wrapped edges a pair can be found more than once, and is counted so until sorted. */
  REPEATS_ALLOWED = 1 << 20,
};

void pairs_clear(PairCollector *collector)
{
  for (ThreadPairs *share = collector->shares; share < collector->shares + MAX_THREADS; share++) {
    array_clear(&share->waiting);
    array_clear(&share->ordered);
    array_clear(&share->contacts);
  }
  array_clear(&collector->roots);
}

void pairs_begin(PairCollector *collector, const Move *move, ThreadPool *pool, uint64_t most)
{
  collector->move = move;
  collector->pool = pool;
  collector->most = most;
  collector->shares[0].contacts.count = 0;
  atomic_store(&collector->total, 0);
  collector->roots.count = move->state->joints.count;
  array_reserve(&collector->roots, collector->roots.count);
  for (size_t i = 0; i < collector->roots.count; i++)
    collector->roots.items[i] = move->state->joints.items[i].root;
}

/* Pairs come in order of place, and so from all over the store. Roughly in order of slot they read
 * memory half as wildly, and leave the sort of their contacts little to do. */
static const Pair *put_roughly_in_order(ThreadPairs *share, Slot slots)
{
  const Pair *from = share->waiting.items;
  const size_t count = share->waiting.count;
  const unsigned shift = MAX(bit_length(slots), BUCKET_BITS) - BUCKET_BITS;

  if (count < 4 << BUCKET_BITS)
    return from;

  Pair *to = array_reserve(&share->ordered, count);
  uint32_t next[1 << BUCKET_BITS] = {0};

  for (size_t i = 0; i < count; i++)
    next[from[i].a >> shift]++;
  sizes_to_starts(next, G_N_ELEMENTS(next));
  for (size_t i = 0; i < count; i++)
    to[next[from[i].a >> shift]++] = from[i];
  return to;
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

static void test_waiting(void *data, size_t thread, unsigned tester G_GNUC_UNUSED)
{
  PairCollector *collector = data;
  ThreadPairs *share = &collector->shares[thread];
  size_t before = share->contacts.count;

  if (collector->roots.count > 0)
    drop_families(collector, share);
  narrow_test(collector->move, &collector->narrow,
              put_roughly_in_order(share, collector->move->state->store.count),
              share->waiting.count, &share->contacts);
  share->tested += share->waiting.count;
  share->waiting.count = 0;
  atomic_fetch_add(&collector->total, share->contacts.count - before);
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
  unsigned threads = 1;

  for (unsigned thread = 1; thread < MAX_THREADS; thread++)
    if (collector->shares[thread].waiting.count > 0 || collector->shares[thread].tested > 0)
      threads = thread + 1;
  thread_pool_run(collector->pool, threads, threads, test_waiting, collector);
  if (!has_room(collector))
    return false;
  for (ThreadPairs *share = collector->shares + 1; share < collector->shares + threads; share++) {
    array_append(&collector->shares[0].contacts, share->contacts.items, share->contacts.count);
    collector->shares[0].tested += share->tested;
    share->contacts.count = share->tested = 0;
  }
  return true;
}

/* The contacts were flushed by range and the sort is stable, so each pair's stay by range. */
void pairs_sort(const PairCollector *collector, Sorter *sorter, Contacts *found)
{
  const Contact *unsorted = collector->shares[0].contacts.items;
  const size_t count = collector->shares[0].contacts.count;
  Keyed *order = array_reserve(&sorter->list, count);
  Contact *sorted = array_reserve(found, count);
  size_t kept = 0;

  for (uint32_t i = 0; i < count; i++)
    order[i] = (Keyed){contact_key(&unsorted[i]), i};
  sorter->list.count = count;
  sorter_sort(sorter);
  for (size_t i = 0; i < count; i++) {
    const Contact *contact = &unsorted[order[i].value];

    __builtin_prefetch(&unsorted[order[MIN(i + LOOK_AHEAD, count - 1)].value]);
    if (i == 0 || order[i].key != order[i - 1].key || contact->range != sorted[kept - 1].range)
      sorted[kept++] = *contact;
  }
  found->count = kept;
}

uint64_t pairs_take_count(PairCollector *collector)
{
  uint64_t tested = collector->shares[0].tested;

  collector->shares[0].tested = 0;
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
