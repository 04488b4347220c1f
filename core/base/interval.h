/* A closed range of numbers. */
#pragma once

#include <stdbool.h>

typedef struct {
  double min, max; /* both inside; either may be infinite */
} Interval;

static inline bool interval_has(Interval interval, double value)
{
  return value >= interval.min && value <= interval.max;
}
