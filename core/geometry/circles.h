/* Sweeping pairs of circles many at a time, in columns that the compiler turns into vector code. */
#pragma once

#include "geometry/vec.h"

enum { CIRCLE_PAIRS = 128 };

typedef struct {
  /* As for circle_entry(). */
  double x[CIRCLE_PAIRS], y[CIRCLE_PAIRS];
  double travel_x[CIRCLE_PAIRS], travel_y[CIRCLE_PAIRS];
  double reach[CIRCLE_PAIRS];

  double time[CIRCLE_PAIRS];
} CirclePairs;

/* Fills in the first `count` times. */
void circles_sweep(CirclePairs *pairs, size_t count, bool portable);
