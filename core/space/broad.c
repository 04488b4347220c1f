#include "space/broad.h"

#include "base/sort.h"
#include "space/row.h"

#include <stdatomic.h>

enum {
  SAMPLES = 15,
  MAX_ROWS_SPANNED = 16,
  MIN_BUCKETS = 4 * MAX_ROWS_SPANNED, /* so that overlapping boxes never share one by wrapping */
  ENTRIES_A_BUCKET = 64,
  ENTRIES_A_TASK = 2048,
};

/* In typical boxes. Higher rows mean more boxes to scan, lower ones more that are dealt twice. The
 * odd figure keeps evenly spaced objects from wrapping on to each other. */
#define ROW_HEIGHT 14.37F
#define SMALLEST_SIZE 1e-6F

/* The first row that a box reaches, over how many it does: none if it is tall or passed over. */
typedef uint32_t Span;

enum { SPAN_COUNT_BITS = 5 };

static uint32_t span_count(Span span)
{
  return span % (1 << SPAN_COUNT_BITS);
}

static uint32_t span_bucket(Span span, uint32_t row, uint32_t mask)
{
  return ((span >> SPAN_COUNT_BITS) + row) & mask;
}

/* A layer, and its boxes dealt to buckets: a bucket holds every row that wraps on to it. */
typedef struct {
  Layer layer;
  ARRAY(Span) spans;
  ARRAY(Entry) dealt;
  ARRAY(uint32_t) next; /* for each share of the layer and each bucket: where its next box goes */
  atomic_size_t tall;
} DealtLayer;

struct Broad {
  const BroadOptions *options;
  DealtLayer sides[2];
  unsigned side_count, threads;
  float grain, rows_a_unit, tallest;
  uint32_t buckets;
  ARRAY(uint32_t) tasks; /* the first bucket of each, then the end */
  atomic_bool called_off;
  RowScratch *scratch[MAX_THREADS];
};

Broad *broad_new(void)
{
  return g_new0(Broad, 1);
}

void broad_free(Broad *broad)
{
  for (unsigned side = 0; side < 2; side++) {
    array_clear(&broad->sides[side].spans);
    array_clear(&broad->sides[side].dealt);
    array_clear(&broad->sides[side].next);
  }
  for (unsigned thread = 0; thread < MAX_THREADS && broad->scratch[thread]; thread++) {
    row_scratch_clear(broad->scratch[thread]);
    g_free(broad->scratch[thread]);
  }
  array_clear(&broad->tasks);
  g_free(broad);
}

/* ---- Sizing the rows ------------------------------------------------------------------------- */

static void insert_sorted(float *numbers, size_t count, float number)
{
  for (; count > 0 && numbers[count - 1] > number; count--)
    numbers[count] = numbers[count - 1];
  numbers[count] = number;
}

/* The median width and height of a sample of the boxes. False if there are none. */
static bool measure_typical(Layer layer, Vec *size)
{
  float widths[SAMPLES], heights[SAMPLES];
  size_t taken = 0, stride = layer.count / SAMPLES + 1;

  for (size_t i = 0; i < layer.count; i++) {
    Bounds bounds = layer.entries[i].bounds;

    if (layer.entries[i].ref == NO_REF)
      continue;
    insert_sorted(widths, taken, bounds.x1 - bounds.x0);
    insert_sorted(heights, taken++, bounds.y1 - bounds.y0);
    i += stride - 1;
  }
  if (taken > 0)
    *size = (Vec){MAX(widths[taken / 2], SMALLEST_SIZE), MAX(heights[taken / 2], SMALLEST_SIZE)};
  return taken > 0;
}

/* Rows suit the side with more boxes, so long as the other's usual box spans few. */
static bool size_rows(Broad *broad)
{
  Layer first = broad->sides[0].layer, second = broad->sides[1].layer;
  size_t count = first.count + (broad->side_count > 1 ? second.count : 0);
  Vec many, few;

  if (!measure_typical(first.count > second.count ? first : second, &many))
    return false;
  few = many;
  if (broad->side_count > 1 && !measure_typical(first.count > second.count ? second : first, &few))
    return false;
  broad->grain = (float)greater(many.x, few.x / 4);
  broad->rows_a_unit = 1 / (float)(greater(many.y, few.y / 4) * ROW_HEIGHT);
  broad->tallest = (MAX_ROWS_SPANNED - 2) / broad->rows_a_unit;
  broad->buckets = MAX(MIN_BUCKETS, 1U << bit_length(count / ENTRIES_A_BUCKET));
  broad->threads = thread_pool_size_for(broad->options->pool, count);
  return true;
}

