/* Polygons as users write them: checking one, and cutting it into convex pieces. */
#pragma once

#include "base/array.h"
#include "geometry/vec.h"

typedef enum {
  OUTLINE_SOUND,
  OUTLINE_TOO_FEW, /* fewer than three distinct corners */
  OUTLINE_CROSSES, /* it crosses, touches or doubles back on itself */
} OutlineFault;

typedef ARRAY(Vec) Outline;

/* Drops repeated corners and those on a straight run, and winds the rest the positive way. */
OutlineFault outline_tidy(Outline *outline);

/* Hands over convex polygons that together make up a tidy outline. */
void outline_cut(const Outline *outline, void (*take)(const Vec *corners, size_t count, void *data),
                 void *data);

/* Whether a point lies inside an outline or on it; if so, how far from it; if not, -1. */
double outline_clearance(const Outline *outline, Vec point);
