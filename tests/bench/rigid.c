#include "rigid.h"

#include <chipmunk/chipmunk.h>
#include <math.h>

enum { ITERATIONS = 10, SLOTS_AN_OBJECT = 10, WALKER_GROUP = 1 };

/* Its defaults for undoing overlaps are made for steps of this many seconds. */
#define STEP (1.0 / 60)

static cpShape *add_mover(cpSpace *space, const Rigid *scene, CaromVec at)
{
  cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
  cpShape *shape = scene->round ? cpCircleShapeNew(body, scene->size / 2, cpvzero)
                                : cpBoxShapeNew(body, scene->size, scene->size, 0);

  cpBodySetPosition(body, cpv(at.x, at.y));
  if (scene->tiles) /* walkers meet only the tiles */
    cpShapeSetFilter(shape, cpShapeFilterNew(WALKER_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
  return cpSpaceAddShape(space, shape);
}

/* Shuffled, since the tree is never rebalanced, and grows lopsided from tiles that come in rows. */
static void add_tiles(cpSpace *space, const Rigid *scene, GPtrArray *shapes)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GArray) tiles = g_array_copy((GArray *)scene->tiles);
  double half = scene->tile_size / 2;

  while (tiles->len > 0) {
    unsigned next = (unsigned)g_rand_int_range(random, 0, (gint32)tiles->len);
    CaromVec at = g_array_index(tiles, CaromVec, next);
    cpBB box = cpBBNewForExtents(cpv(at.x, at.y), half, half);
    cpShape *shape = cpBoxShapeNew2(cpSpaceGetStaticBody(space), box, 0);

    g_ptr_array_add(shapes, cpSpaceAddShape(space, shape));
    g_array_remove_index_fast(tiles, next);
  }
}

static GArray *centres(cpBody *const *bodies, unsigned count)
{
  GArray *all = g_array_sized_new(FALSE, FALSE, sizeof(CaromVec), count);

  for (unsigned i = 0; i < count; i++) {
    cpVect at = cpBodyGetPosition(bodies[i]);

    g_array_append_vals(all, &(CaromVec){at.x, at.y}, 1);
  }
  return all;
}

static void step(cpSpace *space, const Rigid *scene, cpBody *const *bodies)
{
  for (unsigned i = 0; i < scene->movers->len; i++) {
    cpVect at = cpBodyGetPosition(bodies[i]), was = cpvmult(cpBodyGetVelocity(bodies[i]), STEP);
    CaromVec velocity = scene->steer(i, (CaromVec){at.x, at.y}, (CaromVec){was.x, was.y});

    /* A step moves before it solves, so a velocity that is set now would go unchecked. */
    cpBodySetForce(bodies[i], cpv((velocity.x - was.x) / (STEP * STEP),
                                  (velocity.y - was.y + scene->gravity) / (STEP * STEP)));
  }
  cpSpaceStep(space, STEP);
}

/* A cell of 0 means the tree. The run is given up after `patience` seconds. */
static RigidRun run_with(const Rigid *scene, double cell, unsigned ticks, double patience)
{
  unsigned count = scene->movers->len;
  g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func((GDestroyNotify)cpShapeFree);
  g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)cpBodyFree);
  cpSpace *space = cpSpaceNew();
  RigidRun run = {.index = "tree"};

  cpSpaceSetIterations(space, ITERATIONS);
  if (cell > 0) {
    cpSpaceUseSpatialHash(space, cell,
                          (int)(scene->tiles ? scene->tiles->len : count) * SLOTS_AN_OBJECT);
    g_snprintf(run.index, sizeof run.index, "hash of cell %g", cell);
  }
  if (scene->tiles)
    add_tiles(space, scene, shapes);
  for (unsigned i = 0; i < count; i++) {
    cpShape *shape = add_mover(space, scene, g_array_index(scene->movers, CaromVec, i));

    g_ptr_array_add(shapes, shape);
    g_ptr_array_add(owned, cpShapeGetBody(shape));
  }

  cpBody *const *bodies = (cpBody *const *)owned->pdata;
  double start = cpu_seconds();

  for (unsigned tick = 1; tick <= ticks && run.seconds < patience; tick++) {
    if (tick == ticks)
      run.before_last = centres(bodies, count);
    step(space, scene, bodies);
    run.seconds = cpu_seconds() - start;
  }
  run.last = centres(bodies, count);
  cpSpaceFree(space);
  return run;
}

RigidRun rigid_run_best(const Rigid *scene)
{
  static const double widths_a_cell[] = {2, 4, 1, 0};
  double best = 0, least = INFINITY;

  for (size_t i = 0; i < G_N_ELEMENTS(widths_a_cell); i++) {
    double cell = widths_a_cell[i] * MAX(scene->size, scene->tile_size);
    g_auto(RigidRun) trial = run_with(scene, cell, scene->trial_ticks, least);

    if (trial.seconds < least) {
      least = trial.seconds;
      best = cell;
    }
  }

  RigidRun run = run_with(scene, best, scene->ticks, INFINITY);

  if (scene->trial_ticks == scene->ticks)
    run.seconds = fmin(run.seconds, least);
  return run;
}

void rigid_run_clear(RigidRun *run)
{
  g_clear_pointer(&run->before_last, g_array_unref);
  g_clear_pointer(&run->last, g_array_unref);
}
