/* Choosing a target, and the way to fire at it. */
#pragma once

#include "params.h"

/* The first blocker on a line from the subject's centre. */
CaromCast aim_look(CaromCall *call, CaromVec along);

/* The nearest target in range and in sight, bar its own family, children and team; or 0. */
CaromId aim_nearest_foe(CaromCall *call);

/* The angle at which to fire at a target. */
double aim_bearing(CaromCall *call, CaromId target);
