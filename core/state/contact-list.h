/* A list of contacts: its order, carrying it from tick to tick, and finding an object's. */
#pragma once

#include "state/store.h"

#define NO_CONTACT UINT32_MAX

enum {
  HAS_BEGUN = 1 << 0, /* and not ended */
  IS_QUIET = 1 << 1,  /* no rule needs to hear that it continues */

  /* These last only for a tick. */
  IS_HELD = 1 << 2, /* as found: the two had not parted at time 0 */
  WAS_MET = 1 << 3,
  MEETING_DUE = 1 << 4, /* at its `time`; if it was met already, this is a new contact */
  JOSTLE_DUE = 1 << 5,
  CAN_JOSTLE = 1 << 6, /* one of its rules has a `jostle` */
  IS_DUE = MEETING_DUE | JOSTLE_DUE,
};

typedef struct {
  Slot a, b; /* the lower first */
  double time;
  uint32_t state; /* its rules', in State.plugin_states */
  uint16_t range;
  uint16_t flags;
} Contact;

typedef ARRAY(Contact) Contacts;

/* Some of a list, in order. */
typedef struct {
  Contact *items;
  size_t count;
} ContactRun;

/* Each object's contacts as a linked list, made only in a tick that needs it. Links count from 1,
 * and all zeros is ready. */
typedef struct {
  ARRAY(uint32_t) first; /* by slot */
  ARRAY(Pair) next;      /* by contact: the next of a's, and of b's */
} ContactLinks;

/* One of some slices of a run, for a thread. They are cut at pairs that would divide `guide`
 * evenly, so that two runs' slices cover the same pairs. Only one slice needs no guide. */
ContactRun contacts_slice(ContactRun run, ContactRun guide, size_t slice, size_t slices);

/* Appends a run, which may lie further along the same list. There must be room. */
void contacts_close_up(Contacts *contacts, ContactRun run);

/* Hands each contact that continues over from `before` to `now`, and returns the rest, which it
 * moves to the front of `before`. */
ContactRun contacts_carry_over(ContactRun before, ContactRun now);

/* Puts a list back in order, given how many were so before more were appended. */
void contacts_reorder(Contacts *contacts, size_t in_order, Contacts *scratch);

/* Follows store_close_up(). */
void contacts_renumber(Contacts *contacts, const Slot *new_slots);

/* An object's first contact, or NO_CONTACT. Ended ones are among them. */
uint32_t contacts_first(const Contacts *contacts, ContactLinks *links, Slot slot);

/* Forgets the links, as must be done before contacts or slots are renumbered. */
void contacts_unlink(const Contacts *contacts, ContactLinks *links);

static inline uint32_t contacts_next(const Contacts *contacts, const ContactLinks *links, Slot slot,
                                     uint32_t contact)
{
  Pair next = links->next.items[contact];

  return (contacts->items[contact].a == slot ? next.a : next.b) - 1;
}

#define CONTACTS_FOREACH(index, contacts, links, slot)                                             \
  for (uint32_t index = contacts_first(contacts, links, slot); (index) != NO_CONTACT;              \
       (index) = contacts_next(contacts, links, slot, index))

/* Orders contacts by their two objects. */
static inline uint64_t contact_key(const Contact *contact)
{
  return (uint64_t)contact->a << 32 | contact->b;
}

static inline bool contact_precedes(const Contact *a, const Contact *b)
{
  return contact_key(a) != contact_key(b) ? contact_key(a) < contact_key(b) : a->range < b->range;
}
