/* Copies objects out of a world and into a frame. */
#pragma once

#include "tracker.h"

/* Gives a frame the sprites of the living and of those that died in its tick. `held` is as from
 * view_list(), or NULL for all. */
void sprites_copy(CaromFrame *frame, const EventTracker *tracker, const GArray *held);
