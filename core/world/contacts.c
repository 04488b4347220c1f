#include "world/contacts.h"

#include "world/call.h"
#include "world/events.h"
#include "world/find.h"

static bool precedes(const Contact *a, const Contact *b)
{
  return contact_key(a) != contact_key(b) ? contact_key(a) < contact_key(b) : a->range < b->range;
}

void contact_end(CaromWorld *world, Contact *contact)
{
  if (!(contact->flags & HAS_BEGUN) || world->stopped)
    return;

  const Band *band = contact_band(world, contact);

  contact->flags &= (uint16_t) ~(HAS_BEGUN | IS_QUIET);
  event_about_contact(world, CAROM_EVENT_END, contact, 0, NULL);
  call_engaged(world, band, contact, CAROM_HOOK_END);
  arena_give(&world->state.plugin_states, contact->state, band->state_words);
  contact->state = 0;
}

/* ---- From tick to tick ----------------------------------------------------------------------- */

/* Hands each contact that continues over from `before` to `now`, and keeps the rest in `before`. */
static void merge(Contacts *before, Contacts *now)
{
  Contact *found = array_reserve(now, 1), *end = found + now->count;
  size_t parted = 0;

  for (size_t i = 0, count = before->count; i < count; i++) {
    const Contact old = before->items[i];

    if (!(old.flags & HAS_BEGUN))
      continue;
    while (found < end && precedes(found, &old))
      found++;
    if (found < end && found->flags & IS_HELD && !precedes(&old, found)) {
      found->state = old.state;
      found++->flags = old.flags & (HAS_BEGUN | IS_QUIET);
    } else {
      before->items[parted++] = old;
    }
  }
  before->count = parted;
}

static void list_due(Contacts *contacts, Sorter *due)
{
  Keyed *list = array_reserve(&due->list, contacts->count + 1);
  size_t count = 0;

  for (uint32_t i = 0; i < contacts->count; i++) {
    Contact *contact = &contacts->items[i];
    bool quiet = contact->flags & IS_QUIET;

    contact->flags |= quiet ? WAS_MET : MEETING_DUE;
    list[count] = (Keyed){key_of_number(contact->time), i};
    count += !quiet;
  }
  due->list.count = count;
  sorter_sort(due);
}

void contacts_renew(CaromWorld *world)
{
  Contacts *contacts = &world->state.contacts, found = world->parted;

  contacts_unlink(world);
  find_contacts(world, &found);
  if (world->stopped) {
    world->parted = found;
    return;
  }
  world->parted = *contacts;
  *contacts = found;
  merge(&world->parted, contacts);
  list_due(contacts, &world->sorter);
  for (size_t i = 0; i < world->parted.count; i++)
    contact_end(world, &world->parted.items[i]);
}

/* ---- By object ------------------------------------------------------------------------------- */

static void link_up(CaromWorld *world)
{
  const State *state = &world->state;
  Links *links = &world->links;

  while (links->first.count < state->store.count)
    array_push(&links->first, 0);
  while (links->next.count < state->contacts.count) {
    const Contact *contact = &state->contacts.items[links->next.count];
    uint32_t *first = links->first.items;

    array_push(&links->next, (Pair){first[contact->a], first[contact->b]});
    first[contact->a] = first[contact->b] = (uint32_t)links->next.count;
  }
}

void contacts_unlink(CaromWorld *world)
{
  const Contact *contacts = world->state.contacts.items;
  Links *links = &world->links;

  for (size_t i = 0; i < links->next.count; i++)
    links->first.items[contacts[i].a] = links->first.items[contacts[i].b] = 0;
  links->next.count = 0;
}

uint32_t contacts_first(CaromWorld *world, Slot slot)
{
  link_up(world);
  return world->links.first.items[slot] - 1;
}

uint32_t contacts_next(const CaromWorld *world, Slot slot, uint32_t contact)
{
  Pair next = world->links.next.items[contact];

  return (world->state.contacts.items[contact].a == slot ? next.a : next.b) - 1;
}

void contacts_end_all(CaromWorld *world, const Slot *slots, size_t count)
{
  Contacts *contacts = &world->state.contacts;
  Refs ending = {0};

  for (size_t i = 0; i < count && contacts->count > 0; i++) {
    CONTACTS_FOREACH (index, world, slots[i])
      array_push(&ending, index);
  }
  sort_numbers(ending.items, ending.count);
  for (size_t i = 0; i < ending.count; i++)
    contact_end(world, &contacts->items[ending.items[i]]);
  array_clear(&ending);
}

/* ---- Renumbering ----------------------------------------------------------------------------- */

uint32_t contacts_add(CaromWorld *world, Slot a, Slot b, uint32_t range)
{
  return (uint32_t)array_push(&world->state.contacts, (Contact){a, b, .range = (uint16_t)range});
}

static int compare(const void *a, const void *b)
{
  return precedes(b, a) - precedes(a, b);
}

void contacts_reorder(CaromWorld *world, size_t in_order)
{
  Contacts *contacts = &world->state.contacts, *added = &world->parted;

  if (in_order == contacts->count)
    return;
  contacts_unlink(world);
  added->count = 0;
  array_append(added, contacts->items + in_order, contacts->count - in_order);
  qsort(added->items, added->count, sizeof(Contact), compare);
  for (size_t to = contacts->count; added->count > 0;) {
    bool old_is_last =
        in_order > 0 && precedes(&added->items[added->count - 1], &contacts->items[in_order - 1]);

    contacts->items[--to] =
        old_is_last ? contacts->items[--in_order] : added->items[--added->count];
  }
}

void contacts_renumber(CaromWorld *world, const Slot *new_slots)
{
  Contacts *contacts = &world->state.contacts;
  size_t kept = 0;

  for (size_t i = 0; i < contacts->count; i++) {
    Contact contact = contacts->items[i];

    if (contact.flags & HAS_BEGUN) {
      contact.a = new_slots[contact.a];
      contact.b = new_slots[contact.b];
      contacts->items[kept++] = contact;
    }
  }
  contacts->count = kept;
}
