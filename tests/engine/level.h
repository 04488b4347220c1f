/* Random closed levels with movers of every shape, each of which can be written in several ways
 * that should play alike. */
#pragma once

#include <carom/carom.h>

enum { LEVEL_SIDE = 12, LEVEL_CELL = 16, LEVEL_MOVERS = 7, LEVEL_TICKS = 60 };

typedef struct {
  uint32_t seed;
  bool is_mutual;   /* the movers are solid to each other, and on odd seeds push */
  bool has_pistons; /* which shove, carry and crush */

  bool is_merged; /* runs of tiles are one box */
  bool is_mirrored, is_reversed;
} Level;

/* The movers are named m0, m1, ... The room runs from 0 to LEVEL_SIDE cells each way, and its walls
 * are thin. Half of the seeds give a side view, and half keep to whole numbers. */
CaromWorld *level_start(Level level);

/* A mover's id. */
CaromId level_mover(const CaromWorld *world, int mover);
