#include "collide/find.h"

#include "collide/layers.h"
#include "collide/pairs.h"

/* A side that lies still and is this many times the other's size is not worth sorting again. */
enum { STILL_RATIO = 64 };

/* The larger side of a search, indexed for as long as it lies still. */
typedef struct {
  const TypeList *types;
  uint64_t changes;
  Index *index;
  bool indexed;
} StaticIndex;

struct Finder {
  const RuleSet *rule_set;
  Nearby *nearby;
  const Move *move;
  Store *store;
  Broad *broad;
  LayerRoom rooms[2];
  StaticIndex *static_indexes; /* by search */
  size_t search_count;
  PairCollector collector;
};

Finder *finder_new(const RuleSet *rule_set, Nearby *nearby)
{
  Finder *finder = g_new0(Finder, 1);

  finder->rule_set = rule_set;
  finder->nearby = nearby;
  finder->move = nearby->move;
  finder->store = &nearby->move->state->store;
  finder->broad = broad_new();
  finder->search_count = rule_set->searches.count;
  finder->static_indexes = g_new0(StaticIndex, finder->search_count);
  return finder;
}

void finder_free(Finder *finder)
{
  for (size_t i = 0; i < finder->search_count; i++)
    index_free(finder->static_indexes[i].index);
  pairs_clear(&finder->collector);
  layers_clear(&finder->rooms[0]);
  layers_clear(&finder->rooms[1]);
  broad_free(finder->broad);
  g_free(finder->static_indexes);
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
static bool lies_still(Finder *finder, StaticIndex *still, const TypeList *types, Members sum)
{
  if (sum.movers > 0 || still->types != types || still->changes != sum.changes) {
    *still = (StaticIndex){types, sum.changes, still->index};
    return false;
  }
  if (!still->index)
    still->index = index_new(finder->move->period);
  if (!still->indexed)
    nearby_fill(finder->nearby, still->index, types);
  still->indexed = true;
  return true;
}

static bool test_against_static(Finder *finder, const StaticIndex *still, Slot slot)
{
  double within = finder->collector.narrow.within;
  const Refs *near =
      nearby_find_in(finder->nearby, still->index, box_grow(move_sweep(finder->move, slot), within),
                     IS_INTANGIBLE);

  for (size_t i = 0; i < near->count; i++)
    if (!pairs_take(&finder->collector, &(Pair){slot, near->items[i]}, 1, 0))
      return false;
  return true;
}

static bool search_static(Finder *finder, const StaticIndex *still, const TypeList *types)
{
  Store *store = finder->store;

  for (size_t i = 0; i < types->count; i++) {
    const Slots *slots = store_members(store, types->items[i]);

    for (size_t k = 0; k < slots->count; k++)
      if (!(store->flags[slots->items[k]] & IS_INTANGIBLE) &&
          !test_against_static(finder, still, slots->items[k]))
        return false;
  }
  return true;
}

static bool search_rows(Finder *finder, const TypeList *first, const TypeList *second)
{
  BroadOptions options = {finder->collector.pool, finder->collector.narrow.portable, pairs_take,
                          &finder->collector};
  double within = finder->collector.narrow.within;
  Window window = layers_window(finder->move, first, second, within);
  Layer a = layers_make(finder->move, options.pool, &finder->rooms[0], first, &window);
  Layer b =
      second ? layers_make(finder->move, options.pool, &finder->rooms[1], second, &window) : a;

  finder->nearby->work->done[CAROM_WORK_BOXES_SORTED] += a.count + (second ? b.count : 0);
  return broad_search(finder->broad, &options, a, second ? &b : NULL);
}

/* False if it was called off. */
static bool run_search(Finder *finder, const Search *search, StaticIndex *still)
{
  const Store *store = finder->store;
  Members first = census(store, &search->first), second = census(store, &search->second);
  bool swap = second.living > first.living;
  const TypeList *more = swap ? &search->second : &search->first;
  const TypeList *fewer = swap ? &search->first : &search->second;
  Members many = swap ? second : first, few = swap ? first : second;

  finder->collector.narrow.range = search->range;
  finder->collector.narrow.within = finder->rule_set->ranges.items[search->range];
  if (search->second.count == 0)
    return many.living < 2 || search_rows(finder, more, NULL);
  if (few.living == 0)
    return true;
  if (many.living / STILL_RATIO >= few.living && lies_still(finder, still, more, many))
    return search_static(finder, still, fewer);
  return search_rows(finder, more, fewer);
}

static bool run_searches(Finder *finder)
{
  const Search *searches = finder->rule_set->searches.items;

  for (size_t i = 0; i < finder->search_count; i++) {
    bool ends_range = i + 1 == finder->search_count || searches[i + 1].range != searches[i].range;

    if (!run_search(finder, &searches[i], &finder->static_indexes[i]) ||
        (ends_range && !pairs_flush(&finder->collector)))
      return false;
  }
  return true;
}

bool find_contacts(Finder *finder, const FindOptions *options, Contacts *found, Contact *too_many)
{
  PairCollector *collector = &finder->collector;

  pairs_begin(collector, finder->move, options->pool, options->most);
  collector->narrow.portable = options->portable;
  if (!run_searches(finder)) {
    *too_many = *pairs_sample(collector);
    pairs_clear(collector); /* it may hold gigabytes */
    return false;
  }
  finder->nearby->work->done[CAROM_WORK_PAIRS_TESTED] += pairs_take_count(collector);
  pairs_sort(collector, options->sorter, found);
  if (found->count > options->most)
    *too_many = found->items[options->most];
  return found->count <= options->most;
}
