/* The little arithmetic of vectors that this plugin needs. */
#pragma once

#include <carom/plugin.h>
#include <math.h>

typedef CaromVec Vec;

#define ZERO ((Vec){0, 0})

static inline Vec plus(Vec a, double times, Vec b)
{
  return (Vec){a.x + times * b.x, a.y + times * b.y};
}

static inline Vec minus(Vec a, Vec b)
{
  return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec scaled(Vec v, double times)
{
  return plus(ZERO, times, v);
}

static inline double dot(Vec a, Vec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double cross(Vec a, Vec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double length_of(Vec v)
{
  return sqrt(dot(v, v));
}

/* A quarter turn clockwise, which takes up to right. */
static inline Vec turned(Vec v)
{
  return (Vec){-v.y, v.x};
}

static inline bool same(Vec a, Vec b)
{
  return a.x == b.x && a.y == b.y;
}

static inline double lesser(double a, double b)
{
  return a < b ? a : b;
}

static inline double greater(double a, double b)
{
  return a > b ? a : b;
}

/* Speeds that differ by less than this, near a motion of this size, differ only by rounding. */
static inline double rounding_of(Vec motion)
{
  return 1e-12 * (1 + fabs(motion.x) + fabs(motion.y));
}

static inline bool alike(Vec a, Vec b)
{
  return fabs(a.x - b.x) + fabs(a.y - b.y) <= rounding_of(a) / 4;
}
