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

/* Multiplies all of an object's next move. */
void travel_slow(CaromWorld *world, Slot slot, double pace);

/* Changes the motion of an object's present leg, and of each later one by as much. */
void travel_set_motion(CaromWorld *world, Slot slot, Vec before, Vec motion);

/* Gives an object a path for the running rule. The legs must be sound. */
void travel_set_path(CaromWorld *world, Slot slot, const CaromLeg *legs, size_t count);

/* Puts an object back on the motions that it had before hooks that can reroute it had their say. */
void travel_resume_wanted(CaromWorld *world, Slot slot);

/* Gives a part the path of its topmost parent, moved by an offset, and with some arms on the end.
 */
void travel_follow(CaromWorld *world, Slot slot, Slot root, Vec offset, const Arm *arms,
                   uint32_t arm_count);

/* Takes an object on to its next leg, which is due, and returns that. */
Bend travel_bend(CaromWorld *world, Slot slot);

/* Sets the velocity, and the leg for the rest of this move, which must pass where it is now. */
void travel_deflect(CaromWorld *world, Slot slot, Vec velocity, Leg leg);

/* Leaves a dying object where it is. */
void travel_halt(CaromWorld *world, Slot slot);
