#include "world/haul.h"

#include "world/find.h"
#include "world/layers.h"
#include "world/narrow.h"

enum {
  MOST_WAITING = 1 << 19,
  BUCKET_BITS = 10,
  LOOK_AHEAD = 16,
  /* Across wrapped edges a pair can be found more than once, and is counted so until sorted. */
  REPEATS_ALLOWED = 1 << 20,
};

void haul_clear(Haul *haul)
{
  for (Net *net = haul->nets; net < haul->nets + MAX_HANDS; net++) {
    array_clear(&net->waiting);
    array_clear(&net->ordered);
    array_clear(&net->contacts);
  }
}

void haul_begin(Haul *haul, const CaromWorld *world)
{
  haul->world = world;
  haul->nets[0].contacts.count = 0;
  atomic_store(&haul->total, 0);
}

/* Pairs come in order of place, and so from all over the store. Roughly in order of slot they read
 * memory half as wildly, and leave the sort of their contacts little to do. */
static const Pair *put_roughly_in_order(Net *net, Slot slots)
{
  const Pair *from = net->waiting.items;
  const size_t count = net->waiting.count;
  const unsigned shift = MAX(bit_length(slots), BUCKET_BITS) - BUCKET_BITS;

  if (count < 4 << BUCKET_BITS)
    return from;

  Pair *to = array_reserve(&net->ordered, count);
  uint32_t next[1 << BUCKET_BITS] = {0};

  for (size_t i = 0; i < count; i++)
    next[from[i].a >> shift]++;
  sizes_to_starts(next, G_N_ELEMENTS(next));
  for (size_t i = 0; i < count; i++)
    to[next[from[i].a >> shift]++] = from[i];
  return to;
}

static void test_waiting(void *data, size_t hand, unsigned tester G_GNUC_UNUSED)
{
  Haul *haul = data;
  Net *net = &haul->nets[hand];
  size_t before = net->contacts.count;

  narrow_test(haul->world, haul->range, put_roughly_in_order(net, haul->world->state.store.count),
              net->waiting.count, &net->contacts);
  net->waiting.count = 0;
  atomic_fetch_add(&haul->total, net->contacts.count - before);
}

static bool has_room(const Haul *haul)
{
  return atomic_load(&haul->total) <= haul->world->max_contacts + REPEATS_ALLOWED;
}

bool haul_take(void *data, const Pair *pairs, size_t count, unsigned hand)
{
  Haul *haul = data;
  Net *net = &haul->nets[hand];
  Pair *next = array_reserve(&net->waiting, net->waiting.count + count) + net->waiting.count;

  for (size_t i = 0; i < count; i++) {
    Slot one = pairs[i].a & ~(uint32_t)SHIFTED, other = pairs[i].b & ~(uint32_t)SHIFTED;

    if (G_LIKELY(one != other && !(pairs[i].a & pairs[i].b & SHIFTED)))
      *next++ = (Pair){MIN(one, other), MAX(one, other)};
  }
  net->waiting.count = (size_t)(next - net->waiting.items);
  if (net->waiting.count >= MOST_WAITING)
    test_waiting(haul, hand, hand);
  return has_room(haul);
}

bool haul_land(Haul *haul)
{
  unsigned hands = 1;

  for (unsigned hand = 1; hand < MAX_HANDS; hand++)
    if (haul->nets[hand].waiting.count > 0 || haul->nets[hand].contacts.count > 0)
      hands = hand + 1;
  crew_run(haul->world->crew, hands, hands, test_waiting, haul);
  if (!has_room(haul))
    return false;
  for (Net *net = haul->nets + 1; net < haul->nets + hands; net++) {
    array_append(&haul->nets[0].contacts, net->contacts.items, net->contacts.count);
    net->contacts.count = 0;
  }
  return true;
}

/* The contacts were landed by range and the sort is stable, so each pair's stay by range. */
void haul_sort(const Haul *haul, Sorter *sorter, Contacts *found)
{
  const Contact *unsorted = haul->nets[0].contacts.items;
  const size_t count = haul->nets[0].contacts.count;
  Keyed *order = array_reserve(&sorter->list, count);
  Contact *sorted = array_reserve(found, count);
  size_t kept = 0;

  for (uint32_t i = 0; i < count; i++)
    order[i] = (Keyed){contact_key(&unsorted[i]), i};
  sorter->list.count = count;
  sorter_sort(sorter);
  for (size_t i = 0; i < count; i++) {
    const Contact *contact = &unsorted[order[i].value];

    __builtin_prefetch(&unsorted[order[MIN(i + LOOK_AHEAD, count - 1)].value]);
    if (i == 0 || order[i].key != order[i - 1].key || contact->range != sorted[kept - 1].range)
      sorted[kept++] = *contact;
  }
  found->count = kept;
}

const Contact *haul_sample(const Haul *haul)
{
  for (const Net *net = haul->nets; net < haul->nets + MAX_HANDS; net++)
    if (net->contacts.count > 0)
      return &net->contacts.items[net->contacts.count - 1];
  return NULL;
}