/* ---- Dealing --------------------------------------------------------------------------------- */

/* Truncating makes row 0 twice as high as the rest, which does no harm. Doubles, because a float
 * product could put the two ends of a box far from the origin many rows apart. */
static int64_t row_of(float y, double rows_a_unit)
{
  return (int64_t)(y * rows_a_unit);
}

static bool is_tall(const Entry *entry, float tallest)
{
  return entry->bounds.y1 - entry->bounds.y0 > tallest;
}

/* One thread's part of one side. */
typedef struct {
  DealtLayer *side;
  size_t first, end;
  uint32_t *next, mask;
} Share;

static Share share_of(Broad *broad, size_t task)
{
  DealtLayer *side = &broad->sides[task / broad->threads];
  size_t share = task % broad->threads, count = side->layer.count;

  return (Share){side, count * share / broad->threads, count * (share + 1) / broad->threads,
                 side->next.items + share * broad->buckets, broad->buckets - 1};
}

static void count_share(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  Broad *broad = data;
  const Share share = share_of(broad, task);
  const Entry *entries = share.side->layer.entries;
  const float rows_a_unit = broad->rows_a_unit, tallest = broad->tallest;
  Span *spans = share.side->spans.items;
  size_t tall = 0;

  for (size_t i = share.first; i < share.end; i++) {
    if (entries[i].ref == NO_REF || is_tall(&entries[i], tallest)) {
      tall += entries[i].ref != NO_REF;
      spans[i] = 0;
      continue;
    }

    int64_t top = row_of(entries[i].bounds.y0, rows_a_unit);
    int64_t bottom = row_of(entries[i].bounds.y1, rows_a_unit);

    spans[i] = ((uint32_t)top << SPAN_COUNT_BITS) + (uint32_t)(bottom - top) + 1;
  }
  atomic_fetch_add(&share.side->tall, tall);

  /* Each box steps the count up at its first bucket and down past its last, which takes no branch.
   */
  uint32_t wrapping = 0;

  for (size_t i = share.first; i < share.end; i++) {
    uint32_t first = span_bucket(spans[i], 0, share.mask),
             end = span_bucket(spans[i], span_count(spans[i]), share.mask);

    share.next[first]++;
    share.next[end]--;
    wrapping += end < first;
  }
  for (uint32_t bucket = 0, count = wrapping; bucket <= share.mask; bucket++)
    share.next[bucket] = count += share.next[bucket];
}

static void deal_share(void *broad, size_t task, unsigned thread G_GNUC_UNUSED)
{
  const Share share = share_of(broad, task);
  const Entry *entries = share.side->layer.entries;
  const Span *spans = share.side->spans.items;
  Entry *dealt = share.side->dealt.items;

  for (size_t i = share.first; i < share.end; i++) {
    Span span = spans[i];

    for (uint32_t row = 0; row < span_count(span); row++) {
      Entry *place = &dealt[share.next[span_bucket(span, row, share.mask)]++];

      *place = entries[i];
      if (row > 0)
        place->ref |= CARRIED_OVER;
      __builtin_prefetch((char *)place + 128, 1); /* too many streams for the processor to follow */
    }
  }
}

/* Turns the counts into places. After dealing, the last share's are the ends of the buckets. */
static void lay_out(const Broad *broad, DealtLayer *side)
{
  uint32_t total = 0;

  for (uint32_t bucket = 0; bucket < broad->buckets; bucket++) {
    for (unsigned share = 0; share < broad->threads; share++) {
      uint32_t *next = &side->next.items[share * broad->buckets + bucket], size = *next;

      *next = total;
      total += size;
    }
  }
  array_resize(&side->dealt, total);
}

