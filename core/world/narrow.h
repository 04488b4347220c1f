/* The narrow phase: the exact test of objects that are near each other. */
#pragma once

#include "geometry/approach.h"
#include "world/world.h"

/* When two objects first come `within`, from now to the end of the move. */
Meeting narrow_meet(const CaromWorld *world, Slot a, Slot b, double within);

/* Appends the contacts among pairs of slots, the lower first, with their times and perhaps IS_HELD.
 * It is now time 0, or with no sweep time 1. Any threads may do this at once. */
void narrow_test(const CaromWorld *world, uint32_t range, const Pair *pairs, size_t count,
                 Contacts *found);

/* The time that lies a fraction of the way from now to the end of the move. */
static inline double time_ahead(const CaromWorld *world, double fraction)
{
  double now = world->move.time;

  return fraction == NEVER ? NEVER : lesser(now + fraction * (1 - now), 1);
}
