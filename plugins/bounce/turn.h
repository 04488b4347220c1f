/* Bouncing off what turns. */
#pragma once

#include "body.h"

/* Takes in how the surfaces of the hook's pair move where they touch. Returns the least speed at
 * which they may part, which is 0 unless one of them turns in a way that is swept. */
double turn_take_in(CaromCall *call, Body *a, Body *b, const CaromTouch *touch);

/* Whether a closing pair may bounce. The load of a drum must keep some of its deflections for the
 * drum, so once it has had enough from its neighbours, they sink into it for the rest of the tick.
 */
bool turn_allows(CaromCall *call, const Body *a, const Body *b);
