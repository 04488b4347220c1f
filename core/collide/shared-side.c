#include "collide/shared-side.h"

#include "collide/slab.h"

#include <stdatomic.h>

enum {
  FEWEST_OBJECTS = 64,
  MOST_PASSES = 8,

  /* Past this many for each box, the pairs are the cost and not the sorting, and to keep them all
   * could take more memory than the limit on contacts allows for. */
  MOST_PAIRS_EACH = 8,
};

/* A search with two sides, as it stands. */
typedef struct {
  uint32_t search;
  bool second_is_larger;
} Sharer;

/* An entry of the smaller sides. Its ref there is its place among these, past the last slot. */
typedef struct {
  uint32_t ref, search;
} Seeker;

struct SharedSides {
  const RuleSet *rule_set;
  const Move *move;
  Store *store;
  Remainder **remainders; /* by search */
  ARRAY(uint32_t) begun;  /* the searches that have one */

  ARRAY(Sharer) sharers;
  uint32_t *shares; /* by type: how many of those have it on their larger side */
  TypeList crowd;
  Window window;

  ARRAY(Seeker) seekers;
  Entries entries; /* the seekers' */
  Pairs pairs[MAX_THREADS];
  atomic_size_t pair_count;
  size_t most_pairs;
};

SharedSides *shared_sides_new(const RuleSet *rule_set, const Move *move)
{
  SharedSides *shared = g_new0(SharedSides, 1);

  shared->rule_set = rule_set;
  shared->move = move;
  shared->store = &move->state->store;
  shared->remainders = g_new0(Remainder *, rule_set->searches.count);
  shared->shares = g_new(uint32_t, move->state->model->info.type_count + 1);
  return shared;
}

static void forget_remainders(SharedSides *shared)
{
  for (size_t i = 0; i < shared->begun.count; i++) {
    Remainder *remainder = g_steal_pointer(&shared->remainders[shared->begun.items[i]]);

    search_clear(&remainder->search);
    array_clear(&remainder->found);
    g_free(remainder);
  }
  shared->begun.count = 0;
}

void shared_sides_free(SharedSides *shared)
{
  forget_remainders(shared);
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    array_clear(&shared->pairs[thread]);
  array_clear(&shared->begun);
  array_clear(&shared->sharers);
  array_clear(&shared->crowd);
  array_clear(&shared->seekers);
  array_clear(&shared->entries);
  g_free(shared->remainders);
  g_free(shared->shares);
  g_free(shared);
}

const Remainder *shared_sides_remainder(const SharedSides *shared, size_t search)
{
  return shared->remainders[search];
}

/* ---- Choosing -------------------------------------------------------------------------------- */

static const Search *search_at(const SharedSides *shared, size_t search)
{
  return shared->remainders[search] ? &shared->remainders[search]->search
                                    : &shared->rule_set->searches.items[search];
}

static const TypeList *side_types(const Search *search, bool second)
{
  return second ? &search->second : &search->first;
}

static size_t count_living(const Store *store, const TypeList *types)
{
  size_t count = 0;

  for (size_t i = 0; i < types->count; i++)
    count += store->members.items[types->items[i]].living;
  return count;
}

static void list_sharers(SharedSides *shared)
{
  memset(shared->shares, 0, shared->store->members.count * sizeof *shared->shares);
  shared->sharers.count = 0;
  for (uint32_t i = 0; i < shared->rule_set->searches.count; i++) {
    const Search *search = search_at(shared, i);
    size_t first = count_living(shared->store, &search->first);
    size_t second = count_living(shared->store, &search->second);

    if (MIN(first, second) == 0 || MAX(first, second) < MAX(2 * MIN(first, second), FEWEST_OBJECTS))
      continue;

    const TypeList *larger = side_types(search, second > first);

    array_push(&shared->sharers, (Sharer){i, second > first});
    for (size_t k = 0; k < larger->count; k++)
      shared->shares[larger->items[k]]++;
  }
}

/* The boxes that one pass over a type would spare. Searches can leave out sleepers, and it cannot.
 */
static int64_t saving(const SharedSides *shared, CaromType type, size_t searches)
{
  const Members *members = &shared->store->members.items[type];

  return (int64_t)searches * (members->living - members->asleep) - members->living;
}

static const CaromSelector *larger_side(const SharedSides *shared, Sharer sharer)
{
  return search_at(shared, sharer.search)->selectors[sharer.second_is_larger];
}

/* Takes the type with the most to save, keeps the sharers that have it, and makes the crowd all
 * that those have in common. False if that would save little. */
static bool choose_crowd(SharedSides *shared)
{
  const size_t type_end = shared->store->members.count;
  CaromType best = 1;
  size_t kept = 0;
  int64_t saved = 0;

  for (CaromType type = 2; type < type_end; type++)
    if (saving(shared, type, shared->shares[type]) > saving(shared, best, shared->shares[best]))
      best = type;
  for (size_t i = 0; i < shared->sharers.count; i++)
    if (selector_has(larger_side(shared, shared->sharers.items[i]), best))
      shared->sharers.items[kept++] = shared->sharers.items[i];
  shared->sharers.count = kept;

  shared->crowd.count = 0;
  for (CaromType type = 1; type < type_end; type++) {
    size_t having = 0;

    if (saving(shared, type, MIN(kept, shared->shares[type])) <= 0)
      continue;
    while (having < kept && selector_has(larger_side(shared, shared->sharers.items[having]), type))
      having++;
    if (having == kept) {
      array_push(&shared->crowd, type);
      saved += saving(shared, type, kept);
    }
  }
  return saved > (int64_t)((shared->store->living - shared->store->asleep) / 4);
}

