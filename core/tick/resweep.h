/* Sweeping again after a deflection, and queueing the impacts that it finds. */
#pragma once

#include "sim/world.h"

/* Sweeps the rest of the path of each object that has been deflected since the last call. */
void resweep_deflected(CaromWorld *world);

/* After a touching pair's rules have run, books the next meeting of other parts of them. */
void resweep_pair(CaromWorld *world, uint32_t index);

/* After an object has gone on to a new leg, books the next meeting with each that it has met. */
void resweep_bent(CaromWorld *world, Slot slot);
