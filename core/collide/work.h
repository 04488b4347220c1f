/* Counts of the work that a world has done. No result depends on them. */
#pragma once

#include <carom/world.h>

enum { WORK_KINDS = CAROM_WORK_FILTERS_TRIED + 1 };

typedef struct {
  uint64_t done[WORK_KINDS]; /* by CaromWork */
} Work;
