/* Choosing the object that a subject of `steer` heeds. */
#pragma once

#include <carom/plugin.h>

/* Up to this many targets are listed once a tick, which spares most subjects a search. */
enum { FEW = 8 };

typedef struct {
  const CaromSelector *toward, *away, *blocked_by;
  CaromAmount speed;
  double range, turn, wander, recovery;
  bool face, mirror;
} Params;

typedef struct {
  CaromId id;
  CaromVec at;
  double radius; /* no part of it is further from its centre */
  int64_t feared;
} Target;

/* The rule's state. */
typedef struct {
  uint64_t count; /* above FEW, none is listed */
  int64_t wraps;
  Target items[FEW];
} Targets;

/* The target that a subject heeds. */
typedef struct {
  CaromId id;    /* 0 for none */
  CaromVec way;  /* to its centre */
  double length; /* of that */
  bool feared;
} Sighting;

/* Lists the rule's targets for this tick, if they are few. */
void target_list(CaromCall *call);

/* Finds the nearest target in range that the subject can see; of two as near, a feared one. */
void target_choose(CaromCall *call, Sighting *chosen);

static inline double dot(CaromVec a, CaromVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static inline double most(double a, double b)
{
  return a > b ? a : b;
}
