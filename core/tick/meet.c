#include "tick/meet.h"

#include "base/vector.h"
#include "sim/contacts.h"
#include "sim/dispatch.h"
#include "sim/events.h"
#include "sim/hits.h"
#include "sim/memory.h"
#include "sim/watch/rule.h"
#include "tick/bends.h"
#include "tick/edges.h"
#include "tick/movers.h"
#include "tick/resweep.h"

enum { LOOK_AHEAD = 8 };

static void meet(CaromWorld *world, Contact *contact)
{
  const Cell *cell = world_cell(world, contact->a, contact->b);
  const RangeRules *in_range = cell_range(cell, contact->range);

  if (contact->flags & WAS_MET)
    contact_end(world, contact); /* they parted since */
  contact->flags |= WAS_MET;
  if (!in_range->is_for_all && !dispatch_pairs(world, in_range, contact)) {
    contact_end(world, contact);
    return;
  }

  uint32_t refuser = dispatch_admits(world, cell, contact);
  bool begins = !(contact->flags & HAS_BEGUN);

  if (refuser) {
    event_about_contact(world, CAROM_EVENT_REFUSED, contact, refuser, NULL);
    if (world->rule_watch.rule)
      attempt_tell_refusal(world, in_range, contact, refuser);
    contact_end(world, contact);
  } else if (!world->stopped) {
    if (begins) {
      contact->flags |= HAS_BEGUN;
      contact->state = memory_take_state(world, in_range->state_words);
      event_about_contact(world, CAROM_EVENT_BEGIN, contact, 0, NULL);
    }
    bool done = dispatch_contact(world, in_range, contact, begins);

    if (in_range->hooks & 1U << CAROM_HOOK_JOSTLE)
      contact->flags |= CAN_JOSTLE;
    else if (done && cell->admits.count == 0 && in_range->is_for_all)
      contact->flags |= IS_QUIET;
  }
}

static void take_contact(CaromWorld *world, Impact impact)
{
  const uint8_t *flags = world->state.store.flags;
  uint32_t index = (uint32_t)impact.what;
  Contact *contact = &world->state.contacts.items[index];
  unsigned due = contact->flags & IS_DUE;

  if (!due || key_of_number(contact->time) != impact.when)
    return;
  contact->flags &= (uint16_t)~IS_DUE;
  if ((flags[contact->a] | flags[contact->b]) & IS_DEAD)
    return;

  if (due == MEETING_DUE)
    meet(world, contact);
  else if (contact->flags & HAS_BEGUN)
    dispatch_engaged(world, contact_rules(world, contact), contact, CAROM_HOOK_JOSTLE);
  resweep_pair(world, index);
  settle_unless_deaths_wait(world);
}

static void take_bend(CaromWorld *world, Impact impact)
{
  Slot slot = bend_slot(impact);

  if (!bends_take(world, impact))
    return;
  bends_book(world, slot);
  edges_book(world, slot);
  if (!world->model->info.sweep)
    return;
  if (world->move.time > 0)
    resweep_bent(world, slot);
  settle_unless_deaths_wait(world);
}

static void take(CaromWorld *world, Impact impact)
{
  memcpy(&world->move.time, &impact.when, sizeof impact.when);
  if (impact.who & AT_AN_EDGE)
    edges_bounce(world, impact);
  else if (impact.who == AT_A_BEND)
    take_bend(world, impact);
  else
    take_contact(world, impact);
}

static bool comes_before_contacts_at_the_end(Impact impact)
{
  return impact.when < key_of_number(1) || impact.who == AT_A_BEND;
}

/* With no sweep there is nothing to meet before time 1, but paths still bend, and edges still turn
 * objects back. */
static void bounce_to_the_end(CaromWorld *world)
{
  Move *move = &world->move;

  while (world->impacts.count > 0 && comes_before_contacts_at_the_end(world->impacts.items[0]) &&
         !world->stopped) {
    take(world, heap_pop(&world->impacts));
    if (move->deflected.count > 0)
      movers_reroute(world);
    while (move->deflected.count > 0) {
      Slot slot = move->deflected.items[--move->deflected.count];

      move_find_path(move, slot)->unswept = false;
      bends_book(world, slot);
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

/* Takes the contacts first found, which are sorted, in turn with the queue of impacts. */
static void take_all(CaromWorld *world)
{
  const Keyed *found = world->sorter.list.items;
  const size_t count = world->sorter.list.count;
  Heap *impacts = &world->impacts;

  for (size_t next = 0; !world->stopped;) {
    if (world->move.deflected.count > 0)
      resweep_deflected(world);
    if (next + LOOK_AHEAD < count)
      prefetch(world, found + next);

    Impact impact = {UINT64_MAX};

    if (next < count) {
      impact = impact_of(world, found[next].value);
      impact.when = found[next].key;
    }
    if (impacts->count > 0 && heap_item_precedes(impacts->items[0], impact))
      impact = heap_pop(impacts);
    else if (next++ == count)
      return;
    take(world, impact);
  }
}

void meet_prepare(CaromWorld *world)
{
  edges_book_all(world);
  for (size_t i = 0; world->move.bends.count > 0 && i < world->move.paths.count; i++)
    bends_book(world, world->move.paths.items[i].slot);
  if (!world->model->info.sweep)
    bounce_to_the_end(world);
}

void meet_contacts(CaromWorld *world)
{
  Contacts *contacts = &world->state.contacts;
  size_t in_order = contacts->count;

  take_all(world);
  if (contacts->count > in_order) {
    contacts_unlink(contacts, &world->links);
    contacts_reorder(contacts, in_order, &world->parted);
  }
}
