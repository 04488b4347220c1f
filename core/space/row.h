/* One row of the broad phase: sorting its boxes along x, and sweeping them. */
#pragma once

#include "base/array.h"
#include "space/layer.h"
#include "space/scan.h"

/* Set in the ref of a box that began in an earlier row. Two such boxes have met there already. */
#define CARRIED_OVER (UINT32_C(1) << 31)

/* What one thread needs to sweep a row. All zeros is ready. */
typedef struct {
  ARRAY(uint64_t) order, spare;
  ARRAY(uint32_t) columns[2];
  ARRAY(Comparison) comparisons;
  ARRAY(uint8_t) lanes;
  ARRAY(Pair) pairs;
} RowScratch;

typedef struct {
  const BroadOptions *options;
  RowScratch *scratch;
  unsigned thread;
  float grain; /* boxes this close along x need not be put in order */
} RowSweep;

/* Like broad_search(), for one row. Pairs may wait in the scratch until row_flush(). */
bool row_sweep(const RowSweep *sweep, Layer first, const Layer *second);
bool row_flush(const RowSweep *sweep);

void row_scratch_clear(RowScratch *scratch);
