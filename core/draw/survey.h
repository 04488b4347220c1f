/* What a camera needs to know of a whole world, found once so that no frame need hold it all. */
#pragma once

#include "plane.h"

typedef struct {
  bool done;
  Box level;      /* the world if it has a size, or else the least box around its objects */
  bool has_level; /* false if it has neither */
  double typical; /* the geometric mean of the objects' radii, or 0 */
} Survey;

/* Reads every object. */
Survey survey_of(const CaromWorld *world);
