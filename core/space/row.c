#include "space/row.h"

#include "base/sort.h"

enum { BATCH = 256, MAX_DIGIT_BITS = 13, MAX_KEY_BITS = 22, COLUMNS = 7 };

/* Turns x into a key: a whole number that never falls as x rises. */
typedef struct {
  float origin, scale, most;
} KeyScale;

static int32_t key_of(KeyScale keys, float x)
{
  float steps = (x - keys.origin) * keys.scale;

  return (int32_t)(steps < keys.most ? steps : keys.most);
}

/* Two of each, so that one comparison need not wait for the last. */
static void extend_span(Layer layer, float *least, float *most)
{
  float low[2] = {*least, *least}, high[2] = {*most, *most};

  for (size_t i = 0; i < (layer.count + 1) / 2; i++) {
    float x[2] = {layer.entries[i].bounds.x0, layer.entries[layer.count - 1 - i].bounds.x0};

    for (int k = 0; k < 2; k++) {
      low[k] = MIN(x[k], low[k]);
      high[k] = MAX(x[k], high[k]);
    }
  }
  *least = MIN(low[0], low[1]);
  *most = MAX(high[0], high[1]);
}

static KeyScale key_scale_for(Layer first, const Layer *second, float grain)
{
  float least = INFINITY, most = -INFINITY;

  extend_span(first, &least, &most);
  if (second)
    extend_span(*second, &least, &most);

  float scale = 1 / MAX(grain, (most - least) / (1 << MAX_KEY_BITS));

  return (KeyScale){least, scale, (most - least) * scale};
}

/* One pass of a radix sort over the keys, which are the high halves of `order`. */
static void sort_by_digit(RowScratch *scratch, size_t count, unsigned shift, unsigned bits)
{
  uint32_t next[1 << MAX_DIGIT_BITS], mask = (1U << bits) - 1;
  uint64_t *from = scratch->order.items, *to = scratch->spare.items;

  memset(next, 0, sizeof *next << bits);
  for (size_t i = 0; i < count; i++)
    next[(from[i] >> shift) & mask]++;
  sizes_to_starts(next, mask + 1);
  for (size_t i = 0; i < count; i++)
    to[next[(from[i] >> shift) & mask]++] = from[i];
  scratch->order.items = to;
  scratch->spare.items = from;
}

static void put_in_order(RowScratch *scratch, Layer layer, KeyScale keys)
{
  unsigned key_bits = bit_length((uint32_t)keys.most);
  unsigned digit_bits = MIN(bit_length(layer.count) + 2, MAX_DIGIT_BITS);
  unsigned passes = (key_bits + digit_bits - 1) / digit_bits;

  /* The two grow in step, so they can swap. */
  array_reserve(&scratch->order, layer.count);
  array_reserve(&scratch->spare, layer.count);
  for (size_t i = 0; i < layer.count; i++)
    scratch->order.items[i] = (uint64_t)key_of(keys, layer.entries[i].bounds.x0) << 32 | i;
  for (unsigned pass = 0; pass < passes; pass++) {
    unsigned bits = (key_bits + passes - 1) / passes;

    sort_by_digit(scratch, layer.count, 32 + pass * bits, bits);
  }
}

static SortedRow sort_row(RowScratch *scratch, unsigned side, Layer layer, KeyScale keys)
{
  size_t room = layer.count + LANES;
  uint32_t *words = array_reserve(&scratch->columns[side], room * COLUMNS);
  SortedRow row = {layer.count,
                   (float *)words,
                   (float *)words + room,
                   (float *)words + room * 2,
                   (float *)words + room * 3,
                   (int32_t *)words + room * 4,
                   (int32_t *)words + room * 5,
                   words + room * 6};

  put_in_order(scratch, layer, keys);
  for (size_t i = 0; i < layer.count; i++) {
    uint64_t keyed = scratch->order.items[i];
    Entry entry = layer.entries[(uint32_t)keyed];

    row.x0[i] = entry.bounds.x0;
    row.y0[i] = entry.bounds.y0;
    row.x1[i] = entry.bounds.x1;
    row.y1[i] = entry.bounds.y1;
    row.key[i] = (int32_t)(keyed >> 32);
    row.ref[i] = entry.ref;
  }
  for (size_t i = 0; i < layer.count; i++)
    row.last_key[i] = key_of(keys, row.x1[i]);
  for (size_t i = layer.count; i < room; i++) {
    row.x0[i] = row.y0[i] = row.x1[i] = row.y1[i] = INFINITY;
    row.key[i] = INT32_MAX;
  }
  return row;
}

bool row_flush(const RowSweep *sweep)
{
  size_t count = sweep->scratch->pairs.count;

  sweep->scratch->pairs.count = 0;
  return count == 0 || sweep->options->sink(sweep->options->data, sweep->scratch->pairs.items,
                                            count, sweep->thread);
}

/* Most comparisons find nothing, so their lanes are read eight at a time. */
static void list_pairs(RowScratch *scratch, const Scan *scan, size_t comparisons)
{
  const uint32_t *probes = scan->probes->ref, *targets = scan->targets->ref;
  size_t count = scratch->pairs.count;
  Pair *pairs = array_reserve(&scratch->pairs, count + comparisons * LANES);
  uint64_t lanes;

  memset(scan->lanes + comparisons, 0, sizeof lanes);
  for (size_t i = 0; i < comparisons; i += sizeof lanes) {
    memcpy(&lanes, scan->lanes + i, sizeof lanes);
    for (lanes = GUINT64_FROM_LE(lanes); lanes; lanes &= lanes - 1) {
      unsigned bit = (unsigned)__builtin_ctzll(lanes);
      Comparison comparison = scan->comparisons[i + bit / LANES];
      uint32_t a = probes[comparison.probe], b = targets[comparison.first + bit % LANES];

      if (G_LIKELY(!(a & b & CARRIED_OVER)))
        pairs[count++] = (Pair){a & ~CARRIED_OVER, b & ~CARRIED_OVER};
    }
  }
  scratch->pairs.count = count;
}

static bool sweep_along(const RowSweep *sweep, Scan scan)
{
  RowScratch *scratch = sweep->scratch;
  size_t room = BATCH + scan.targets->count / LANES + 2;

  scan.comparisons = array_reserve(&scratch->comparisons, room);
  scan.lanes = array_reserve(&scratch->lanes, room + sizeof(uint64_t));
  while (scan.probe < scan.probes->count) {
    list_pairs(scratch, &scan, scan_row(&scan, BATCH, sweep->options->portable));
    if (scratch->pairs.count >= BATCH && !row_flush(sweep))
      return false;
  }
  return true;
}

bool row_sweep(const RowSweep *sweep, Layer first, const Layer *second)
{
  KeyScale keys = key_scale_for(first, second, sweep->grain);
  SortedRow a = sort_row(sweep->scratch, 0, first, keys);

  if (!second)
    return sweep_along(sweep, (Scan){&a, &a});

  /* Each pair is found by whichever of the two starts first, and by the first layer in a tie. */
  SortedRow b = sort_row(sweep->scratch, 1, *second, keys);

  return sweep_along(sweep, (Scan){&a, &b, 0}) && sweep_along(sweep, (Scan){&b, &a, 1});
}

void row_scratch_clear(RowScratch *scratch)
{
  array_clear(&scratch->order);
  array_clear(&scratch->spare);
  array_clear(&scratch->columns[0]);
  array_clear(&scratch->columns[1]);
  array_clear(&scratch->comparisons);
  array_clear(&scratch->lanes);
  array_clear(&scratch->pairs);
}
