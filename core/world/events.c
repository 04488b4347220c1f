#include "world/events.h"

void event_tell(CaromWorld *world, CaromEvent *event)
{
  const Audience *audience = &world->audience;

  event->tick = world_tick(world);
  event->time = world->move.time;
  for (size_t i = 0; i < audience->listeners.count; i++)
    if (audience->listeners.items[i].kinds & event->kind)
      audience->listeners.items[i].hear(world, event, audience->listeners.items[i].data);
}

void event_about_contact(CaromWorld *world, CaromEventKind kind, const Contact *contact,
                         uint32_t rule, const char *text)
{
  if (event_count(world, kind))
    event_tell(world, &(CaromEvent){.kind = kind,
                                    .a = world->state.store.id[contact->a],
                                    .b = world->state.store.id[contact->b],
                                    .within = world->policy->ranges.items[contact->range],
                                    .rule = rule,
                                    .text = text});
}

void carom_world_listen(CaromWorld *world, uint32_t kinds, CaromListener listener, void *data)
{
  Audience *audience = &world->audience;
  size_t kept = 0;

  audience->kinds = listener ? kinds : 0;
  for (size_t i = 0; i < audience->listeners.count; i++) {
    Listener other = audience->listeners.items[i];

    if (other.hear != listener || other.data != data) {
      audience->listeners.items[kept++] = other;
      audience->kinds |= other.kinds;
    }
  }
  audience->listeners.count = kept;
  if (kinds && listener)
    array_push(&audience->listeners, (Listener){kinds, listener, data});
}

uint64_t carom_world_event_total(const CaromWorld *world, uint32_t kinds)
{
  uint64_t total = 0;

  for (unsigned bit = 0; bit < EVENT_KINDS; bit++)
    if (kinds >> bit & 1)
      total += world->state.progress.totals[bit];
  return total;
}

/* ---- Polling --------------------------------------------------------------------------------- */

static void record(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Audience *audience = data;
  size_t last = array_push(&audience->recorded, *event);

  if (event->kind == CAROM_EVENT_NOTE)
    audience->recorded.items[last].text = g_strdup(event->text);
}

void carom_world_record(CaromWorld *world, uint32_t kinds)
{
  carom_world_listen(world, kinds, record, &world->audience);
}

static bool take_recorded(Audience *audience, CaromEvent *event)
{
  g_clear_pointer(&audience->polled_note, g_free);
  if (audience->polled == audience->recorded.count)
    return false;
  *event = audience->recorded.items[audience->polled++];
  if (event->kind == CAROM_EVENT_NOTE)
    audience->polled_note = (char *)event->text;

  size_t left = audience->recorded.count - audience->polled;

  if (left <= audience->polled) {
    memmove(audience->recorded.items, audience->recorded.items + audience->polled,
            left * sizeof *event);
    audience->recorded.count = left;
    audience->polled = 0;
  }
  return true;
}

gboolean carom_world_next_event(CaromWorld *world, CaromEvent *event)
{
  return take_recorded(&world->audience, event);
}

void audience_forget(Audience *audience)
{
  for (CaromEvent event; take_recorded(audience, &event);)
    continue;
}

void audience_clear(Audience *audience)
{
  audience_forget(audience);
  array_clear(&audience->recorded);
  array_clear(&audience->listeners);
}
