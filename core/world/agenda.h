/* What happens along a move beyond the contacts first found: bounces off the world's edges, and
 * the meetings that follow from a deflection. Each is a ticket on world->agenda. */
#pragma once

#include "world/find.h"

/* In a ticket's `who`, this puts an edge after the contacts of the same time. */
#define AT_AN_EDGE (UINT64_C(1) << 63)

/* A contact's ticket, for the time that it has now. The low half of `what` is its index. */
static inline Ticket agenda_ticket(const CaromWorld *world, uint32_t index)
{
  const Contact *contact = &world->state.contacts.items[index];

  return (Ticket){key_of_number(contact->time), contact_key(contact),
                  (uint64_t)contact->range << 32 | index};
}

/* Sweeps the rest of the path of each object that has been deflected since the last call. */
void agenda_sweep_again(CaromWorld *world);

/* After a touching pair's rules have run, books the next meeting of other parts of them. */
void agenda_follow_up(CaromWorld *world, uint32_t index);
