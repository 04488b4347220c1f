/* Works out the path that each object took through a tick. */
#pragma once

#include "tracker.h"

/* Sets each sprite's `from` and bends, given the last frame of an earlier tick, or NULL. */
void path_reconstruct(CaromFrame *frame, const CaromFrame *earlier, const EventTracker *tracker);
