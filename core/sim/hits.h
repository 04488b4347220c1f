/* Hits, healing, doom and death. */
#pragma once

#include "sim/world.h"

/* Deals a hit of 0 or more for the running rule, if any. Inside `hurt` it only joins the queue. */
CaromOutcome hit_deal(CaromWorld *world, const CaromOrigin *from, CaromId target, double amount,
                      const char *kind);

/* Returns the health gained. */
double heal(CaromWorld *world, Slot slot, double amount);

/* Dooms an object, unless it is doomed or dead. */
void doom(CaromWorld *world, Slot slot, const char *cause);

/* The doomed die, in order, and so do those whom that dooms. */
void settle(CaromWorld *world);

/* The same, unless the scenario leaves deaths to the end of the tick. */
static inline void settle_unless_deaths_wait(CaromWorld *world)
{
  if (!world->model->info.deaths_wait)
    settle(world);
}
