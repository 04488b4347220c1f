#include "space/band.h"

#include "base/sort.h"
#include "space/lanes.h"

enum { BATCH = 256, PADDING = LANES + 1 };

/* A layer's part in a band, sorted. */
typedef struct {
  SortedBand sorted;
  const BandSide *side;
} Sorted;

/* A counting sort. Blank fragments are in a column past the last, and so are left off the end. */
static Sorted sort_band(const BandSide *side, uint32_t columns, Places *scratch)
{
  const Fragment *fragments = side->fragments;
  const size_t count = side->count, room = count + PADDING;
  uint32_t *low = array_reserve(scratch, 3 * room + columns + 2);
  uint32_t *high = low + room, *entry = high + room, *starts = entry + room, *next = starts + 1;

  memset(starts, 0, (columns + 2) * sizeof *starts);
  for (size_t i = 0; i < count; i++)
    next[corner_column(fragments[i].low)]++;
  sizes_to_starts(next, columns + 1);
  for (size_t i = 0; i < count; i++) {
    const Fragment fragment = fragments[i];
    uint32_t place = next[corner_column(fragment.low)]++;

    low[place] = fragment.low;
    high[place] = fragment.high;
    entry[place] = fragment.entry;
  }
  for (size_t i = 0; i < PADDING; i++) {
    low[starts[columns] + i] = 1U << 15;
    high[starts[columns] + i] = 0;
  }
  return (Sorted){{starts[columns], low, high, entry, starts}, side};
}

/* Lists the pairs of entries in a batch. One with more lanes goes to the back of the queue, which
 * spares a branch that no processor could predict. */
static size_t list_pairs(const Sorted *probes, const Sorted *targets, const Overlaps *overlaps,
                         size_t count, Pair *pairs)
{
  Overlaps queue[BATCH * LANES + 1];
  size_t listed = 0;

  memcpy(queue, overlaps, count * sizeof *queue);
  for (size_t i = 0; i < count; i++) {
    Overlaps next = queue[i];
    uint32_t a = probes->sorted.entry[next.probe];
    uint32_t b = targets->sorted.entry[next.first + (uint32_t)__builtin_ctz(next.lanes)];

    pairs[listed] = (Pair){a & ~CARRIED, b & ~CARRIED};
    __builtin_prefetch(&probes->side->entries[a & ~CARRIED].bounds.x1);
    __builtin_prefetch(&targets->side->entries[b & ~CARRIED].bounds.x1);
    listed += !(a & b & CARRIED);
    next.lanes &= next.lanes - 1;
    queue[count] = next;
    count += next.lanes != 0;
  }
  return listed;
}

static size_t keep_in_slabs(const BandSide *first, const BandSide *second, Pair *pairs,
                            size_t count)
{
  size_t kept = 0;

  for (size_t i = 0; i < count; i++) {
    Pair pair = pairs[kept] = pairs[i];

    kept += first->slabs ? slab_overlaps(&first->slabs[pair.a], &second->entries[pair.b].bounds)
                         : slab_overlaps(&second->slabs[pair.b], &first->entries[pair.a].bounds);
  }
  return kept;
}

/* Steps are coarse, and wrap, so the boxes have the last word. It turns places into refs. */
static size_t keep_overlapping(const Entry *first, const Entry *second, Pair *pairs, size_t count)
{
  size_t kept = 0;

  for (size_t i = 0; i < count; i++) {
    const Entry *a = &first[pairs[i].a], *b = &second[pairs[i].b];

    pairs[kept] = (Pair){a->ref, b->ref};
    kept += bounds_overlap(&a->bounds, &b->bounds);
  }
  return kept;
}

static bool hand_over(const BandSearch *search, const Sorted *probes, const Sorted *targets,
                      size_t count)
{
  const BroadOptions *options = search->options;
  Pair pairs[BATCH * LANES];

  for (size_t done = 0; done < count; done += BATCH) {
    size_t kept = list_pairs(probes, targets, search->scratch->overlaps.items + done,
                             MIN(count - done, BATCH), pairs);

    if (probes->side->slabs || targets->side->slabs)
      kept = keep_in_slabs(probes->side, targets->side, pairs, kept);
    kept = keep_overlapping(probes->side->entries, targets->side->entries, pairs, kept);
    if (kept > 0 && !options->sink(options->data, pairs, kept, search->thread))
      return false;
  }
  return true;
}

/* Follows the first `count` of the scratch's onward probes to their ends. */
static bool search_onward(const BandSearch *search, const Sorted *probes, const Sorted *targets,
                          size_t count)
{
  BandScratch *scratch = search->scratch;
  Overlaps *found = array_reserve(&scratch->overlaps, BATCH + targets->sorted.count / LANES + 2);
  Scan scan = {&probes->sorted, &targets->sorted, scratch->onward.items,
               scratch->onward.items + count};

  while (scan.next < scan.end)
    if (!hand_over(search, probes, targets,
                   scan_onward(&scan, found, BATCH, search->options->portable)))
      return false;
  return true;
}

static bool search_within(const BandSearch *search, const Sorted *band)
{
  BandScratch *scratch = search->scratch;
  const uint32_t count = band->sorted.count;
  uint32_t *lanes = array_reserve(&scratch->lanes, 2 * (size_t)count + 1), *busy = lanes + count;
  Overlaps *overlaps = array_reserve(&scratch->overlaps, count + 1);
  Pair *onward = array_reserve(&scratch->onward, count + 1);
  size_t busy_count = 0, found = 0, going_on = 0;

  scan_neighbours(&band->sorted, lanes, search->options->portable);
  for (uint32_t i = 0; i < count; i++) {
    busy[busy_count] = i;
    busy_count += lanes[i] != 0;
  }
  for (size_t k = 0; k < busy_count; k++) {
    uint32_t i = busy[k], near = lanes[i] % GOES_ON;

    overlaps[found] = (Overlaps){i, i + 1, near};
    found += near != 0;
    onward[going_on] = (Pair){i, i + 1 + LANES};
    going_on += lanes[i] / GOES_ON;
  }
  return hand_over(search, band, band, found) && search_onward(search, band, band, going_on);
}

/* Each probe meets the targets that start in its columns, but for the first `lead` of those. */
static bool search_between(const BandSearch *search, const Sorted *probes, const Sorted *targets,
                           uint32_t lead)
{
  const SortedBand from = probes->sorted;
  const uint32_t *starts = targets->sorted.starts;
  Pair *onward = array_reserve(&search->scratch->onward, from.count + 1);
  size_t count = 0;

  for (uint32_t i = 0; i < from.count; i++) {
    uint32_t first = starts[corner_column(from.low[i]) + lead];

    onward[count] = (Pair){i, first};
    count += first < starts[corner_column(~from.high[i]) + 1];
  }
  return search_onward(search, probes, targets, count);
}

bool band_search(const BandSearch *search, const BandSide *first, const BandSide *second)
{
  const Sorted a = sort_band(first, search->grid->columns, &search->scratch->sorted[0]);

  if (!second)
    return search_within(search, &a);

  const Sorted b = sort_band(second, search->grid->columns, &search->scratch->sorted[1]);

  /* Each pair is found by whichever of the two starts first, and by the first layer in a tie. */
  return search_between(search, &a, &b, 0) && search_between(search, &b, &a, 1);
}

void band_scratch_clear(BandScratch *scratch)
{
  array_clear(&scratch->sorted[0]);
  array_clear(&scratch->sorted[1]);
  array_clear(&scratch->lanes);
  array_clear(&scratch->onward);
  array_clear(&scratch->overlaps);
}
