#include "sim/contacts.h"

#include "sim/dispatch.h"
#include "sim/events.h"
#include "sim/memory.h"

enum { LOOK_AHEAD = 8 };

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

/* One thread's part of last tick's contacts and this tick's. */
typedef struct {
  ContactRun before, now;
  uint32_t first; /* the place of `now` in its list */
  Keyed *due;
  size_t due_count;
} Slice;

static void carry_slice(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  Slice *place = (Slice *)data + task, slice = *place;

  slice.before = contacts_carry_over(slice.before, slice.now);
  for (uint32_t i = 0; i < slice.now.count; i++) {
    Contact *contact = &slice.now.items[i];
    bool quiet = contact->flags & IS_QUIET;

    contact->flags |= quiet ? WAS_MET : MEETING_DUE;
    slice.due[slice.due_count] = (Keyed){key_of_number(contact->time), slice.first + i};
    slice.due_count += !quiet;
  }
  *place = slice;
}

/* Leaves in `parted` those that do not continue, and lists those that are due. */
static void carry_over(Contacts *parted, Contacts *contacts, Sorter *due, ThreadPool *pool)
{
  const ContactRun before = {array_reserve(parted, 1), parted->count};
  const ContactRun now = {array_reserve(contacts, 1), contacts->count};
  const unsigned threads = thread_pool_size_for(pool, now.count);
  Keyed *list = array_reserve(&due->list, now.count + 1);
  Slice slices[MAX_THREADS];

  for (unsigned i = 0; i < threads; i++) {
    const ContactRun part = contacts_slice(now, now, i, threads);
    const uint32_t first = (uint32_t)(part.items - now.items);

    slices[i] = (Slice){contacts_slice(before, now, i, threads), part, first, list + first};
  }
  thread_pool_run(pool, threads, threads, carry_slice, slices);
  parted->count = slices[0].before.count;
  due->list.count = slices[0].due_count;
  for (const Slice *slice = slices + 1; slice < slices + threads; slice++) {
    contacts_close_up(parted, slice->before);
    memmove(list + due->list.count, slice->due, slice->due_count * sizeof *list);
    due->list.count += slice->due_count;
  }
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
  FindOptions options = {world->pool, world->portable,
                         memory_most_contacts(world, contacts->count)};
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
  carry_over(&world->parted, contacts, &world->sorter, world->pool);
}

void contacts_end_parted(CaromWorld *world)
{
  const Contacts *parted = &world->parted;

  for (size_t i = 0; i < parted->count; i++) {
    const Contact *coming = &parted->items[MIN(i + LOOK_AHEAD, parted->count - 1)];

    __builtin_prefetch(&world->state.store.type[coming->a]);
    __builtin_prefetch(&world->state.store.type[coming->b]);
    contact_end(world, &parted->items[i]);
  }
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
