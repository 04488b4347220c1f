/* The Meet step: taking contacts and bounces in order of time. */
#pragma once

#include "sim/world.h"

/* Before contacts are found: queues the bends, and the bounces off the world's edges, or with no
 * sweep takes them.
 */
void meet_prepare(CaromWorld *world);

/* Plays out the move, up to its last contact or bounce. */
void meet_contacts(CaromWorld *world);
