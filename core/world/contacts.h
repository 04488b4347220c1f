/* The list of contacts: carrying it from tick to tick, finding an object's, and ending them. */
#pragma once

#include "world/world.h"

#define NO_CONTACT UINT32_MAX

/* Finds this tick's contacts. Those that continue take over last tick's state; the rest of last
 * tick's end. Leaves in the sorter those that rules must hear of, by time. */
void contacts_renew(CaromWorld *world);

/* Ends a contact, if it has begun. */
void contact_end(CaromWorld *world, Contact *contact);

/* Ends every contact of these objects, in order. */
void contacts_end_all(CaromWorld *world, const Slot *slots, size_t count);

/* An object's first contact, and its next after one; or NO_CONTACT. Ended ones are among them. */
uint32_t contacts_first(CaromWorld *world, Slot slot);
uint32_t contacts_next(const CaromWorld *world, Slot slot, uint32_t contact);

/* Appends a contact, out of order, and returns it. */
uint32_t contacts_add(CaromWorld *world, Slot a, Slot b, uint32_t range);

/* Puts the list back in order after contacts_add(), given how many there were before. */
void contacts_reorder(CaromWorld *world, size_t in_order);

/* Forgets the links, as must be done before contacts or slots are renumbered. */
void contacts_unlink(CaromWorld *world);

/* Follows store_close_up(). */
void contacts_renumber(CaromWorld *world, const Slot *new_slots);

#define CONTACTS_FOREACH(index, world, slot)                                                       \
  for (uint32_t index = contacts_first(world, slot); (index) != NO_CONTACT;                        \
       (index) = contacts_next(world, slot, index))

static inline const Band *contact_band(const CaromWorld *world, const Contact *contact)
{
  return cell_band(world_cell(world, contact->a, contact->b), contact->range);
}
