/* The innermost loops of the broad phase: fragments of a band against those just after them. */
#pragma once

#include "space/grid.h"

enum { LANES = 8 };

/* A band's fragments by column. More than LANES that overlap nothing follow the last. */
typedef struct {
  uint32_t count;
  uint32_t *low, *high;
  uint32_t *starts; /* the first of each column, and then the count */
} SortedBand;

/* A probe, and a bit for each that it overlaps of the LANES targets from `first`. */
typedef struct {
  uint32_t probe, first, lanes;
} Overlaps;

/* Set beside a fragment's lanes if it may overlap later ones too. */
enum { GOES_ON = 1 << LANES };

/* Fills in each fragment's lanes, for the LANES that follow it. */
void scan_neighbours(const SortedBand *band, uint32_t *lanes, bool portable);

/* Probes, each with the first target that it is still to be compared with. */
typedef struct {
  const SortedBand *probes, *targets;
  const Pair *next, *end;
} Scan;

/* Goes on until the probes run out or `enough` are found, and returns how many were. There must be
 * room for one more for each LANES targets, and two to spare. */
size_t scan_onward(Scan *scan, Overlaps *found, size_t enough, bool portable);
