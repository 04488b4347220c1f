#include "tick/resweep.h"

#include "collide/narrow.h"
#include "sim/contacts.h"
#include "sim/memory.h"
#include "state/family.h"
#include "tick/bends.h"
#include "tick/edges.h"
#include "tick/impact-queue.h"
#include "tick/movers.h"

/* A contact has at most one thing due. Impacts for any other time are void. */
static void book(CaromWorld *world, uint32_t index, double time, uint16_t what)
{
  Contact *contact = &world->state.contacts.items[index];

  if (time == NEVER)
    return;
  contact->time = time;
  contact->flags |= what;
  heap_push(&world->impacts, impact_of(world, index));
}

static bool wants_jostles(const Contact *contact)
{
  return (contact->flags & (HAS_BEGUN | CAN_JOSTLE)) == (HAS_BEGUN | CAN_JOSTLE);
}

static bool can_meet_again(const CaromWorld *world, const Contact *contact)
{
  return world->move.period.x > 0 || move_turns(&world->move, contact->a) ||
         move_turns(&world->move, contact->b) ||
         state_shape(&world->state, contact->a)->pieces.count > 1 ||
         state_shape(&world->state, contact->b)->pieces.count > 1;
}

static double next_bend(const Move *move, const Contact *contact)
{
  LegCursor first = move_cursor(move, contact->a), second = move_cursor(move, contact->b);

  return lesser(cursor_next_time(&first), cursor_next_time(&second));
}

static Meeting meet_anew(const Move *move, const Contact *contact, double within)
{
  if (move_turns(move, contact->a) || move_turns(move, contact->b)) {
    Turning turning = move_turning(move, contact->a, contact->b, move->time, 1);

    return turning_meet_anew(&turning, within);
  }

  Approach approach = move_approach(move, contact->a, contact->b, move->time, 1);
  Meeting meeting = approach_meet_anew(&approach, within);

  return (Meeting){time_ahead(move, meeting.time), meeting.held};
}

void resweep_pair(CaromWorld *world, uint32_t index)
{
  const Contact *contact = &world->state.contacts.items[index];
  bool deflected =
      move_deflections(&world->move, contact->a) || move_deflections(&world->move, contact->b);

  if ((!deflected && !wants_jostles(contact)) || !can_meet_again(world, contact))
    return;

  Meeting next = meet_anew(&world->move, contact, world->rule_set->ranges.items[contact->range]);
  double time = next.time;

  /* Far from the origin, rounding can leave pieces apart at the very time that they meet. */
  if (time > world->move.time && time <= next_bend(&world->move, contact))
    book(world, index, time, deflected && !next.held ? MEETING_DUE : JOSTLE_DUE);
}

static uint32_t look_up(CaromWorld *world, Slot slot, Pair pair, uint32_t range)
{
  CONTACTS_FOREACH (index, &world->state.contacts, &world->links, slot) {
    const Contact *contact = &world->state.contacts.items[index];

    if (contact->a == pair.a && contact->b == pair.b && contact->range == range)
      return index;
  }
  return NO_CONTACT;
}

static void sweep_pair(CaromWorld *world, Slot slot, Pair pair, uint32_t range)
{
  Contacts *contacts = &world->state.contacts;
  Meeting meeting = narrow_meet(&world->move, pair.a, pair.b, world->rule_set->ranges.items[range]);

  if (meeting.time == NEVER && !meeting.held)
    return;

  uint32_t index = look_up(world, slot, pair, range);

  if (index == NO_CONTACT) {
    if (meeting.time == NEVER)
      return;
    index = (uint32_t)array_push(contacts, (Contact){pair.a, pair.b, .range = (uint16_t)range});
    memory_take(world, MEMORY_SMALL);
    if (contacts->count > world->max_contacts)
      contacts_stop_at_limit(world, &contacts->items[index]);
  }

  const Contact *contact = &contacts->items[index];

  if (contact->flags & IS_DUE)
    return;
  if (!(contact->flags & WAS_MET) || !meeting.held)
    book(world, index, meeting.time, MEETING_DUE);
  else if (wants_jostles(contact))
    book(world, index, world->move.time, JOSTLE_DUE);
  else
    resweep_pair(world, index);
}

static void sweep_object(CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;
  const TypeRules *rules = world_type_rules(world, slot);

  if (store->flags[slot] & IS_GHOST || !rules->partners)
    return;

  const Refs *near = nearby_find(&world->nearby, rules->partners,
                                 box_grow(move_sweep(&world->move, slot), rules->reach), IS_GHOST);

  for (size_t i = 0; i < near->count; i++) {
    Slot other = near->items[i];
    Pair pair = {MIN(slot, other), MAX(slot, other)};

    if (other == slot || family_is_one(&world->state, slot, other))
      continue;

    const Cell *cell = world_cell(world, pair.a, pair.b);

    for (size_t k = 0; k < cell->ranges.count; k++)
      sweep_pair(world, slot, pair, cell->ranges.items[k].range);
  }
}

void resweep_bent(CaromWorld *world, Slot slot)
{
  const uint8_t *flags = world->state.store.flags;

  CONTACTS_FOREACH (index, &world->state.contacts, &world->links, slot) {
    const Contact *contact = &world->state.contacts.items[index];

    if ((contact->flags & (WAS_MET | IS_DUE)) == WAS_MET &&
        !((flags[contact->a] | flags[contact->b]) & IS_INTANGIBLE))
      sweep_pair(world, slot, (Pair){contact->a, contact->b}, contact->range);
  }
}

/* What is due at this very time stands, since nothing has changed place. */
static void cancel_later(CaromWorld *world, Slot slot)
{
  CONTACTS_FOREACH (index, &world->state.contacts, &world->links, slot) {
    Contact *contact = &world->state.contacts.items[index];

    if (contact->time > world->move.time)
      contact->flags &= (uint16_t)~IS_DUE;
  }
}

void resweep_deflected(CaromWorld *world)
{
  Move *move = &world->move;
  const Store *store = &world->state.store;

  movers_reroute(world);
  for (size_t i = 0; i < move->deflected.count; i++)
    cancel_later(world, move->deflected.items[i]);
  for (size_t i = 0; i < move->deflected.count && !world->stopped; i++) {
    Slot slot = move->deflected.items[i];

    move->paths.items[store->path[slot]].unswept = false;
    if (!(store->flags[slot] & IS_DEAD)) {
      bends_book(world, slot);
      edges_book(world, slot);
      sweep_object(world, slot);
    }
  }
  move->deflected.count = 0;
}
