/* The middle of a tick: Find, Part and Meet. */
#pragma once

#include "world/world.h"

/* Plays out a move that has begun, up to its last contact or bounce. */
void meet_all(CaromWorld *world);
