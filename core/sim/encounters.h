/* When each pair began to meet, so that the `chance` of an `admit` rule is drawn once for a
 * meeting. A refused contact has no state of its own to remember a draw in. */
#pragma once

#include "sim/world.h"

/* The first tick of the encounter of two objects, of which the lower slot is first: this tick,
 * unless they met in the last. */
int64_t encounter_since(const CaromWorld *world, Slot a, Slot b);

/* Notes that they have met in this tick. */
void encounter_note(CaromWorld *world, Slot a, Slot b);

/* At the end of a tick: keeps the encounters that were noted in it, and forgets the rest. */
void encounters_turn_over(CaromWorld *world);
