/* Spawning what a scenario lists. */
#pragma once

#include "sim/world.h"

/* Spawns the objects of an entry, which is the nth of `objects`, from 0, counting on through the
 * script. */
void spawn_entry(CaromWorld *world, const Placement *placement, size_t entry);

/* Spawns all of `objects`, and commits. */
void spawn_first_objects(CaromWorld *world);
