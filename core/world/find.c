#include "world/find.h"

#include "world/contacts.h"
#include "world/haul.h"
#include "world/layers.h"
#include "world/move.h"
#include "world/nearby.h"

/* A side that lies still and is this many times the other's size is not worth sorting again. */
enum { STILL_RATIO = 64 };

/* The larger side of a search, indexed for as long as it lies still. */
typedef struct {
  const TypeList *types;
  uint64_t changes;
  Index *index;
  bool indexed;
} Backdrop;

struct Finder {
  Broad *broad;
  LayerRoom rooms[2];
  Backdrop *backdrops; /* by search */
  size_t search_count;
  Haul haul;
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
  haul_clear(&finder->haul);
  layers_clear(&finder->rooms[0]);
  layers_clear(&finder->rooms[1]);
  broad_free(finder->broad);
  g_free(finder->backdrops);
  g_free(finder);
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
  double within = world->policy->ranges.items[world->finder->haul.range];
  Refs *near = &world->neighbours;

  near->count = 0;
  index_find(backdrop->index, box_grow(move_sweep(world, slot), within + 2 * SLACK), near);
  nearby_sift(world, near, IS_INTANGIBLE);
  for (size_t i = 0; i < near->count; i++)
    if (!haul_take(&world->finder->haul, &(Pair){slot, near->items[i]}, 1, 0))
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
  BroadOptions options = {world->crew, world->portable, haul_take, &finder->haul};
  double within = world->policy->ranges.items[finder->haul.range];
  Frame frame = layers_frame(world, first, second, within);
  Layer a = layers_make(world, &finder->rooms[0], first, &frame);
  Layer b = second ? layers_make(world, &finder->rooms[1], second, &frame) : a;

  return broad_search(finder->broad, &options, a, second ? &b : NULL);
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

  world->finder->haul.range = search->range;
  if (search->second.count == 0)
    return many.living < 2 || search_rows(world, more, NULL);
  if (few.living == 0)
    return true;
  if (many.living / STILL_RATIO >= few.living && lies_still(world, backdrop, more, many))
    return search_backdrop(world, backdrop, fewer);
  return search_rows(world, more, fewer);
}

void find_stop_at_limit(CaromWorld *world, const Contact *contact)
{
  world_stop_over(
      world, CAROM_ERROR_LIMIT, contact_band(world, contact)->steps.items[0].duty.rule, contact->a,
      "more than the limit of %" G_GUINT64_FORMAT " contacts in a tick; --max-contacts changes it",
      world->max_contacts);
}

static bool run_searches(CaromWorld *world)
{
  Finder *finder = world->finder;
  const Search *searches = world->policy->searches.items;

  for (size_t i = 0; i < finder->search_count; i++) {
    bool ends_range = i + 1 == finder->search_count || searches[i + 1].range != searches[i].range;

    if (!run_search(world, &searches[i], &finder->backdrops[i]) ||
        (ends_range && !haul_land(&finder->haul)))
      return false;
  }
  return true;
}

void find_contacts(CaromWorld *world, Contacts *found)
{
  Haul *haul = &world->finder->haul;

  haul_begin(haul, world);
  if (run_searches(world)) {
    haul_sort(haul, &world->sorter, found);
    if (found->count > world->max_contacts)
      find_stop_at_limit(world, &found->items[world->max_contacts]);
    return;
  }
  find_stop_at_limit(world, haul_sample(haul));
  haul_clear(haul); /* it may hold gigabytes */
}
