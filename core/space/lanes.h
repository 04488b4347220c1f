/* Bounds as one short vector. */
#pragma once

#include "base/vector.h"
#include "space/bounds.h"

#include <string.h>

static inline Floats bounds_lanes(const Bounds *bounds)
{
  Floats lanes;

  memcpy(&lanes, bounds, sizeof lanes);
  return lanes;
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
  const Floats one = bounds_lanes(a), other = bounds_lanes(b);

  return !any_lane((Floats){one[0], one[1], other[0], other[1]} >
                   (Floats){other[2], other[3], one[2], one[3]});
}
