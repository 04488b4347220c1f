/* Choosing a target, and the way to fire at it. */
#pragma once

#include "params.h"

/* The first blocker on a line from the subject's centre. */
CaromCast aim_look(CaromCall *call, CaromVec along);

/* Sets the angle at which to fire, unless that is straight ahead: along the stick, toward the
 * pointer, or at the nearest target in range and in sight, bar its own family, children and team.
 * False if there is nothing to fire at, and if it `is_loaded` it has then declined. */
bool aim_choose(CaromCall *call, bool is_loaded, double *bearing);
