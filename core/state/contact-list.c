#include "state/contact-list.h"

void contacts_merge(Contacts *before, Contacts *now)
{
  Contact *found = array_reserve(now, 1), *end = found + now->count;
  size_t parted = 0;

  for (size_t i = 0, count = before->count; i < count; i++) {
    const Contact old = before->items[i];

    if (!(old.flags & HAS_BEGUN))
      continue;
    while (found < end && contact_precedes(found, &old))
      found++;
    if (found < end && found->flags & IS_HELD && !contact_precedes(&old, found)) {
      found->state = old.state;
      found++->flags = old.flags & (HAS_BEGUN | IS_QUIET);
    } else {
      before->items[parted++] = old;
    }
  }
  before->count = parted;
}

static int compare(const void *a, const void *b)
{
  return contact_precedes(b, a) - contact_precedes(a, b);
}

void contacts_reorder(Contacts *contacts, size_t in_order, Contacts *scratch)
{
  Contacts *added = scratch;

  if (in_order == contacts->count)
    return;
  added->count = 0;
  array_append(added, contacts->items + in_order, contacts->count - in_order);
  qsort(added->items, added->count, sizeof(Contact), compare);
  for (size_t to = contacts->count; added->count > 0;) {
    bool old_is_last = in_order > 0 && contact_precedes(&added->items[added->count - 1],
                                                        &contacts->items[in_order - 1]);

    contacts->items[--to] =
        old_is_last ? contacts->items[--in_order] : added->items[--added->count];
  }
}

void contacts_renumber(Contacts *contacts, const Slot *new_slots)
{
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

static void cover_slot(ContactLinks *links, Slot slot)
{
  while (links->first.count <= slot)
    array_push(&links->first, 0);
}

uint32_t contacts_first(const Contacts *contacts, ContactLinks *links, Slot slot)
{
  while (links->next.count < contacts->count) {
    const Contact *contact = &contacts->items[links->next.count];

    cover_slot(links, contact->b);

    uint32_t *first = links->first.items;

    array_push(&links->next, (Pair){first[contact->a], first[contact->b]});
    first[contact->a] = first[contact->b] = (uint32_t)links->next.count;
  }
  return slot < links->first.count ? links->first.items[slot] - 1 : NO_CONTACT;
}

void contacts_unlink(const Contacts *contacts, ContactLinks *links)
{
  for (size_t i = 0; i < links->next.count; i++)
    links->first.items[contacts->items[i].a] = links->first.items[contacts->items[i].b] = 0;
  links->next.count = 0;
}
