/* Counting events, and telling those who listen. */
#pragma once

#include "sim/world.h"

/* Counts one event, and says whether to make its record and pass that to event_tell(). */
static inline bool event_count(CaromWorld *world, CaromEventKind kind)
{
  world->state.progress.totals[__builtin_ctz(kind)]++;
  return world->bus.kinds & kind;
}

/* Stamps an event with the tick and time, and tells the listeners. */
void event_tell(CaromWorld *world, CaromEvent *event);

/* Counts and tells an event about a contact. */
void event_about_contact(CaromWorld *world, CaromEventKind kind, const Contact *contact,
                         uint32_t rule, const char *text);
