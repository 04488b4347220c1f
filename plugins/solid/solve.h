/* Following some bodies through the rest of the move, together, from one instant to the next. */
#pragma once

#include "body.h"

typedef LIST(Body *) Bodies;

typedef struct {
  double time;
  Body *body;
} Event;

/* Room to work in, which can be used again. All zeros is ready. */
typedef struct {
  Bodies queued, round, visited;
  LIST(Event) events; /* a heap */
} Schedule;

/* The bodies must have begun, and have their links to each other. */
void solve(Solver *solver, Schedule *schedule, Body *bodies, size_t count);
