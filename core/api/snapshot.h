/* Putting a world in a state that was built elsewhere. */
#pragma once

#include "sim/world.h"

/* A world of the same scenario, with the same limits, which has not started. */
CaromWorld *world_new_like(const CaromWorld *world);

/* Gives a world the state of another, which is between ticks, and is then fit only to be freed. */
void world_swap_states(CaromWorld *world, CaromWorld *other);
