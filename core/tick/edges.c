#include "tick/edges.h"

#include "sim/object.h"
#include "sim/travel.h"
#include "tick/impact-queue.h"

static bool is_clear_of_edges(const CaromWorld *world, Slot slot)
{
  Box box = move_sweep(&world->move, slot);
  Vec size = world->model->info.size;

  return box.low.x > 0 && box.low.y > 0 && box.high.x < size.x && box.high.y < size.y;
}

/* Where an object's centre is when it reaches the edges that its path heads for. */
static Vec turning_place(const CaromWorld *world, Slot slot, Vec motion)
{
  Box extent = state_extent(&world->state, slot);
  Vec size = world->model->info.size;

  return (Vec){motion.x > 0 ? size.x - extent.high.x : -extent.low.x,
               motion.y > 0 ? size.y - extent.high.y : -extent.low.y};
}

/* When a path reaches that in x, and in y. For one that is beyond an edge, the time has passed. */
static Vec arrivals(Leg leg, Vec place)
{
  return (Vec){leg.motion.x == 0 ? NEVER : leg.since + (place.x - leg.from.x) / leg.motion.x,
               leg.motion.y == 0 ? NEVER : leg.since + (place.y - leg.from.y) / leg.motion.y};
}

void edges_book(CaromWorld *world, Slot slot)
{
  if (world->model->info.edges != CAROM_EDGES_BOUNCE || object_is_part(world, slot) ||
      is_clear_of_edges(world, slot))
    return;

  Leg leg = move_leg(&world->move, slot);
  Vec times = arrivals(leg, turning_place(world, slot, leg.motion));
  double time = greater(lesser(times.x, times.y), world->move.time);

  if (time <= 1)
    heap_push(&world->impacts,
              (Impact){key_of_number(time), AT_AN_EDGE | slot, move_version(&world->move, slot)});
}

void edges_book_all(CaromWorld *world)
{
  const Store *store = &world->state.store;

  if (world->model->info.edges != CAROM_EDGES_BOUNCE)
    return;
  for (size_t i = 0; i < world->move.chunks.count; i++) {
    size_t chunk = world->move.chunks.items[i];

    for (Slot slot = (Slot)chunk * CHUNK_SLOTS; slot < chunk_end(store, chunk); slot++)
      if ((store->flags[slot] & (IS_MOVER | HAS_PATH)) == IS_MOVER)
        edges_book(world, slot);
  }
  for (size_t i = 0; i < world->move.paths.count; i++)
    edges_book(world, world->move.paths.items[i].slot);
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

void edges_bounce(CaromWorld *world, Impact impact)
{
  const Store *store = &world->state.store;
  Slot slot = (Slot)impact.who;

  if (store->flags[slot] & IS_DEAD || impact.what != move_version(&world->move, slot))
    return;

  const double now = world->move.time;
  Leg leg = move_leg(&world->move, slot);
  Vec place = turning_place(world, slot, leg.motion), times = arrivals(leg, place);
  Vec here = leg_at(leg, now), velocity = store->motion[slot].velocity;

  if (times.x <= now)
    turn_back(times.x < now ? here.x : place.x, &leg.from.x, &leg.motion.x, &velocity.x);
  if (times.y <= now)
    turn_back(times.y < now ? here.y : place.y, &leg.from.y, &leg.motion.y, &velocity.y);
  travel_deflect(world, slot, velocity, leg);
}

bool edges_have_lost(const CaromWorld *world, Slot slot)
{
  return !object_is_part(world, slot) && !is_clear_of_edges(world, slot) &&
         !box_overlaps(
             box_shift(state_extent(&world->state, slot), world->state.store.motion[slot].at),
             (Box){{0, 0}, world->model->info.size});
}