/* ---- The pass -------------------------------------------------------------------------------- */

/* The seekers' boxes take the whole of a range, where two sides would each take half. */
static Window widen(Window window, double within)
{
  window.margin += within * (1 + 0x1p-21);
  return window;
}

/* False if there are too many to have refs. */
static bool enter_seekers(SharedSides *shared, const BroadOptions *options, LayerRoom *room)
{
  shared->seekers.count = shared->entries.count = 0;
  for (size_t i = 0; i < shared->sharers.count; i++) {
    const Sharer sharer = shared->sharers.items[i];
    const Search *search = search_at(shared, sharer.search);
    const Window wider = widen(shared->window, shared->rule_set->ranges.items[search->range]);
    Layer layer = layers_make(shared->move, options, room,
                              side_types(search, !sharer.second_is_larger), false, &wider);

    if (shared->store->count + shared->seekers.count + layer.count > SHIFTED_X)
      return false;
    for (const Entry *entry = layer.entries; entry < layer.entries + layer.count; entry++) {
      if (entry->ref == NO_REF)
        continue;

      size_t place = array_push(&shared->seekers, (Seeker){entry->ref, sharer.search});

      array_push(&shared->entries, (Entry){entry->bounds, shared->store->count + (uint32_t)place});
    }
  }
  return true;
}

static bool keep_pairs(void *data, const Pair *pairs, size_t count, unsigned thread)
{
  SharedSides *shared = data;

  array_append(&shared->pairs[thread], pairs, count);
  return atomic_fetch_add(&shared->pair_count, count) + count <= shared->most_pairs;
}

static bool find_slab(const void *data, const Entry *entry, Slab *slab)
{
  const SharedSides *shared = data;
  const Slot slots = shared->store->count;
  Entry own = *entry;

  if ((own.ref & ~(uint32_t)SHIFTED) >= slots)
    own.ref = shared->seekers.items[own.ref - slots].ref;
  return slab_of_entry(shared->move, &shared->window, &own, slab);
}

static void take_crowd_from(SharedSides *shared, Sharer sharer)
{
  Remainder **remainder = &shared->remainders[sharer.search];

  if (!*remainder) {
    *remainder = g_new0(Remainder, 1);
    (*remainder)->search = search_copy(&shared->rule_set->searches.items[sharer.search]);
    array_push(&shared->begun, sharer.search);
  }
  search_remove(&(*remainder)->search, sharer.second_is_larger, &shared->crowd);
}

static void deal_pairs(SharedSides *shared, const Pairs *pairs)
{
  const Slot slots = shared->store->count;

  for (size_t i = 0; i < pairs->count; i++) {
    const Pair *pair = &pairs->items[i];
    const bool first_seeks = (pair->a & ~(uint32_t)SHIFTED) >= slots;
    const Seeker seeker = shared->seekers.items[(first_seeks ? pair->a : pair->b) - slots];

    array_push(&shared->remainders[seeker.search]->found,
               (Pair){seeker.ref, first_seeks ? pair->b : pair->a});
  }
}

/* False if it left the searches as they were. */
static bool search_crowd(SharedSides *shared, Broad *broad, LayerRoom *rooms,
                         const BroadOptions *options)
{
  shared->window = layers_window(shared->move, &shared->crowd, NULL, 0);
  if (!enter_seekers(shared, options, &rooms[1]))
    return false;

  Layer crowd =
      layers_make(shared->move, options, &rooms[0], &shared->crowd, false, &shared->window);
  Layer seekers = {shared->entries.items, shared->entries.count};

  shared->most_pairs = MOST_PAIRS_EACH * (crowd.count + seekers.count);
  atomic_store(&shared->pair_count, 0);
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    shared->pairs[thread].count = 0;
  if (seekers.count > 0 && !broad_search(broad, options, crowd, &seekers))
    return false;
  for (size_t i = 0; i < shared->sharers.count; i++)
    take_crowd_from(shared, shared->sharers.items[i]);
  for (unsigned thread = 0; thread < MAX_THREADS; thread++)
    if (shared->pairs[thread].count > 0)
      deal_pairs(shared, &shared->pairs[thread]);
  return true;
}

void shared_sides_search(SharedSides *shared, Broad *broad, LayerRoom *rooms, BroadOptions options)
{
  forget_remainders(shared);
  if (shared->rule_set->ranges.count < 2 || shared->store->living < FEWEST_OBJECTS)
    return;
  options.sink = keep_pairs;
  options.find_slab = find_slab;
  options.slab_data = options.data = shared;
  for (unsigned pass = 0; pass < MOST_PASSES; pass++) {
    list_sharers(shared);
    if (!choose_crowd(shared) || !search_crowd(shared, broad, rooms, &options))
      break;
  }
}
