/* What is yet to happen along a move, beyond the contacts first found: bends, bounces off the
 * world's edges, and the meetings that follow from a deflection. They wait on the heap
 * world->impacts. */
#pragma once

#include "sim/world.h"

/* Its `when` is the key of its time. */
typedef HeapItem Impact;

/* In an impact's `who`, this puts an edge after the contacts of the same time. */
#define AT_AN_EDGE (UINT64_C(1) << 63)

/* As the whole of it, this puts a bend before them. */
#define AT_A_BEND 0

/* A contact's impact, for the time that it has now. The low half of `what` is its index. */
static inline Impact impact_of(const CaromWorld *world, uint32_t index)
{
  const Contact *contact = &world->state.contacts.items[index];

  return (Impact){key_of_number(contact->time), contact_key(contact),
                  (uint64_t)contact->range << 32 | index};
}
