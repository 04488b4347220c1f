#include "world/find.h"

#include "world/layers.h"
#include "world/move.h"
#include "world/nearby.h"
#include "world/object.h"

enum {
  /* A side that lies still and is this many times the other's size is not worth sorting again. */
  STILL_RATIO = 64,
  /* Across wrapped edges a pair can be found more than once, and is counted so until sorted. */
  REPEATS_ALLOWED = 1 << 20,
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
  Contacts unsorted;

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
  array_clear(&finder->unsorted);
  broad_free(finder->broad);
  g_free(finder->backdrops);
  g_free(finder);
}

/* ---- The exact test -------------------------------------------------------------------------- */

static double inner_radius(const CaromWorld *world, Slot slot)
{
  const Stance *stance = &world->state.store.stance[slot];
  double inner = world->model->shapes.items[stance->shape]->inner;

  return inner < 0 ? -INFINITY : inner * stance->scale;
}

static Meeting shapes_meet(const CaromWorld *world, Slot a, Slot b, double within, Vec offset)
{
  /* A little short, so that a bare touch is left to the exact test. */
  double sure = (inner_radius(world, a) + inner_radius(world, b) + within) * (1 - 0x1p-30);

  if (sure > 0 && vec_dot(offset, offset) < sure * sure)
    return (Meeting){0, true};

  Approach approach = move_approach(world, a, b, world->move.time, 1);

  return approach_meet(&approach, within);
}

static inline Meeting meeting_of(const CaromWorld *world, Slot a, Slot b, double within)
{
  const Store *store = &world->state.store;
  double now = world->move.time, reach = store->radius[a] + store->radius[b] + within;
  Path first = move_path(world, a), second = move_path(world, b);
  Vec offset = nearest_image(vec_sub(path_at(second, now), path_at(first, now)), world->period);
  Vec travel = vec_scale(vec_sub(second.motion, first.motion), 1 - now);
  bool one_image = world->period.x == 0 || (2 * (reach + fabs(travel.x)) < world->period.x &&
                                            2 * (reach + fabs(travel.y)) < world->period.y);

  if (one_image && store->flags[a] & store->flags[b] & IS_ROUND)
    return circles_meet(offset, travel, reach);
  if (one_image && circles_meet(offset, travel, reach * (1 + 0x1p-30) + SLACK).time == NEVER)
    return (Meeting){NEVER, false};
  return shapes_meet(world, a, b, within, offset);
}

Meeting find_meeting(const CaromWorld *world, Slot a, Slot b, double within)
{
  Meeting meeting = meeting_of(world, a, b, within);

  return (Meeting){time_ahead(world, meeting.time), meeting.held};
}

static bool test_pairs(void *data, const Pair *pairs, size_t count, unsigned hand)
{
  Finder *finder = data;
  const CaromWorld *world = finder->world;
  const Store *store = &world->state.store;
  const double within = world->policy->ranges.items[finder->range], now = world->move.time;
  Contacts *haul = &finder->hauls[hand].contacts;
  Contact *first = array_reserve(haul, haul->count + count) + haul->count, *next = first;

  for (size_t i = 0; i < count; i++) {
    __builtin_prefetch(&store->motion[pairs[i].a & ~(uint32_t)SHIFTED]);
    __builtin_prefetch(&store->motion[pairs[i].b & ~(uint32_t)SHIFTED]);
  }
  for (size_t i = 0; i < count; i++) {
    Slot one = pairs[i].a & ~(uint32_t)SHIFTED, other = pairs[i].b & ~(uint32_t)SHIFTED;
    Slot a = MIN(one, other), b = MAX(one, other);

    if (a == b || pairs[i].a & pairs[i].b & SHIFTED)
      continue;

    Meeting meeting = meeting_of(world, a, b, within);

    /* The search is from time 0, or with no sweep at time 1 alone. */
    *next = (Contact){
        a, b, greater(meeting.time, now), 0, (uint16_t)finder->range, meeting.held ? IS_HELD : 0};
    next += meeting.time != NEVER;
  }

  size_t found = (size_t)(next - first);

  haul->count += found;
  return atomic_fetch_add(&finder->total, found) + found <= world->max_contacts + REPEATS_ALLOWED;
}

/* ---- The searches ---------------------------------------------------------------------------- */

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

static void gather_hauls(Finder *finder)
{
  for (Haul *haul = finder->hauls; haul < finder->hauls + MAX_HANDS; haul++) {
    array_append(&finder->unsorted, haul->contacts.items, haul->contacts.count);
    haul->contacts.count = 0;
  }
}

/* The searches ran by range and the sort is stable, so each pair's contacts end up by range. */
static void sort_finds(CaromWorld *world, Contacts *found)
{
  const Contacts *unsorted = &world->finder->unsorted;
  Sorter *sorter = &world->sorter;

  array_resize(&sorter->list, unsorted->count);
  for (uint32_t i = 0; i < unsorted->count; i++)
    sorter->list.items[i] = (Keyed){contact_key(&unsorted->items[i]), i};
  sorter_sort(sorter);

  array_reserve(found, unsorted->count);
  for (size_t i = 0; i < unsorted->count; i++) {
    const Keyed *keyed = &sorter->list.items[i];
    const Contact *contact = &unsorted->items[keyed->value];

    if (i == 0 || keyed->key != keyed[-1].key ||
        contact->range != found->items[found->count - 1].range)
      found->items[found->count++] = *contact;
  }
}

bool find_has_room(CaromWorld *world, size_t contacts, Slot about)
{
  if (contacts > world->max_contacts)
    world_stop(world, CAROM_ERROR_LIMIT, about == NO_SLOT ? 0 : world->state.store.id[about],
               "more than the limit of %" G_GUINT64_FORMAT
               " contacts in a tick; --max-contacts changes it",
               world->max_contacts);
  return !world->stopped;
}

void find_contacts(CaromWorld *world, Contacts *found)
{
  Finder *finder = world->finder;
  const Search *searches = world->policy->searches.items;
  bool going = true;

  finder->world = world;
  finder->unsorted.count = found->count = 0;
  atomic_store(&finder->total, 0);
  for (size_t i = 0; going && i < finder->search_count; i++) {
    going = run_search(world, &searches[i], &finder->backdrops[i]);
    if (going && (i + 1 == finder->search_count || searches[i + 1].range != searches[i].range))
      gather_hauls(finder);
  }
  if (going)
    sort_finds(world, found);
  for (unsigned hand = 0; !going && hand < MAX_HANDS; hand++)
    array_clear(&finder->hauls[hand].contacts);
  find_has_room(world, going ? found->count : SIZE_MAX, NO_SLOT);
}
