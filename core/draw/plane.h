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

/* The cosine and sine of an angle, exact for a right angle that was kept as a float. */
static inline CaromVec turn_of(double radians)
{
  if (radians == 0)
    return (CaromVec){1, 0};

  CaromVec turn = {cos(radians), sin(radians)};

  return fabs(turn.x * turn.y) < 1e-6 ? (CaromVec){round(turn.x), round(turn.y)} : turn;
}

static inline CaromVec turned(CaromVec point, CaromVec turn)
{
  return (CaromVec){point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

/* Rounds two workings of one number alike. Halves are common, so the tie lies a little off them. */
static inline double round_alike(double number)
{
  return floor(number + 0.5 + 1 / (G_PI * 100));
}

typedef struct {
  CaromVec low, high;
} Box;

#define NO_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline Box box_about(CaromVec centre, double reach)
{
  return (Box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline Box box_union(Box a, Box b)
{
  return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
               {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static inline bool box_holds(Box outer, Box inner)
{
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
         outer.high.y >= inner.high.y;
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
