/* Places and boxes in a world whose edges wrap. */
#pragma once

#include "geometry/vec.h"

static inline double wrap_number(double x, double period)
{
  if (x >= 0 && x < period)
    return x;
  x = fmod(x, period);
  x += x < 0 ? period : 0;
  return x < period ? x : 0; /* the sum can round up to the period itself */
}

/* The same place, in [0, period). A period of zeros is a world that does not wrap. */
static inline Vec wrap_point(Vec point, Vec period)
{
  return period.x > 0 ? (Vec){wrap_number(point.x, period.x), wrap_number(point.y, period.y)}
                      : point;
}

/* A box as up to four, the first with its low corner in the world and the rest a period before it.
 * Two boxes overlap in a wrapped world just if some of their images overlap in the plane. */
static inline unsigned wrap_box(Box box, Vec period, Box images[4])
{
  unsigned count = 1;

  if (period.x == 0) {
    images[0] = box;
    return count;
  }
  box = box_grow(box, (period.x + period.y + fabs(box.low.x) + fabs(box.low.y)) * 0x1p-49);

  Vec low = wrap_point(box.low, period), size = vec_min(vec_sub(box.high, box.low), period);

  images[0] = (Box){low, vec_add(low, size)};
  if (images[0].high.x >= period.x)
    images[count++] = box_shift(images[0], (Vec){-period.x, 0});
  if (images[0].high.y >= period.y)
    for (unsigned i = 0, before = count; i < before; i++)
      images[count++] = box_shift(images[i], (Vec){0, -period.y});
  return count;
}
