/* Chipmunk at its best: kinematic sensors in a spatial hash, filtered, with a handler that counts.
 */
#pragma once

#include "workload.h"

/* The fastest cell size for these circles, by trial. */
double peer_best_cell(const GArray *circles);

Timing peer_time(const GArray *circles, double cell, unsigned ticks);
