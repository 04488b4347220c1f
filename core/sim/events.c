#include "sim/events.h"

void event_tell(CaromWorld *world, CaromEvent *event)
{
  const EventBus *bus = &world->bus;

  event->tick = world_tick(world);
  event->time = world->move.time;
  for (size_t i = 0; i < bus->listeners.count; i++)
    if (bus->listeners.items[i].kinds & event->kind)
      bus->listeners.items[i].hear(world, event, bus->listeners.items[i].data);
}

void event_about_contact(CaromWorld *world, CaromEventKind kind, const Contact *contact,
                         uint32_t rule, const char *text)
{
  if (event_count(world, kind))
    event_tell(world, &(CaromEvent){.kind = kind,
                                    .a = world->state.store.id[contact->a],
                                    .b = world->state.store.id[contact->b],
                                    .within = world->rule_set->ranges.items[contact->range],
                                    .rule = rule,
                                    .text = text});
}
