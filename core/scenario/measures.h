/* What a scenario measures. */
#pragma once

#include "formula/formula.h"

#include <carom/measure.h>

enum { MAX_MEASURES = 1000 };

/* The name of the column that stands before the measures in a series. */
#define TIME_NAME "tick"

typedef struct {
  CaromMeasureInfo info;
  Formula formula;

  /* For each term, its prop or counter if the rest of the scenario does not name that, or NULL.
   * Adding it to the scenario's names would change the hash of a run that makes it. */
  const char *const *late_names;
} Measure;

typedef struct Measures {
  const Measure *listed; /* under `measure` */
  size_t count;

  /* If there are none: for each type, from 1, what a counter of the same name is measured as. */
  const char *const *counter_titles;
} Measures;
