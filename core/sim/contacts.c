#include "sim/contacts.h"

#include "sim/dispatch.h"
#include "sim/events.h"
#include "sim/memory.h"

void contact_end(CaromWorld *world, Contact *contact)
{
  if (!(contact->flags & HAS_BEGUN) || world->stopped)
    return;

  const RangeRules *in_range = contact_rules(world, contact);

  contact->flags &= (uint16_t) ~(HAS_BEGUN | IS_QUIET);
  event_about_contact(world, CAROM_EVENT_END, contact, 0, NULL);
  dispatch_engaged(world, in_range, contact, CAROM_HOOK_END);
  arena_give(&world->state.plugin_states, contact->state, in_range->state_words);
  contact->state = 0;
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

void contacts_stop_at_limit(CaromWorld *world, const Contact *contact)
{
  world_stop_over(world, CAROM_ERROR_LIMIT,
                  contact_rules(world, contact)->rules.items[0].subject.rule, contact->a,
                  "more than the limit of %" G_GUINT64_FORMAT
                  " contacts in a tick; --max-contacts changes it",
                  world->max_contacts);
}

void contacts_find(CaromWorld *world)
{
  Contacts *contacts = &world->state.contacts, found = world->parted;
  FindOptions options = {world->pool, world->portable, memory_most_contacts(world, contacts->count),
                         &world->sorter};
  Contact too_many;

  contacts_unlink(contacts, &world->links);
  if (!find_contacts(world->finder, &options, &found, &too_many)) {
    world->parted = found;
    if (options.most < world->max_contacts)
      memory_stop(world);
    else
      contacts_stop_at_limit(world, &too_many);
    return;
  }
  world->parted = *contacts;
  *contacts = found;
  contacts_merge(&world->parted, contacts);
  list_due(contacts, &world->sorter);
}

void contacts_end_parted(CaromWorld *world)
{
  for (size_t i = 0; i < world->parted.count; i++)
    contact_end(world, &world->parted.items[i]);
}

void contacts_end_all(CaromWorld *world, const Slot *slots, size_t count)
{
  Contacts *contacts = &world->state.contacts;
  Refs ending = {0};

  for (size_t i = 0; i < count && contacts->count > 0; i++) {
    CONTACTS_FOREACH (index, contacts, &world->links, slots[i])
      array_push(&ending, index);
  }
  sort_numbers(ending.items, ending.count);
  for (size_t i = 0; i < ending.count; i++)
    contact_end(world, &contacts->items[ending.items[i]]);
  array_clear(&ending);
}
