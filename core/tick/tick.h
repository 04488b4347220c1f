/* Playing a world. */
#pragma once

#include "sim/world.h"

/* Gives each rule its zeroed state and its random stream. */
void tick_start_rules(CaromWorld *world);

/* Starts the rules, and adds the first objects. */
void tick_zero(CaromWorld *world);

/* Plays the next tick, or as much of it as comes before the run is stopped. */
void tick_play(CaromWorld *world);
