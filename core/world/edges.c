#include "world/edges.h"

#include "world/agenda.h"
#include "world/move.h"
#include "world/object.h"

static bool is_clear_of_edges(const CaromWorld *world, Slot slot)
{
  Box box = move_sweep(world, slot);
  Vec size = world->model->info.size;

  return box.low.x > 0 && box.low.y > 0 && box.high.x < size.x && box.high.y < size.y;
}

/* Where an object's centre is when it reaches the edges that its path heads for. */
static Vec turning_place(const CaromWorld *world, Slot slot, Vec motion)
{
  Box extent = object_extent(world, slot);
  Vec size = world->model->info.size;

  return (Vec){motion.x > 0 ? size.x - extent.high.x : -extent.low.x,
               motion.y > 0 ? size.y - extent.high.y : -extent.low.y};
}

/* When a path reaches that in x, and in y. For one that is beyond an edge, the time has passed. */
static Vec arrivals(Path path, Vec place)
{
  return (Vec){path.motion.x == 0 ? NEVER : path.since + (place.x - path.from.x) / path.motion.x,
               path.motion.y == 0 ? NEVER : path.since + (place.y - path.from.y) / path.motion.y};
}

void edges_book(CaromWorld *world, Slot slot)
{
  if (world->model->info.edges != CAROM_EDGES_BOUNCE || is_clear_of_edges(world, slot))
    return;

  Path path = move_path(world, slot);
  Vec times = arrivals(path, turning_place(world, slot, path.motion));
  double time = greater(lesser(times.x, times.y), world->move.time);

  if (time <= 1)
    heap_push(&world->agenda,
              (Ticket){key_of_number(time), AT_AN_EDGE | slot, move_deflections(world, slot)});
}

void edges_book_all(CaromWorld *world)
{
  const Store *store = &world->state.store;

  if (world->model->info.edges != CAROM_EDGES_BOUNCE)
    return;
  for (size_t chunk = 0; chunk < store->chunks.count; chunk++) {
    if (store->chunks.items[chunk].movers == 0)
      continue;
    for (Slot slot = (Slot)chunk * CHUNK_SLOTS; slot < chunk_end(store, chunk); slot++)
      if ((store->flags[slot] & (IS_MOVER | HAS_COURSE)) == IS_MOVER)
        edges_book(world, slot);
  }
  for (size_t i = 0; i < world->move.courses.count; i++)
    edges_book(world, world->move.courses.items[i].slot);
}

/* Mirroring the path's start, where restarting it from a rounded time would not, keeps whole
 * numbers whole. The velocity may differ from the motion, through a push or by being set for the
 * next move. */
static void turn_back(double mirror, double *from, double *motion, double *velocity)
{
  if (*velocity * *motion > 0)
    *velocity = -*velocity;
  *from = mirror + (mirror - *from);
  *motion = -*motion;
}

void edges_bounce(CaromWorld *world, Ticket ticket)
{
  const Store *store = &world->state.store;
  Slot slot = (Slot)ticket.who;

  if (store->flags[slot] & IS_DEAD || ticket.what != move_deflections(world, slot))
    return;

  const double now = world->move.time;
  Path path = move_path(world, slot);
  Vec place = turning_place(world, slot, path.motion), times = arrivals(path, place);
  Vec here = path_at(path, now), velocity = store->motion[slot].velocity;

  if (times.x <= now)
    turn_back(times.x < now ? here.x : place.x, &path.from.x, &path.motion.x, &velocity.x);
  if (times.y <= now)
    turn_back(times.y < now ? here.y : place.y, &path.from.y, &path.motion.y, &velocity.y);
  move_deflect(world, slot, velocity, path);
}

bool edges_have_lost(const CaromWorld *world, Slot slot)
{
  return !is_clear_of_edges(world, slot) &&
         !box_overlaps(box_shift(object_extent(world, slot), world->state.store.motion[slot].at),
                       (Box){{0, 0}, world->model->info.size});
}
