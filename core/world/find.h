/* Finding this tick's contacts: the broad phase for each search of the plan, then the exact test.
 */
#pragma once

#include "world/world.h"

typedef struct Finder Finder;

Finder *finder_new(const Policy *policy);
void finder_free(Finder *finder);

/* Fills `found` with the contacts from now to the end of the move, by a, b and range. Each has its
 * time and perhaps IS_HELD. */
void find_contacts(CaromWorld *world, Contacts *found);

/* Stops the run over a contact that is one too many. */
void find_stop_at_limit(CaromWorld *world, const Contact *contact);

/* Orders contacts by their two objects. */
static inline uint64_t contact_key(const Contact *contact)
{
  return (uint64_t)contact->a << 32 | contact->b;
}
