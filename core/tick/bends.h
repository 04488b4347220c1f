/* The points at which a path that a rule gave goes on to its next leg. */
#pragma once

#include "tick/impact-queue.h"

/* Queues an object's next bend in this move, if it has one. */
void bends_book(CaromWorld *world, Slot slot);

/* Carries out such an impact at its time. False if the object has left that path. */
bool bends_take(CaromWorld *world, Impact impact);

static inline Slot bend_slot(Impact impact)
{
  return (Slot)(impact.what >> 32);
}
