/* Calling the hooks that shape the move, each with all its movers at once. */
#pragma once

#include "sim/world.h"

/* Runs every `move` hook, once the move has begun. */
void movers_plan(CaromWorld *world);

/* Runs `reroute` for whom the objects in Move.deflected may affect, and adds those to that list. */
void movers_reroute(CaromWorld *world);

void movers_clear(Movers *movers);
