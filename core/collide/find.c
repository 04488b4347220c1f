#include "collide/find.h"

#include "collide/layers.h"
#include "collide/pairs.h"
#include "collide/shared-side.h"
#include "collide/slab.h"

/* Looking one box up in an index costs about as much as sorting this many. */
enum { LOOK_UP_COST = 4 };

struct Finder {
  const RuleSet *rule_set;
  Nearby *nearby;
  SurroundingsCache *surroundings;
  const Move *move;
  Store *store;
  Broad *broad;
  SharedSides *shared;
  LayerRoom rooms[2];
  Window window; /* of the present search */
  PairCollector collector;
  bool skipped_sleepers; /* a search of the present range has left out pairs that are both asleep */
};

/* One side of a search. */
typedef struct {
  const TypeList *types;
  const CaromSelector *selector;
  size_t asleep, awake;
} SearchSide;

Finder *finder_new(const RuleSet *rule_set, Nearby *nearby, SurroundingsCache *surroundings)
{
  Finder *finder = g_new0(Finder, 1);

  finder->rule_set = rule_set;
  finder->nearby = nearby;
  finder->surroundings = surroundings;
  finder->move = nearby->move;
  finder->store = nearby->store;
  finder->broad = broad_new();
  finder->shared = shared_sides_new(rule_set, finder->move);
  return finder;
}

void finder_free(Finder *finder)
{
  pairs_clear(&finder->collector);
  layers_clear(&finder->rooms[0]);
  layers_clear(&finder->rooms[1]);
  shared_sides_free(finder->shared);
  broad_free(finder->broad);
  g_free(finder);
}

static SearchSide side_of(const Store *store, const TypeList *types, const CaromSelector *selector)
{
  SearchSide side = {types, selector};

  for (size_t i = 0; i < types->count; i++) {
    const Members *members = &store->members.items[types->items[i]];

    side.asleep += members->asleep;
    side.awake += members->living - members->asleep;
  }
  return side;
}

/* Whether a box or a circle on a given path starts out touching a sleeper, beyond any doubt that
 * rounding could leave. That is all there is to know of a walker and the floor. */
static inline bool plainly_touches(Box box, double radius, const Sleeper *sleeper)
{
  Vec gap =
      vec_max(vec_max(vec_sub(box.low, sleeper->box.high), vec_sub(sleeper->box.low, box.high)),
              (Vec){0, 0});

  return sleeper->flags & CAROM_IS_BOX &&
         vec_dot(gap, gap) <= (radius + SLACK / 2) * (radius + SLACK / 2);
}

/* Each of these is false if the search was called off. */

static bool look_around(Finder *finder, Slot slot, const CaromSelector *among, Box sweep,
                        const Surroundings *around)
{
  const Move *move = finder->move;
  const Path *path = move_find_path(move, slot);
  const bool is_round = finder->store->flags[slot] & IS_ROUND;
  const Vec at = leg_at(move_leg(move, slot), move->time);
  const bool is_plain = path && path->is_given && !finder->store->joint[slot] &&
                        fabs(at.x) + fabs(at.y) < 1e7 && (is_round || move_is_box(move, slot));
  const Box box = is_round ? (Box){at, at} : box_shift(move_box(move, slot), at);
  const double radius = is_round ? finder->store->motion[slot].radius : 0;
  Slot others[MOST_SLEEPERS];
  size_t count = 0;

  for (const Sleeper *sleeper = around->sleepers; sleeper < around->sleepers + around->count;
       sleeper++) {
    if (!box_overlaps(sweep, sleeper->box) || !selector_has(among, sleeper->type))
      continue;
    if (is_plain && plainly_touches(box, radius, sleeper))
      pairs_add_known(&finder->collector, MIN(slot, sleeper->slot), MAX(slot, sleeper->slot));
    else
      others[count++] = sleeper->slot;
  }
  return count == 0 || pairs_take_with(&finder->collector, slot, others, count);
}

static bool look_up(Finder *finder, Slot slot, const CaromSelector *among)
{
  Box box = box_grow(move_sweep(finder->move, slot), finder->collector.narrow.within);
  const Surroundings *around =
      surroundings_find(finder->surroundings, finder->nearby, slot, box_grow(box, 2 * SLACK));

  if (around)
    return look_around(finder, slot, among, box_grow(box, 2 * SLACK), around);

  const Refs *near = nearby_find_asleep(finder->nearby, among, box, IS_GHOST);

  return pairs_take_with(&finder->collector, slot, near->items, near->count);
}

/* Those of one side that are awake, against the sleepers of the other. */
static bool search_index(Finder *finder, const SearchSide *one, const SearchSide *other)
{
  const Store *store = finder->store;

  for (size_t i = 0; other->asleep > 0 && i < one->types->count; i++) {
    const Slots *awake = &store->members.items[one->types->items[i]].awake;

    for (size_t k = 0; k < awake->count; k++)
      if (!(store->flags[awake->items[k]] & IS_INTANGIBLE) &&
          !look_up(finder, awake->items[k], other->selector))
        return false;
  }
  return true;
}

