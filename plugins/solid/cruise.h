/* The commonest moves, which need no solver. */
#pragma once

#include "body.h"

/* For a mover with no other near: true if it touches nothing, or goes on along the flat floor or
 * wall that it pressed on in its last move. It then sets the record, and `leg` if that is not 0.
 * The solver would give the same. */
bool cruise(CaromCall *call, uint32_t mover, uint32_t *record, CaromLeg *leg);
