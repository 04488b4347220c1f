#pragma once

#include "plane.h"

#define LEAST_ZOOM 1e-15
#define MOST_ZOOM 1e9

/* The nearest zoom to a caller's that can be painted. */
static inline double valid_zoom(double zoom)
{
  return zoom > LEAST_ZOOM ? MIN(zoom, MOST_ZOOM) : LEAST_ZOOM;
}
