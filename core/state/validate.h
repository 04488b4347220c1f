/* Checking that a state's records agree with each other. */
#pragma once

#include "rules/matrix.h"
#include "state/state.h"

/* The build sets this for debugging and under the sanitizers. */
#ifndef VALIDATE_EACH_TICK
#define VALIDATE_EACH_TICK false
#endif

/* The first thing that is wrong with a state between ticks, or NULL. Free it with g_free(). */
char *state_fault(const State *state, Matrix *matrix);
