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

/* How long a span takes to reach the end of 0..size that it heads for; 0 if it is past that. */
static double time_to_edge(double low, double high, double speed, double size)
{
  return speed == 0 ? NEVER : greater((speed > 0 ? size - high : 0 - low) / speed, 0);
}

/* When an object's present path reaches a side edge, in x, and the top or bottom, in y. */
static Vec arrivals(const CaromWorld *world, Slot slot)
{
  Path path = move_path(world, slot);
  Box box = box_shift(object_extent(world, slot), path.from);
  Vec size = world->model->info.size;

  return (Vec){path.since + time_to_edge(box.low.x, box.high.x, path.motion.x, size.x),
               path.since + time_to_edge(box.low.y, box.high.y, path.motion.y, size.y)};
}

void edges_book(CaromWorld *world, Slot slot)
{
  if (world->model->info.edges != CAROM_EDGES_BOUNCE || is_clear_of_edges(world, slot))
    return;

  Vec times = arrivals(world, slot);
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

/* The velocity may differ from the motion, through a push or by being set for the next move. */
static void turn_back(double *motion, double *velocity)
{
  if (*velocity * *motion > 0)
    *velocity = -*velocity;
  *motion = -*motion;
}

void edges_bounce(CaromWorld *world, Ticket ticket)
{
  const Store *store = &world->state.store;
  Slot slot = (Slot)ticket.who;

  if (store->flags[slot] & IS_DEAD || ticket.what != move_deflections(world, slot))
    return;

  Vec times = arrivals(world, slot), motion = move_path(world, slot).motion;
  Vec velocity = store->motion[slot].velocity;

  if (times.x <= world->move.time)
    turn_back(&motion.x, &velocity.x);
  if (times.y <= world->move.time)
    turn_back(&motion.y, &velocity.y);
  move_deflect(world, slot, velocity, motion);
}

bool edges_have_lost(const CaromWorld *world, Slot slot)
{
  return !is_clear_of_edges(world, slot) &&
         !box_overlaps(box_shift(object_extent(world, slot), world->state.store.motion[slot].at),
                       (Box){{0, 0}, world->model->info.size});
}