static void deal(Broad *broad)
{
  size_t tasks = (size_t)broad->side_count * broad->threads;

  for (DealtLayer *side = broad->sides; side < broad->sides + broad->side_count; side++) {
    array_resize(&side->next, (size_t)broad->buckets * broad->threads);
    memset(side->next.items, 0, side->next.count * sizeof *side->next.items);
    array_resize(&side->spans, side->layer.count);
    atomic_store(&side->tall, 0);
  }
  thread_pool_run(broad->options->pool, broad->threads, tasks, count_share, broad);
  for (unsigned side = 0; side < broad->side_count; side++)
    lay_out(broad, &broad->sides[side]);
  thread_pool_run(broad->options->pool, broad->threads, tasks, deal_share, broad);
}

static Layer bucket_of(const Broad *broad, unsigned side, uint32_t bucket)
{
  const DealtLayer *from = &broad->sides[side];
  const uint32_t *ends = from->next.items + (size_t)(broad->threads - 1) * broad->buckets;
  uint32_t start = bucket > 0 ? ends[bucket - 1] : 0;

  return (Layer){from->dealt.items + start, ends[bucket] - start};
}

/* ---- Sweeping -------------------------------------------------------------------------------- */

static void sweep_buckets(void *data, size_t task, unsigned thread)
{
  Broad *broad = data;
  RowSweep sweep = {broad->options, broad->scratch[thread], thread, broad->grain};
  bool going = !atomic_load(&broad->called_off), alone = broad->side_count == 1;

  for (uint32_t i = broad->tasks.items[task]; going && i < broad->tasks.items[task + 1]; i++) {
    Layer first = bucket_of(broad, 0, i), second = alone ? first : bucket_of(broad, 1, i);

    if (first.count > alone && second.count > 0)
      going = row_sweep(&sweep, first, alone ? NULL : &second);
  }
  if (!going || !row_flush(&sweep))
    atomic_store(&broad->called_off, true);
}

static bool sweep(Broad *broad)
{
  size_t load = 0;

  broad->tasks.count = 0;
  array_push(&broad->tasks, 0);
  for (uint32_t bucket = 0; broad->threads > 1 && bucket < broad->buckets; bucket++) {
    for (unsigned side = 0; side < broad->side_count; side++)
      load += bucket_of(broad, side, bucket).count;
    if (load >= ENTRIES_A_TASK) {
      array_push(&broad->tasks, bucket + 1);
      load = 0;
    }
  }
  array_push(&broad->tasks, broad->buckets);

  for (unsigned thread = 0; thread < broad->threads; thread++)
    if (!broad->scratch[thread])
      broad->scratch[thread] = g_new0(RowScratch, 1);
  atomic_store(&broad->called_off, false);
  thread_pool_run(broad->options->pool, broad->threads, broad->tasks.count - 1, sweep_buckets,
                  broad);
  return !atomic_load(&broad->called_off);
}

/* Moves a side's tall boxes to the end of its layer, and returns them as a layer. */
static Layer set_tall_apart(const Broad *broad, DealtLayer *side)
{
  Entry *entries = side->layer.entries;
  size_t end = side->layer.count, short_count = end - atomic_load(&side->tall);

  for (size_t i = 0; end > short_count;) {
    Entry entry = entries[i];

    if (entry.ref != NO_REF && is_tall(&entry, broad->tallest)) {
      entries[i] = entries[--end];
      entries[end] = entry;
    } else {
      i++;
    }
  }
  return (Layer){entries + short_count, side->layer.count - short_count};
}

bool broad_search(Broad *broad, const BroadOptions *options, Layer first, const Layer *second)
{
  broad->options = options;
  broad->side_count = second ? 2 : 1;
  broad->sides[0].layer = first;
  broad->sides[1].layer = second ? *second : first;
  if (first.count == 0 || broad->sides[1].layer.count == 0 || !size_rows(broad))
    return true;
  deal(broad);
  if (!sweep(broad))
    return false;

  /* The median box is never tall, so each of these searches is smaller than this one. */
  Layer tall = set_tall_apart(broad, &broad->sides[0]);
  Layer rest = {first.entries, first.count - tall.count};

  if (!second)
    return broad_search(broad, options, tall, NULL) && broad_search(broad, options, tall, &rest);

  Layer second_tall = set_tall_apart(broad, &broad->sides[1]);

  return broad_search(broad, options, rest, &second_tall) &&
         broad_search(broad, options, tall, second);
}
