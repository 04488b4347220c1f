#include "world/find.h"

#include "world/contacts.h"
#include "world/layers.h"
#include "world/move.h"
#include "world/narrow.h"
#include "world/nearby.h"

enum {
  /* A side that lies still and is this many times the other's size is not worth sorting again. */
  STILL_RATIO = 64,
  /* Across wrapped edges a pair can be found more than once, and is counted so until sorted. */
  REPEATS_ALLOWED = 1 << 20,
  LOOK_AHEAD = 16,
};

/* The larger side of a search, indexed for as long as it lies still. */
typedef struct {
  const TypeList *types;
  uint64_t changes;
  Index *index;
  bool indexed;
} Backdrop;

/* One thread's finds, on a cache line of their own. */
typedef struct {
  Contacts contacts;
  char padding[128 - sizeof(Contacts)];
} Haul;

struct Finder {
  Broad *broad;
  LayerRoom rooms[2];
  Backdrop *backdrops; /* by search */
  size_t search_count;
  Haul hauls[MAX_HANDS];

  /* The search in hand. */
  const CaromWorld *world;
  uint32_t range;
  atomic_size_t total;
};

Finder *finder_new(const Policy *policy)
{
  Finder *finder = g_new0(Finder, 1);

  finder->broad = broad_new();
  finder->search_count = policy->searches.count;
  finder->backdrops = g_new0(Backdrop, finder->search_count);
  return finder;
}

void finder_free(Finder *finder)
{
  for (size_t i = 0; i < finder->search_count; i++)
    index_free(finder->backdrops[i].index);
  for (unsigned hand = 0; hand < MAX_HANDS; hand++)
    array_clear(&finder->hauls[hand].contacts);
  layers_clear(&finder->rooms[0]);
  layers_clear(&finder->rooms[1]);

  broad_free(finder->broad);
  g_free(finder->backdrops);
  g_free(finder);
}

static bool test_pairs(void *data, const Pair *pairs, size_t count, unsigned hand)
{
  Finder *finder = data;
  Contacts *haul = &finder->hauls[hand].contacts;
  size_t before = haul->count;

  narrow_test(finder->world, finder->range, pairs, count, haul);

  size_t found = haul->count - before, total = atomic_fetch_add(&finder->total, found) + found;

  return total <= finder->world->max_contacts + REPEATS_ALLOWED;
}

static Members census(const Store *store, const TypeList *types)
{
  Members sum = {0};

  for (size_t i = 0; i < types->count; i++) {
    const Members *members = &store->members.items[types->items[i]];

    sum.living += members->living;
    sum.movers += members->movers;
    sum.changes += members->changes;
  }
  return sum;
}

/* Whether a side has lain still since the last tick. If so, it has an index. */
static bool lies_still(CaromWorld *world, Backdrop *backdrop, const TypeList *types, Members sum)
{
  if (sum.movers > 0 || backdrop->types != types || backdrop->changes != sum.changes) {
    *backdrop = (Backdrop){types, sum.changes, backdrop->index};
    return false;
  }
  if (!backdrop->index)
    backdrop->index = index_new(world->period);
  if (!backdrop->indexed)
    nearby_fill(world, backdrop->index, types);
  backdrop->indexed = true;
  return true;
}

static bool test_against_backdrop(CaromWorld *world, const Backdrop *backdrop, Slot slot)
{
  double within = world->policy->ranges.items[world->finder->range];
  Refs *near = &world->neighbours;

  if (!move_fits_wrapping(world, slot, within)) {
    move_stop_for_wrapping(world, slot);
    return false;
  }
  near->count = 0;
  index_find(backdrop->index, box_grow(move_sweep(world, slot), within + 2 * SLACK), near);
  nearby_sift(world, near, IS_INTANGIBLE);
  for (size_t i = 0; i < near->count; i++)
    if (!test_pairs(world->finder, &(Pair){slot, near->items[i]}, 1, 0))
      return false;
  return true;
}

static bool search_backdrop(CaromWorld *world, const Backdrop *backdrop, const TypeList *types)
{
  Store *store = &world->state.store;

  for (size_t i = 0; i < types->count; i++) {
    const Slots *slots = store_members(store, types->items[i]);

    for (size_t k = 0; k < slots->count; k++)
      if (!(store->flags[slots->items[k]] & IS_INTANGIBLE) &&
          !test_against_backdrop(world, backdrop, slots->items[k]))
        return false;
  }
  return true;
}

