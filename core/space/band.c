#include "space/band.h"

#include "base/sort.h"
#include "space/deal.h"
#include "space/lanes.h"

enum {
  BATCH = 256,
  PADDING = LANES + 1,
  CROWDED = 8 * MAX_BAND_COLUMNS, /* fragments in a band */
  KINDS = 4,                      /* of fragment, by the ways in which it is carried */
};

/* A layer's part in a band, sorted. */
typedef struct {
  SortedBand sorted;
  const Fragment *fragments;
  const BandSide *side;
} Sorted;

static ALWAYS_INLINE void split_corners(const Fragment *restrict fragments, size_t count,
                                        uint32_t *restrict low, uint32_t *restrict high)
{
  for (size_t i = 0; i < count; i++) {
    low[i] = fragments[i].low;
    high[i] = fragments[i].high;
  }
}

WIDE static void split_corners_wide(const Fragment *fragments, size_t count, uint32_t *low,
                                    uint32_t *high)
{
  size_t i = 0;

#ifdef HAVE_AVX2
  for (; i + 8 <= count; i += 8) {
    Eight eight;

    for (size_t k = 0; k < 4; k++)
      eight.lanes[k] =
          _mm256_loadu2_m128((const void *)&fragments[i + k + 4], (const void *)&fragments[i + k]);
    eight = eight_transposed(eight);
    _mm256_storeu_ps((void *)(low + i), eight.lanes[0]);
    _mm256_storeu_ps((void *)(high + i), eight.lanes[1]);
  }
#endif
  split_corners(fragments + i, count - i, low + i, high + i);
}

/* A counting sort. Blank fragments are in a column past the last, and so are left off the end. */
static Sorted sort_band(const BandSearch *search, const BandSide *side, unsigned which)
{
  const Fragment *fragments = side->fragments;
  const size_t count = side->count, room = count + PADDING, columns = search->grid->columns;
  Fragment *sorted = array_reserve(&search->scratch->sorted[which], count);
  uint32_t *low = array_reserve(&search->scratch->columns[which], 2 * room + columns + 1);
  uint32_t *high = low + room, *starts = high + room, *ranks = low;

  memset(starts, 0, (columns + 1) * sizeof *starts);
  deal_count(fragments, count, BY_COLUMN, starts, ranks);
  sizes_to_starts(starts, columns + 1);
  deal_out(fragments, count, BY_COLUMN, starts, ranks, sorted);

  const uint32_t kept = starts[columns];

  if (can_go_wide(search->options->portable))
    split_corners_wide(sorted, kept, low, high);
  else
    split_corners(sorted, kept, low, high);
  for (size_t i = 0; i < PADDING; i++) {
    low[kept + i] = 1U << 15;
    high[kept + i] = 0;
  }
  return (Sorted){{kept, low, high, starts}, sorted, side};
}

/* Lists the pairs of entries in a batch. One with more lanes goes to the back of the queue, which
 * spares a branch that no processor could predict. */
static size_t list_pairs(const Sorted *probes, const Sorted *targets, const Overlaps *overlaps,
                         size_t count, Pair *pairs)
{
  const Fragment *first = probes->fragments, *second = targets->fragments;
  const Entry *first_entries = probes->side->entries, *second_entries = targets->side->entries;
  Overlaps queue[BATCH * LANES + 1], *back = queue;
  Pair *listed = pairs;

  for (const Overlaps *next = overlaps, *end = next + count, *front = queue; next < end;
       next = front, front = end = back) {
    for (; next < end; next++) {
      const uint32_t probe = next->probe, from = next->first, lanes = next->lanes;
      const uint32_t a = first[probe].entry,
                     b = second[from + (uint32_t)__builtin_ctz(lanes)].entry;

      *listed = (Pair){a & ~CARRIED, b & ~CARRIED};
      __builtin_prefetch(&first_entries[a & ~CARRIED].bounds.x1);
      __builtin_prefetch(&second_entries[b & ~CARRIED].bounds.x1);
      listed += !(a & b & CARRIED);
      *back = (Overlaps){probe, from, lanes & (lanes - 1)};
      back += (lanes & (lanes - 1)) != 0;
    }
  }
  return (size_t)(listed - pairs);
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
  size_t found = 0, going_on = 0;

  scan_neighbours(&band->sorted, lanes, search->options->portable);
  for (size_t k = 0, busy_count = list_nonzero(lanes, count, busy); k < busy_count; k++) {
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

static bool search_sides(const BandSearch *search, const BandSide *first, const BandSide *second)
{
  const Sorted a = sort_band(search, first, 0);

  if (!second)
    return search_within(search, &a);

  const Sorted b = sort_band(search, second, 1);

  /* Each pair is found by whichever of the two starts first, and by the first layer in a tie. */
  return search_between(search, &a, &b, 0) && search_between(search, &b, &a, 1);
}

static void split_by_kind(const BandSide *side, Fragments *room, BandSide kinds[KINDS])
{
  Fragment *next = array_reserve(room, side->count);

  for (uint32_t kind = 0; kind < KINDS; kind++) {
    kinds[kind] = (BandSide){next, 0, side->entries, side->slabs};
    for (size_t i = 0; i < side->count; i++)
      if (side->fragments[i].entry / CARRIED_ALONG == kind)
        next[kinds[kind].count++] = side->fragments[i];
    next += kinds[kind].count;
  }
}

/* Never compares two that are carried the same way. A pile has so many such pairs that to list and
 * drop them could take hours, with no contact to count against the limit. */
static bool search_by_kinds(const BandSearch *search, const BandSide *first, const BandSide *second)
{
  BandSide kinds[2][KINDS];
  const BandSide *ours = kinds[0], *theirs = kinds[second != NULL];

  split_by_kind(first, &search->scratch->by_kind[0], kinds[0]);
  if (second)
    split_by_kind(second, &search->scratch->by_kind[1], kinds[1]);
  for (unsigned a = 0; a < KINDS; a++)
    for (unsigned b = second ? 0 : a; b < KINDS; b++)
      if (!(a & b) && ours[a].count > 0 && theirs[b].count > 0 &&
          !search_sides(search, &ours[a], &ours[a] == &theirs[b] ? NULL : &theirs[b]))
        return false;
  return true;
}

bool band_search(const BandSearch *search, const BandSide *first, const BandSide *second)
{
  const size_t count = first->count + (second ? second->count : 0);

  return (count > CROWDED ? search_by_kinds : search_sides)(search, first, second);
}

void band_scratch_clear(BandScratch *scratch)
{
  for (unsigned which = 0; which < 2; which++) {
    array_clear(&scratch->sorted[which]);
    array_clear(&scratch->by_kind[which]);
    array_clear(&scratch->columns[which]);
  }
  array_clear(&scratch->lanes);
  array_clear(&scratch->onward);
  array_clear(&scratch->overlaps);
}
