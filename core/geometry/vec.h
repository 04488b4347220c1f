/* Points and boxes. */
#pragma once

#include <carom/plugin.h>
#include <math.h>

/* The largest position, size or speed. */
#define MAX_MAGNITUDE 1e12

typedef CaromVec Vec;

typedef CaromBox Box;

/* Unlike fmin() and fmax(), these are one instruction. No NaN gets this far. */
static inline double lesser(double a, double b)
{
  return a < b ? a : b;
}

static inline double greater(double a, double b)
{
  return a > b ? a : b;
}

static inline Vec vec_add(Vec a, Vec b)
{
  return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
  return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
  return (Vec){v.x * factor, v.y * factor};
}

static inline Vec vec_along(Vec from, Vec way, double factor)
{
  return vec_add(from, vec_scale(way, factor));
}

static inline Vec vec_min(Vec a, Vec b)
{
  return (Vec){lesser(a.x, b.x), lesser(a.y, b.y)};
}

static inline Vec vec_max(Vec a, Vec b)
{
  return (Vec){greater(a.x, b.x), greater(a.y, b.y)};
}

static inline double vec_dot(Vec a, Vec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec v)
{
  return sqrt(vec_dot(v, v));
}

static inline bool vec_equal(Vec a, Vec b)
{
  return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(Vec v)
{
  return v.x == 0 && v.y == 0;
}

/* Turns and scales `v` as `turn` does the unit vector along x. */
static inline Vec vec_turn(Vec v, Vec turn)
{
  return (Vec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/* How far along a segment, from 0 to 1, it comes nearest to a point. */
static inline double segment_nearest(Vec point, Vec start, Vec way)
{
  double along = vec_dot(vec_sub(point, start), way), whole = vec_dot(way, way);

  return along <= 0 ? 0 : along >= whole ? 1 : along / whole;
}

/* The shortest way from a segment to a point. */
static inline Vec vec_from_segment(Vec point, Vec start, Vec way)
{
  return vec_sub(point, vec_along(start, way, segment_nearest(point, start, way)));
}

static inline Box box_between(Vec a, Vec b)
{
  return (Box){vec_min(a, b), vec_max(a, b)};
}

static inline Box box_join(Box a, Box b)
{
  return (Box){vec_min(a.low, b.low), vec_max(a.high, b.high)};
}

static inline Box box_grow(Box box, double by)
{
  return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

/* All that `b` covers as its origin moves over `a`. */
static inline Box box_sum(Box a, Box b)
{
  return (Box){vec_add(a.low, b.low), vec_add(a.high, b.high)};
}

static inline Box box_shift(Box box, Vec by)
{
  return (Box){vec_add(box.low, by), vec_add(box.high, by)};
}

static inline bool box_holds(Box outer, Box inner)
{
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && inner.high.x <= outer.high.x &&
         inner.high.y <= outer.high.y;
}

static inline bool box_overlaps(Box a, Box b)
{
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline bool is_in_range(double number)
{
  return fabs(number) <= MAX_MAGNITUDE;
}

static inline bool vec_is_in_range(Vec v)
{
  return is_in_range(v.x) && is_in_range(v.y);
}
