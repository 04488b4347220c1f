#include "world/meet.h"

#include "base/vector.h"
#include "world/agenda.h"
#include "world/call.h"
#include "world/contacts.h"
#include "world/edges.h"
#include "world/events.h"
#include "world/hits.h"
#include "world/move.h"

enum { LOOK_AHEAD = 8 };

static void settle_unless_deaths_wait(CaromWorld *world)
{
  if (!world->model->info.deaths_wait)
    settle(world);
}

static void meet(CaromWorld *world, Contact *contact)
{
  const Cell *cell = world_cell(world, contact->a, contact->b);
  const Band *band = cell_band(cell, contact->range);

  if (contact->flags & WAS_MET)
    contact_end(world, contact); /* they parted since */
  contact->flags |= WAS_MET;

  uint32_t refuser = call_admits(world, cell, contact);
  bool begins = !(contact->flags & HAS_BEGUN);

  if (refuser) {
    event_about_contact(world, CAROM_EVENT_REFUSED, contact, refuser, NULL);
    contact_end(world, contact);
  } else if (!world->stopped) {
    if (begins) {
      contact->flags |= HAS_BEGUN;
      contact->state = arena_take(&world->state.plugin_states, band->state_words);
      event_about_contact(world, CAROM_EVENT_BEGIN, contact, 0, NULL);
    }
    bool done = call_contact(world, band, contact, begins);

    if (band->hooks & 1U << CAROM_HOOK_JOSTLE)
      contact->flags |= IS_SOLID;
    else if (done && cell->admits.count == 0)
      contact->flags |= IS_QUIET;
  }
}

static void take_contact(CaromWorld *world, Ticket ticket)
{
  const uint8_t *flags = world->state.store.flags;
  uint32_t index = (uint32_t)ticket.what;
  Contact *contact = &world->state.contacts.items[index];
  unsigned due = contact->flags & IS_DUE;

  if (!due || key_of_number(contact->time) != ticket.when)
    return;
  contact->flags &= (uint16_t)~IS_DUE;
  if ((flags[contact->a] | flags[contact->b]) & IS_DEAD)
    return;

  if (due == MEETING_DUE)
    meet(world, contact);
  else if (contact->flags & HAS_BEGUN)
    call_engaged(world, contact_band(world, contact), contact, CAROM_HOOK_JOSTLE);
  agenda_follow_up(world, index);
  settle_unless_deaths_wait(world);
}

static void take(CaromWorld *world, Ticket ticket)
{
  memcpy(&world->move.time, &ticket.when, sizeof ticket.when);
  if (ticket.who & AT_AN_EDGE)
    edges_bounce(world, ticket);
  else
    take_contact(world, ticket);
}

/* With no sweep there is nothing to meet before time 1, but edges still turn objects back. */
static void bounce_to_the_end(CaromWorld *world)
{
  Move *move = &world->move;

  while (world->agenda.count > 0 && world->agenda.items[0].when < key_of_number(1)) {
    take(world, heap_pop(&world->agenda));
    if (move->deflected.count > 0) {
      Slot slot = move->deflected.items[--move->deflected.count];

      move->courses.items[world->state.store.course[slot]].unswept = false;
      edges_book(world, slot);
    }
  }
  move->time = 1;
}

/* Contacts come in order of time, and so from all over the store. Unless it is inlined, GCC
 * takes a function that only prefetches for one that does nothing. */
static ALWAYS_INLINE void prefetch(const CaromWorld *world, const Keyed *coming)
{
  const Store *store = &world->state.store;
  const Contact *contact = &world->state.contacts.items[coming[LOOK_AHEAD / 2].value];

  __builtin_prefetch(&world->state.contacts.items[coming[LOOK_AHEAD].value]);
  for (int side = 0; side < 2; side++) {
    Slot slot = side ? contact->b : contact->a;

    __builtin_prefetch(&store->id[slot]);
    __builtin_prefetch(&store->type[slot]);
    __builtin_prefetch(&store->flags[slot]);
    __builtin_prefetch(&store->body[slot]);
  }
}

/* Takes the contacts first found, which are sorted, in turn with the agenda, which is a heap. */
static void take_all(CaromWorld *world)
{
  const Keyed *found = world->sorter.list.items;
  const size_t count = world->sorter.list.count;
  Heap *agenda = &world->agenda;

  for (size_t next = 0; !world->stopped;) {
    if (world->move.deflected.count > 0)
      agenda_sweep_again(world);
    if (next + LOOK_AHEAD < count)
      prefetch(world, found + next);

    Ticket ticket = {UINT64_MAX};

    if (next < count) {
      ticket = agenda_ticket(world, found[next].value);
      ticket.when = found[next].key;
    }
    if (agenda->count > 0 && ticket_precedes(agenda->items[0], ticket))
      ticket = heap_pop(agenda);
    else if (next++ == count)
      return;
    take(world, ticket);
  }
}

void meet_all(CaromWorld *world)
{
  edges_book_all(world);
  if (!world->model->info.sweep)
    bounce_to_the_end(world);
  contacts_renew(world);
  settle_unless_deaths_wait(world);

  size_t in_order = world->state.contacts.count;

  take_all(world);
  contacts_reorder(world, in_order);
}
