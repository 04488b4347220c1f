/* Following waypoints. */
#pragma once

#include "params.h"

/* From `tick`: sets the subject's velocity to its next step. */
void waypoints_walk(CaromCall *call);

/* The `move` hook: takes each walker round the corners in its step. */
void waypoints_move(CaromCall *call);
