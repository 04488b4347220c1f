/* Chipmunk as a rigid-body engine: dynamic bodies, ten iterations, and the index that suits it. */
#pragma once

#include "workload.h"

/* Bodies that do not turn, and are each given a velocity before every step. */
typedef struct {
  const GArray *movers; /* of CaromVec: their centres */
  const GArray *tiles;  /* likewise, or NULL */
  double size;          /* of a mover: its width */
  double tile_size;
  bool round;
  double gravity;
  CaromVec (*steer)(unsigned mover, CaromVec at, CaromVec velocity);
  unsigned ticks;
  unsigned trial_ticks; /* enough to tell which index is the fastest */
} Rigid;

typedef struct {
  double seconds;
  char index[32];             /* in words */
  GArray *before_last, *last; /* of CaromVec: the movers after those ticks */
} RigidRun;

/* Tries the tree, and the spatial hash at each cell size, and runs it with the fastest. */
RigidRun rigid_run_best(const Rigid *scene);

void rigid_run_clear(RigidRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RigidRun, rigid_run_clear)
