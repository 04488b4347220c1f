/* Boxes in single precision, for ruling pairs out quickly. They are always rounded outward. */
#pragma once

#include "geometry/vec.h"

typedef struct {
  float x0, y0, x1, y1;
} Bounds;

/* A box, and what it stands for. */
typedef struct {
  Bounds bounds;
  uint32_t ref;
} Entry;

/* A `ref` is below 2^31. An entry with this one is passed over. */
#define NO_REF UINT32_MAX

typedef struct {
  uint32_t a, b;
} Pair;

/* Growing by a few units in the last place costs less than rounding exactly. */
static inline Bounds bounds_of(Box box)
{
  const float ulps = 0x1p-22F;
  float x0 = (float)box.low.x, y0 = (float)box.low.y;
  float x1 = (float)box.high.x, y1 = (float)box.high.y;

  return (Bounds){x0 + fabsf(x0) * -ulps, y0 + fabsf(y0) * -ulps, x1 + fabsf(x1) * ulps,
                  y1 + fabsf(y1) * ulps};
}

/* The same, rounded inward. */
static inline Bounds bounds_within(Box box)
{
  Bounds flipped = bounds_of((Box){box.high, box.low});

  return (Bounds){flipped.x1, flipped.y1, flipped.x0, flipped.y0};
}

static inline Box bounds_box(Bounds bounds)
{
  return (Box){{bounds.x0, bounds.y0}, {bounds.x1, bounds.y1}};
}
