#include "state/contact-runs.h"

/* The contacts from one pair up to another, which one thread merges. */
typedef struct {
  const ContactRun *parts;
  size_t part_count;
  Contact *to, *spare;
  ContactRun merged;
} Slice;

static size_t count_in(const ContactRun *runs, size_t count)
{
  size_t total = 0;

  for (size_t i = 0; i < count; i++)
    total += runs[i].count;
  return total;
}

static ContactRun merge_two(ContactRun one, ContactRun other, Contact *to)
{
  const Contact *a = one.items, *a_end = a + one.count, *b = other.items, *b_end = b + other.count;
  Contact *next = to;

  while (a < a_end && b < b_end) {
    const bool takes_a = !contact_precedes(b, a), takes_b = !contact_precedes(a, b);
    const Contact *either[] = {b, a}; /* which spares a branch that no processor could predict */

    *next++ = *either[takes_a];
    a += takes_a;
    b += takes_b;
  }

  const size_t left = (size_t)(a_end - a) + (size_t)(b_end - b);

  memcpy(next, a < a_end ? a : b, left * sizeof *next);
  return (ContactRun){to, (size_t)(next - to) + left};
}

/* Two or more end up in `to`. More than two need as much room in `spare`. */
static ContactRun merge(const ContactRun *runs, size_t count, Contact *to, Contact *spare)
{
  if (count <= 2)
    return count == 1 ? runs[0] : merge_two(runs[0], runs[1], to);

  const size_t half = count / 2, middle = count_in(runs, half);

  return merge_two(merge(runs, half, spare, to),
                   merge(runs + half, count - half, spare + middle, to + middle), to);
}

static void merge_slice(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  Slice *slice = (Slice *)data + task;

  slice->merged = merge(slice->parts, slice->part_count, slice->to, slice->spare);
}

void contact_merger_run(ContactMerger *merger, ThreadPool *pool, Contacts *merged)
{
  const ContactRun *runs = merger->runs.items, *longest = runs;
  const size_t count = merger->runs.count, total = count_in(runs, count);
  const unsigned threads = thread_pool_size_for(pool, total);
  Slice slices[MAX_THREADS];

  merged->count = 0;
  if (count == 0)
    return;
  array_reserve(merged, total);
  array_reserve(&merger->spare, count > 2 ? total : 0);
  array_resize(&merger->parts, count * threads);
  for (size_t i = 1; i < count; i++)
    longest = runs[i].count > longest->count ? &runs[i] : longest;
  for (size_t slice = 0, start = 0; slice < threads; slice++) {
    ContactRun *parts = merger->parts.items + slice * count;

    for (size_t i = 0; i < count; i++)
      parts[i] = contacts_slice(runs[i], *longest, slice, threads);
    slices[slice] = (Slice){parts, count, merged->items + start,
                            count > 2 ? merger->spare.items + start : NULL};
    start += count_in(parts, count);
  }
  thread_pool_run(pool, threads, threads, merge_slice, slices);
  for (const Slice *slice = slices; slice < slices + threads; slice++)
    contacts_close_up(merged, slice->merged);
}

void contact_merger_clear(ContactMerger *merger)
{
  array_clear(&merger->runs);
  array_clear(&merger->parts);
  array_clear(&merger->spare);
}
