#include "sim/watch/pair.h"

void watch_begin(CaromWorld *world)
{
  world->watch.until = 0;
  world->watch.seen = false;
}

static void look_between(CaromWorld *world, Slot a, Slot b, double from, double until)
{
  PairWatch *watch = &world->watch;
  Approach approach = move_approach(&world->move, a, b, from, until);
  double time = from + approach_closest(&approach) * (until - from);
  CaromTouch touch = move_touch(&world->move, a, b, time, -INFINITY);

  if (!watch->seen || touch.depth > watch->closest.depth)
    watch->closest = touch;
  watch->seen = true;
}

static void look(CaromWorld *world)
{
  PairWatch *watch = &world->watch;
  Slot a = store_find_living(&world->state.store, watch->first);
  Slot b = store_find_living(&world->state.store, watch->second);
  double from = watch->until, until = world->move.time;

  if (a == NO_SLOT || b == NO_SLOT)
    return;

  /* A turn is followed as many short straight stretches. */
  const int steps = move_turns(&world->move, a) || move_turns(&world->move, b) ? 256 : 1;

  for (int step = 0; step < steps; step++)
    look_between(world, a, b, from + (until - from) * step / steps,
                 step + 1 == steps ? until : from + (until - from) * (step + 1) / steps);
  watch->until = until;
}

void watch_catch_up(CaromWorld *world, Slot slot)
{
  const PairWatch *watch = &world->watch;
  CaromId id = world->state.store.id[slot];

  if (watch->tell && world->move.under_way && (id == watch->first || id == watch->second))
    look(world);
}

void watch_end(CaromWorld *world)
{
  if (world->watch.tell)
    look(world);
}

void watch_report(CaromWorld *world)
{
  const PairWatch *watch = &world->watch;

  if (watch->tell && watch->seen)
    watch->tell(world, &watch->closest, watch->data);
}
