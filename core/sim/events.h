/* Counting events, and telling those who listen. */
#pragma once

#include "sim/world.h"

/* Counts one event, and says whether to make its record and pass that to event_tell(). */
static inline bool event_count(CaromWorld *world, CaromEventKind kind)
{
  world->state.progress.totals[__builtin_ctz(kind)]++;
  return (world->bus.kinds | world->model->tallied_kinds) & kind;
}

/* Stamps an event with the tick and time, and tells the listeners. */
void event_tell(CaromWorld *world, CaromEvent *event);

/* The same with a pair, for the doing of a hit's source. `struck` is where the hit fell. */
void event_tell_hit(CaromWorld *world, CaromEvent *event, const Hit *hit, Slot struck);

/* The same for what happened to the object in `slot`, with a pair if the event has an agent. */
void event_tell_change(CaromWorld *world, CaromEvent *event, Slot slot);

/* Counts and tells an event about a contact. */
void event_about_contact(CaromWorld *world, CaromEventKind kind, const Contact *contact,
                         uint32_t rule, const char *text);

/* The agent of what the running hook does to an object; or 0. */
static inline CaromId event_agent(const CaromWorld *world, Slot slot)
{
  const Call *call = world->call;
  CaromId id = world->state.store.id[slot];

  if (!call)
    return 0;
  return call->self != id ? call->self : call->open.other != id ? call->open.other : 0;
}
