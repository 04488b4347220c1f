/* The ways in which a body changes its place at once. */
#pragma once

#include "body.h"

/* Whether it has begun the move inside something solid. */
bool jump_is_inside(Solver *solver, Body *body);

/* Takes such a body out by the shortest clear way, unless it is being crushed. */
void jump_out(Solver *solver, Body *body);

/* A surface that turns curves into a body that goes straight. This takes the body back out of it,
 * and says whether it had to. */
bool jump_off_turns(Solver *solver, Body *body);

/* Lifts a body on to a ledge that is in its way, if it can. Its response is then out of date. */
bool jump_up(Solver *solver, Body *body);

/* At the end of the move, the way down to ground that has fallen away from under it; or zeros. */
Vec jump_find_drop(Solver *solver, Body *body);

/* Takes it that way. */
void jump_down(Solver *solver, Body *body, Vec drop);
