#include "state/contact-list.h"

/* Where a slice starts. */
static size_t cut_of(ContactRun run, ContactRun guide, size_t slice, size_t slices)
{
  size_t low = slice == slices ? run.count : 0, high = slice == 0 ? 0 : run.count;

  while (low < high) {
    const size_t middle = low + (high - low) / 2;

    if (contact_precedes(&run.items[middle], &guide.items[guide.count * slice / slices]))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

ContactRun contacts_slice(ContactRun run, ContactRun guide, size_t slice, size_t slices)
{
  const size_t start = cut_of(run, guide, slice, slices);

  return (ContactRun){run.items + start, cut_of(run, guide, slice + 1, slices) - start};
}

void contacts_close_up(Contacts *contacts, ContactRun run)
{
  if (run.items != contacts->items + contacts->count)
    memmove(contacts->items + contacts->count, run.items, run.count * sizeof *run.items);
  contacts->count += run.count;
}

ContactRun contacts_carry_over(ContactRun before, ContactRun now)
{
  Contact *found = now.items, *const end = found + now.count, *parted = before.items;

  for (const Contact *old = before.items; old < before.items + before.count; old++) {
    if (G_UNLIKELY(!(old->flags & HAS_BEGUN)))
      continue;
    while (found < end && contact_precedes(found, old))
      found++;
    if (G_LIKELY(found < end && found->flags & IS_HELD && !contact_precedes(old, found))) {
      found->state = old->state;
      found++->flags = old->flags & (HAS_BEGUN | IS_QUIET);
    } else {
      *parted++ = *old;
    }
  }
  return (ContactRun){before.items, (size_t)(parted - before.items)};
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