static bool find_slab(const void *data, const Entry *entry, Slab *slab)
{
  const Finder *finder = data;

  return slab_of_entry(finder->move, &finder->window, entry, slab);
}

/* The second is NULL for the first among themselves. */
static bool search_layers(Finder *finder, const SearchSide *first, const SearchSide *second,
                          bool awake)
{
  size_t count = first->awake + (awake ? 0 : first->asleep);
  size_t others = second ? second->awake + (awake ? 0 : second->asleep) : MAX(count, 1) - 1;

  if (count == 0 || others == 0)
    return true;
  if (second && others > count)
    return search_layers(finder, second, first, awake);

  const NarrowOptions *narrow = &finder->collector.narrow;
  const BroadOptions options = {finder->collector.pool, narrow->portable, pairs_take,
                                &finder->collector,     find_slab,        finder};

  finder->window =
      layers_window(finder->move, first->types, second ? second->types : NULL, narrow->within);

  const Window *window = &finder->window;
  Layer a = layers_make(finder->move, &options, &finder->rooms[0], first->types, awake, window);
  Layer b =
      second ? layers_make(finder->move, &options, &finder->rooms[1], second->types, awake, window)
             : a;

  return broad_search(finder->broad, &options, a, second ? &b : NULL);
}

static bool run_search(Finder *finder, const Search *search)
{
  const bool alone = search->second.count == 0;
  SearchSide first = side_of(finder->store, &search->first, search->selectors[0]);
  SearchSide second = alone ? first : side_of(finder->store, &search->second, search->selectors[1]);
  size_t look_ups = (second.asleep ? first.awake : 0) + (first.asleep ? second.awake : 0);
  bool both_sleep = first.asleep > 0 && second.asleep > 0;

  finder->collector.narrow.range = search->range;
  finder->collector.narrow.within = finder->rule_set->ranges.items[search->range];
  if (first.asleep + second.asleep <= LOOK_UP_COST * look_ups ||
      (both_sleep && finder->store->slept_unsearched))
    return search_layers(finder, &first, alone ? NULL : &second, false);
  finder->skipped_sleepers |= both_sleep;
  return search_layers(finder, &first, alone ? NULL : &second, true) &&
         search_index(finder, &first, &second) && (alone || search_index(finder, &second, &first));
}

/* Two that are both asleep touch just if they did in the last tick. */
static void keep_sleepers_contacts(Finder *finder)
{
  const Contacts *before = &finder->move->state->contacts;
  const uint8_t *activity = finder->store->activity;

  for (size_t i = 0; finder->skipped_sleepers && i < before->count; i++) {
    const Contact *contact = &before->items[i];

    if (contact->range == finder->collector.narrow.range && activity[contact->a] == ASLEEP &&
        activity[contact->b] == ASLEEP)
      pairs_add_known(&finder->collector, contact->a, contact->b);
  }
  finder->skipped_sleepers = false;
}

static bool run_remainder(Finder *finder, const Remainder *remainder)
{
  return run_search(finder, &remainder->search) &&
         (remainder->found.count == 0 ||
          pairs_take(&finder->collector, remainder->found.items, remainder->found.count, 0));
}

static bool run_searches(Finder *finder)
{
  const Searches *searches = &finder->rule_set->searches;
  const BroadOptions options = {finder->collector.pool, finder->collector.narrow.portable};

  finder->skipped_sleepers = false;
  shared_sides_search(finder->shared, finder->broad, finder->rooms, options);
  for (size_t i = 0; i < searches->count; i++) {
    const Remainder *remainder = shared_sides_remainder(finder->shared, i);

    if (!(remainder ? run_remainder(finder, remainder) : run_search(finder, &searches->items[i])))
      return false;
    if (i + 1 < searches->count && searches->items[i + 1].range == searches->items[i].range)
      continue;
    keep_sleepers_contacts(finder);
    if (!pairs_flush(&finder->collector))
      return false;
  }
  finder->store->slept_unsearched = false;
  return true;
}

bool find_contacts(Finder *finder, const FindOptions *options, Contacts *found, Contact *too_many)
{
  PairCollector *collector = &finder->collector;

  nearby_review(finder->nearby);
  pairs_begin(collector, finder->move, options->pool, options->most);
  collector->narrow.portable = options->portable;
  if (!run_searches(finder)) {
    *too_many = *pairs_sample(collector);
    pairs_clear(collector); /* it may hold gigabytes */
    return false;
  }
  finder->nearby->work->done[CAROM_WORK_BOXES_SORTED] += broad_take_count(finder->broad);
  finder->nearby->work->done[CAROM_WORK_PAIRS_TESTED] += pairs_take_count(collector);
  pairs_gather(collector, found);
  if (found->count > options->most)
    *too_many = found->items[options->most];
  return found->count <= options->most;
}
