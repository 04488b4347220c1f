/* The narrow phase: the exact test of objects that are near each other. */
#pragma once

#include "collide/move.h"
#include "geometry/approach.h"

/* When two objects first come `within`, from now to the end of the move. */
Meeting narrow_meet(const Move *move, Slot a, Slot b, double within);

typedef struct {
  uint32_t range; /* to note in each contact */
  double within;
  bool portable;
} NarrowOptions;

/* Appends the contacts among pairs of slots, the lower first, in the same order, with their times
 * and perhaps IS_HELD. It is now time 0, or with no sweep time 1. Any threads may do this at once.
 */
void narrow_test(const Move *move, const NarrowOptions *options, const Pair *pairs, size_t count,
                 Contacts *found);

/* The time that lies a fraction of the way from now to the end of the move. */
static inline double time_ahead(const Move *move, double fraction)
{
  double now = move->time;

  return fraction == NEVER ? NEVER : lesser(now + fraction * (1 - now), 1);
}
