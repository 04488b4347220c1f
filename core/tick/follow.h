/* Taking parts along with their parents through the move. */
#pragma once

#include "sim/world.h"

/* Gives every part the path that its parent now has, and its own swing. */
void follow_all(CaromWorld *world);

/* The same for the parts of those in Move.deflected, which join that list. */
void follow_deflected(CaromWorld *world);

/* After the move, turns each joint by its spin and orbit, and puts its part where that says. */
void follow_finish(CaromWorld *world);
