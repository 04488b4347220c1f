/* What changes to one object and to many have in common. */
#pragma once

#include "sim/world.h"

/* Why a change is refused. */
#define CHANGE_WHILE_BUSY "a world cannot be changed from its own hooks or listeners"
#define CHANGE_OF_PART "a part moves with its parent, so move that, or set it free"
#define CHANGE_BAD_POINT "x or y is NaN, or past the limit of 1e12"
#define CHANGE_BAD_NUMBER "the number is NaN or infinite"

/* Commits a change. False if the run has stopped. */
bool change_conclude(CaromWorld *world);
