/* The Move step: setting objects on their way, changing their paths, and bringing them to its end.
 */
#pragma once

#include "sim/world.h"

/* Turns the spinners, and sets everything on its way at time 0. */
void travel_begin(CaromWorld *world);

/* Puts everything where it has got to at time 1. */
void travel_finish(CaromWorld *world);

/* Adds to an object's next move, or aims that at a point. False if it would pass the limit. */
bool travel_push(CaromWorld *world, Slot slot, Vec by);
void travel_aim(CaromWorld *world, Slot slot, Vec target);

/* Sets the velocity, and the leg for the rest of this move, which must pass where it is now. */
void travel_deflect(CaromWorld *world, Slot slot, Vec velocity, Leg leg);

/* Leaves a dying object where it is. */
void travel_halt(CaromWorld *world, Slot slot);
