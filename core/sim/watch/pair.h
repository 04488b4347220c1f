/* How near the watched pair comes in each move. */
#pragma once

#include "sim/world.h"

void watch_begin(CaromWorld *world);

/* To call before an object leaves its present path. */
void watch_catch_up(CaromWorld *world, Slot slot);

void watch_end(CaromWorld *world);

/* After the tick, tells the watcher. */
void watch_report(CaromWorld *world);
