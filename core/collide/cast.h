/* Rays and shape casts. They walk the index a few cells at a time, so their cost follows their
 * length, whatever their slant. */
#pragma once

#include "collide/search.h"

/* Appends all that a segment meets, by distance along it and then id. */
void cast_through(Nearby *nearby, const CaromSelector *among, Vec from, Vec to, Finds *finds);

/* The first that a segment meets, other than one object, which may be NO_SLOT. */
CaromCast cast_ray(Nearby *nearby, const CaromSelector *among, Slot except, Vec from, Vec to,
                   uint32_t skip);

/* The first other that an object's shape would meet. */
CaromCast cast_shape(Nearby *nearby, const CaromSelector *among, Slot slot, Vec from, Vec to,
                     uint32_t skip);

static inline CaromCast cast_miss(void)
{
  return (CaromCast){.fraction = 1};
}
