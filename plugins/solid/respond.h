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

/* What touching a surface adds to a record. */
static inline uint32_t respond_record(const View *view, Vec normal, bool pressed)
{
  double rise = dot(normal, view->up);
  uint32_t record = pressed ? carom_side(normal) : 0;

  if (view->level == 0)
    return record;
  if (fabs(rise) >= view->level)
    return record | (rise > 0 ? ON_GROUND : AT_CEILING);
  if (dot(normal, turned(view->up)) < 0)
    return record | BY_RIGHT_WALL | (pressed ? INTO_RIGHT_WALL : 0);
  return record | BY_LEFT_WALL | (pressed ? INTO_LEFT_WALL : 0);
}