static bool search_rows(CaromWorld *world, const TypeList *first, const TypeList *second)
{
  Finder *finder = world->finder;
  BroadOptions options = {world->crew, world->portable, test_pairs, finder};
  double within = world->policy->ranges.items[finder->range];
  Vec origin = layers_origin(world, first);
  Layer a = layers_make(world, &finder->rooms[0], first, origin, within);
  Layer b = second ? layers_make(world, &finder->rooms[1], second, origin, within) : a;

  return !world->stopped && broad_search(finder->broad, &options, a, second ? &b : NULL);
}

/* False if it was called off. */
static bool run_search(CaromWorld *world, const Search *search, Backdrop *backdrop)
{
  const Store *store = &world->state.store;
  Members first = census(store, &search->first), second = census(store, &search->second);
  bool swap = second.living > first.living;
  const TypeList *more = swap ? &search->second : &search->first;
  const TypeList *fewer = swap ? &search->first : &search->second;
  Members many = swap ? second : first, few = swap ? first : second;

  world->finder->range = search->range;
  if (search->second.count == 0)
    return many.living < 2 || search_rows(world, more, NULL);
  if (few.living == 0)
    return true;
  if (many.living / STILL_RATIO >= few.living && lies_still(world, backdrop, more, many))
    return search_backdrop(world, backdrop, fewer);
  return search_rows(world, more, fewer);
}

/* Into the first. */
static void gather_hauls(Finder *finder)
{
  for (Haul *haul = finder->hauls + 1; haul < finder->hauls + MAX_HANDS; haul++) {
    array_append(&finder->hauls[0].contacts, haul->contacts.items, haul->contacts.count);
    haul->contacts.count = 0;
  }
}

/* The searches ran by range and the sort is stable, so each pair's contacts end up by range. */
static void sort_finds(CaromWorld *world, Contacts *found)
{
  const Contacts *unsorted = &world->finder->hauls[0].contacts;
  Sorter *sorter = &world->sorter;

  array_resize(&sorter->list, unsorted->count);
  for (uint32_t i = 0; i < unsorted->count; i++)
    sorter->list.items[i] = (Keyed){contact_key(&unsorted->items[i]), i};
  sorter_sort(sorter);

  array_reserve(found, unsorted->count);
  for (size_t i = 0; i < unsorted->count; i++) {
    const Keyed *keyed = &sorter->list.items[i];
    const Contact *contact = &unsorted->items[keyed->value];

    __builtin_prefetch(
        &unsorted->items[sorter->list.items[MIN(i + LOOK_AHEAD, unsorted->count - 1)].value]);

    if (i == 0 || keyed->key != keyed[-1].key ||
        contact->range != found->items[found->count - 1].range)
      found->items[found->count++] = *contact;
  }
}

void find_stop_at_limit(CaromWorld *world, const Contact *contact)
{
  world_stop_over(
      world, CAROM_ERROR_LIMIT, contact_band(world, contact)->steps.items[0].duty.rule, contact->a,
      "more than the limit of %" G_GUINT64_FORMAT " contacts in a tick; --max-contacts changes it",
      world->max_contacts);
}

/* The searches were called off, with far too many found to be worth keeping. */
static void give_up(CaromWorld *world)
{
  for (Haul *haul = world->finder->hauls; haul < world->finder->hauls + MAX_HANDS; haul++) {
    if (haul->contacts.count > 0)
      find_stop_at_limit(world, &haul->contacts.items[haul->contacts.count - 1]);
    array_clear(&haul->contacts);
  }
}

void find_contacts(CaromWorld *world, Contacts *found)
{
  Finder *finder = world->finder;
  const Search *searches = world->policy->searches.items;

  finder->world = world;
  finder->hauls[0].contacts.count = found->count = 0;
  atomic_store(&finder->total, 0);
  for (size_t i = 0; i < finder->search_count; i++) {
    if (!run_search(world, &searches[i], &finder->backdrops[i])) {
      give_up(world);
      return;
    }
    if (i + 1 == finder->search_count || searches[i + 1].range != searches[i].range)
      gather_hauls(finder);
  }
  sort_finds(world, found);
  if (found->count > world->max_contacts)
    find_stop_at_limit(world, &found->items[world->max_contacts]);
}
