/* Shapes that may touch, but not overlap: where they press on each other, and when they next will.
 *
 * Up to CAROM_GRAZE either way is touching. The first shape is given some thickness if it has none.
 */
#pragma once

#include "geometry/turning.h"

typedef ARRAY(CaromSurface) Surfaces;

/* Appends each place where the two touch or overlap at time 0, or come `margin` nearer to that. */
void surfaces_find(const Approach *approach, double margin, Surfaces *found);

/* The same at the first time of two that turn, with what that adds to their motion. */
void surfaces_find_turning(const Turning *turning, Surfaces *found);

/* When two pieces that are apart at time 0 first touch, on their way to overlapping; or NEVER. */
double surfaces_impact(const Approach *approach);

static inline bool surface_is_corner(const CaromSurface *surface)
{
  return !vec_equal(surface->normals[0], surface->normals[1]);
}

/* The normal of a corner on whose side a motion of the first shape closes slower; or if it closes
 * alike on both, the one between them. */
Vec surface_normal(const CaromSurface *surface, Vec motion);

/* Whether a motion of the first shape would take it deeper than a graze. */
bool surface_opposes(const CaromSurface *surface, Vec motion);
