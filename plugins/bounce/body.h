/* What the parts of `bounce` share. */
#pragma once

#include <carom/plugin.h>

/* Closing slower than this is the rounding error of an earlier bounce. */
#define STILL 1e-9

typedef struct {
  double restitution, rest, steer, max_speed;
} Params;

typedef struct {
  CaromId id;
  double give;       /* 1 / mass, and so 0 for the immovable */
  double pace;       /* the share of its velocity that slowing leaves it */
  CaromVec motion;   /* along its present path */
  CaromVec velocity; /* what an impulse works on */
  CaromVec turn;     /* what turning adds to both where it is touched; no impulse changes that */
} Body;

static inline double dot(CaromVec a, CaromVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static inline CaromVec scaled(double times, CaromVec a)
{
  return (CaromVec){times * a.x, times * a.y};
}

static inline double closing_speed(CaromVec first, CaromVec second, CaromVec normal)
{
  return dot(plus(first, -1, second), normal);
}
