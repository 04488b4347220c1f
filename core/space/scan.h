/* The innermost loop of the broad phase: each box of a row against those just after it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 8 };

/* A row's boxes in columns, by key. LANES boxes that overlap nothing follow the last. */
typedef struct {
  size_t count;
  float *x0, *y0, *x1, *y1;
  int32_t *key, *last_key; /* x0 and x1, in steps of the row's grain */
  uint32_t *ref;
} SortedRow;

/* A probe, and the first of LANES targets that it was compared with. */
typedef struct {
  uint32_t probe, first;
} Comparison;

typedef struct {
  const SortedRow *probes, *targets; /* they may be one row */
  int32_t lead;                      /* if not, how far past a probe's key its targets begin */
  size_t probe, target;              /* where to go on from */

  /* Each comparison made, and a bit for each of its targets that the probe overlaps. Writing them
   * all, hit or miss, spares the loop a branch that no processor could predict. */
  Comparison *comparisons;
  uint8_t *lanes;
} Scan;

/* Goes on until the probes run out or `enough` comparisons are made, and returns how many were.
 * There must be room for one more for each LANES targets, and two to spare. */
size_t scan_row(Scan *scan, size_t enough, bool portable);
