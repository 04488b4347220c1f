/* One body's answer to the solids that it touches at one instant. */
#pragma once

#include "body.h"

/* How a body would move, given how its neighbours do. It changes only the bounds of its limits.
 * Once `settled`, a pusher shoves only as fast as it has turned out to go. */
Response respond(Solver *solver, Body *body, bool settled);

/* Makes its latest response final: it loses what went into surfaces, and starts a leg. */
void respond_finish(Solver *solver, Body *body);

/* A link that the response has it press on and that is no ground, and whose rule has the highest
 * `step`; or NULL. */
const Link *respond_find_ledge(const Body *body);
