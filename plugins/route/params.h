/* The parameters of `route`, and its state for a subject. */
#pragma once

#include <carom/plugin.h>

enum { STOP, LOOP, REVERSE, DIE };
enum { NO_PATROL, LEFT, RIGHT };

typedef struct {
  CaromAmount speed;
  CaromList points;
  int32_t then;
  bool face, mirror;
  CaromVec march; /* the least and the greatest x */
  double drop, hurry;
  int32_t patrol;
  const CaromSelector *ground;
} Params;

typedef struct {
  uint64_t passed; /* how many waypoints, on all its laps; on patrol, how many turns */

  /* Its latest step, if nothing slows it, and the tick of that if it comes to a waypoint. */
  int64_t tick;
  double distance;
  CaromVec step;
} Walker;
