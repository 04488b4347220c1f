/* The Find and Part steps, and the end of a contact. */
#pragma once

#include "sim/world.h"

/* Finds this tick's contacts. Those that continue take over last tick's state, and the rest of last
 * tick's are left in world->parted. Leaves in the sorter those that rules must hear of, by time. */
void contacts_find(CaromWorld *world);

/* Ends those that contacts_find() did not find again. */
void contacts_end_parted(CaromWorld *world);

/* Ends a contact, if it has begun. */
void contact_end(CaromWorld *world, Contact *contact);

/* Ends every contact of these objects, in order. */
void contacts_end_all(CaromWorld *world, const Slot *slots, size_t count);

/* Stops the run over a contact that is one too many. */
void contacts_stop_at_limit(CaromWorld *world, const Contact *contact);

static inline const RangeRules *contact_rules(const CaromWorld *world, const Contact *contact)
{
  return cell_range(world_cell(world, contact->a, contact->b), contact->range);
}
