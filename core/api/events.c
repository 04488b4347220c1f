#include "api/events.h"

void carom_world_listen(CaromWorld *world, uint32_t kinds, CaromListener listener, void *data)
{
  EventBus *bus = &world->bus;
  size_t kept = 0;

  bus->kinds = listener ? kinds : 0;
  for (size_t i = 0; i < bus->listeners.count; i++) {
    Listener other = bus->listeners.items[i];

    if (other.hear != listener || other.data != data) {
      bus->listeners.items[kept++] = other;
      bus->kinds |= other.kinds;
    }
  }
  bus->listeners.count = kept;
  if (kinds && listener)
    array_push(&bus->listeners, (Listener){kinds, listener, data});
}

uint64_t carom_world_event_total(const CaromWorld *world, uint32_t kinds)
{
  return state_event_total(&world->state, kinds);
}

/* ---- Polling --------------------------------------------------------------------------------- */

static size_t size_of(const CaromEvent *event)
{
  return sizeof *event + (event->pair ? sizeof *event->pair : 0) +
         (event->kind == CAROM_EVENT_NOTE ? strlen(event->text) : 0);
}

static void record(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  EventBus *bus = data;
  CaromEvent copy = *event;

  if (event->kind == CAROM_EVENT_NOTE)
    copy.text = g_strdup(event->text);
  if (event->pair)
    copy.pair = g_memdup2(event->pair, sizeof *event->pair);
  array_push(&bus->recorded, copy);
  bus->unread_bytes += size_of(event);
}

void carom_world_record(CaromWorld *world, uint32_t kinds)
{
  carom_world_listen(world, kinds, record, &world->bus);
}

static bool take_recorded(EventBus *bus, CaromEvent *event)
{
  g_clear_pointer(&bus->polled_note, g_free);
  if (bus->polled == bus->recorded.count)
    return false;
  *event = bus->recorded.items[bus->polled++];
  bus->unread_bytes -= size_of(event);
  if (event->kind == CAROM_EVENT_NOTE)
    bus->polled_note = (char *)event->text;
  if (event->pair)
    array_push(&bus->lent, (void *)event->pair);

  size_t left = bus->recorded.count - bus->polled;

  if (left <= bus->polled) {
    memmove(bus->recorded.items, bus->recorded.items + bus->polled, left * sizeof *event);
    bus->recorded.count = left;
    bus->polled = 0;
  }
  return true;
}

gboolean carom_world_next_event(CaromWorld *world, CaromEvent *event)
{
  return take_recorded(&world->bus, event);
}

void event_bus_take_back(EventBus *bus)
{
  while (bus->lent.count > 0)
    g_free(bus->lent.items[--bus->lent.count]);
}

void event_bus_forget(EventBus *bus)
{
  for (CaromEvent event; take_recorded(bus, &event);)
    continue;
  event_bus_take_back(bus);
}

void event_bus_clear(EventBus *bus)
{
  event_bus_forget(bus);
  array_clear(&bus->recorded);
  array_clear(&bus->lent);
  array_clear(&bus->listeners);
}
