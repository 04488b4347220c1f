#include "peer.h"

#include <chipmunk/chipmunk.h>

enum { SLOTS_AN_OBJECT = 10, BULLET = 1 << 0, SHIP = 1 << 1 };

static cpBool count_begin(cpArbiter *arbiter G_GNUC_UNUSED, cpSpace *space G_GNUC_UNUSED,
                          cpDataPointer begins)
{
  ++*(uint64_t *)begins;
  return cpFalse;
}

static cpShape *add_circle(cpSpace *space, const Circle *circle, bool two_kinds)
{
  cpBody *body = cpSpaceAddBody(space, cpBodyNewKinematic());
  cpShape *shape = cpCircleShapeNew(body, circle->radius, cpvzero);

  cpBodySetPosition(body, cpv(circle->at.x, circle->at.y));
  cpBodySetVelocity(body, cpv(circle->velocity.x, circle->velocity.y));
  cpShapeSetSensor(shape, cpTrue);
  if (two_kinds)
    cpShapeSetFilter(shape, circle->ship ? cpShapeFilterNew(CP_NO_GROUP, SHIP, BULLET)
                                         : cpShapeFilterNew(CP_NO_GROUP, BULLET, SHIP));
  return cpSpaceAddShape(space, shape);
}

static bool has_ships(const GArray *circles)
{
  for (unsigned i = 0; i < circles->len; i++)
    if (g_array_index(circles, Circle, i).ship)
      return true;
  return false;
}

Timing peer_time(const GArray *circles, double cell, unsigned ticks)
{
  g_autofree cpShape **shapes = g_new(cpShape *, circles->len);
  const bool two_kinds = has_ships(circles);
  cpSpace *space = cpSpaceNew();
  cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, 0, 0);
  Timing timing = {0};

  handler->beginFunc = count_begin;
  handler->userData = &timing.begins;
  cpSpaceSetIterations(space, 1);
  cpSpaceUseSpatialHash(space, cell, (int)circles->len * SLOTS_AN_OBJECT);
  for (unsigned i = 0; i < circles->len; i++)
    shapes[i] = add_circle(space, &g_array_index(circles, Circle, i), two_kinds);

  double start = cpu_seconds();

  for (unsigned tick = 0; tick < ticks; tick++)
    cpSpaceStep(space, 1);
  timing.seconds = timing.cpu_seconds = cpu_seconds() - start;

  cpSpaceFree(space);
  for (unsigned i = 0; i < circles->len; i++) {
    cpBody *body = cpShapeGetBody(shapes[i]);

    cpShapeFree(shapes[i]);
    cpBodyFree(body);
  }
  return timing;
}

double peer_best_cell(const GArray *circles)
{
  unsigned ticks = MAX(8, 200000 / circles->len);
  double best = 0, least = G_MAXDOUBLE;

  for (unsigned cell = 2; cell <= 32; cell *= 2) {
    double seconds = peer_time(circles, cell, MIN(ticks, 4 * TICKS)).seconds;

    if (seconds < least) {
      least = seconds;
      best = cell;
    }
  }
  return best;
}
