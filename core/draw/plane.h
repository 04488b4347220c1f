/* Arithmetic on points, of the world or of the picture. */
#pragma once

#include <carom/draw.h>
#include <math.h>

#define TURN (2 * G_PI)

static inline CaromVec plus(CaromVec a, CaromVec b)
{
  return (CaromVec){a.x + b.x, a.y + b.y};
}

static inline CaromVec minus(CaromVec a, CaromVec b)
{
  return (CaromVec){a.x - b.x, a.y - b.y};
}

static inline CaromVec along(CaromVec from, CaromVec way, double factor)
{
  return (CaromVec){from.x + way.x * factor, from.y + way.y * factor};
}

static inline CaromVec between(CaromVec from, CaromVec to, double share)
{
  return along(from, minus(to, from), share);
}

static inline CaromVec toward(CaromVec from, double radians, double distance)
{
  return along(from, (CaromVec){cos(radians), sin(radians)}, distance);
}

static inline double length(CaromVec v)
{
  return sqrt(v.x * v.x + v.y * v.y);
}

static inline double cross(CaromVec a, CaromVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double radians_of(double degrees)
{
  return fmod(degrees, 360) * (G_PI / 180);
}

/* The copy of a point that is nearest to `goal` in a world that repeats every `period`, which is
 * zeros if it does not wrap. */
static inline CaromVec nearest_copy(CaromVec point, CaromVec goal, CaromVec period)
{
  if (period.x > 0 && fabs(goal.x - point.x) * 2 > period.x)
    point.x += round((goal.x - point.x) / period.x) * period.x;
  if (period.y > 0 && fabs(goal.y - point.y) * 2 > period.y)
    point.y += round((goal.y - point.y) / period.y) * period.y;
  return point;
}
