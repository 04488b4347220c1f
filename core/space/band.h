/* One band of the broad phase: sorting its fragments by column, and finding their pairs. */
#pragma once

#include "space/scan.h"

/* What one thread needs to search a band. All zeros is ready. */
typedef struct {
  Fragments sorted[2], by_kind[2];
  Places columns[2], lanes;
  ARRAY(Pair) onward;
  ARRAY(Overlaps) overlaps;
} BandScratch;

/* One layer's part in a band. */
typedef struct {
  const Fragment *fragments;
  size_t count;
  const Entry *entries;
  const Slab *slabs; /* one for each entry, or NULL */
} BandSide;

typedef struct {
  const BroadOptions *options;
  const Grid *grid;
  BandScratch *scratch;
  unsigned thread;
} BandSearch;

/* Like broad_search(), for one band. */
bool band_search(const BandSearch *search, const BandSide *first, const BandSide *second);

void band_scratch_clear(BandScratch *scratch);
