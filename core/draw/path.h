/* Works out the path that each object took through a tick. */
#pragma once

#include "tracker.h"

/* Sets each sprite's `from` and bends, given the frame of the tick before, or NULL. */
void path_reconstruct(CaromFrame *frame, const CaromFrame *before, const EventTracker *tracker);
