#include "collide/nearby.h"

#include "base/sort.h"
#include "state/select.h"

enum { FEW = 32, WORTH_A_GROUP = 64 };

static const Box EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

void nearby_init(Nearby *nearby, const Move *move, Work *work)
{
  uint32_t type_count = move->state->model->info.type_count;

  *nearby = (Nearby){move,
                     &move->state->store,
                     work,
                     .group_count = 1,
                     .group_of = g_new0(uint8_t, type_count + 1),
                     .ungrouped = selector_new(type_count, NULL),
                     .trees = {move, work}};
  for (CaromType type = 1; type <= type_count; type++)
    selector_add(nearby->ungrouped, type);
}

void nearby_clear(Nearby *nearby)
{
  for (unsigned group = 0; group < nearby->group_count; group++) {
    index_free(nearby->groups[group].asleep);
    index_free(nearby->groups[group].awake);
  }
  g_free(nearby->group_of);
  g_free(nearby->ungrouped);
  array_clear(&nearby->entries);
  array_clear(&nearby->found);
  trees_clear(&nearby->trees);
}

/* ---- Building -------------------------------------------------------------------------------- */

/* The geometric mean of the sizes, rounded up to a power of two: it minds no outlier. */
static double typical_size(const Move *move, const Refs *slots)
{
  size_t stride = slots->count / FEW + 1;
  int sum = 0, taken = 0;

  for (size_t i = 0; i < slots->count; i += stride) {
    Box box = move_sweep(move, slots->items[i]);
    double size = greater(box.high.x - box.low.x, box.high.y - box.low.y);

    if (size > 0) {
      sum += ilogb(size);
      taken++;
    }
  }
  return ldexp(2, taken > 0 ? (int)ceil((double)sum / taken) : 0);
}

static void list_type(Store *store, CaromType type, bool asleep, Refs *slots)
{
  const Members *members = &store->members.items[type];

  if (asleep && members->asleep == 0)
    return;

  const Slots *all = asleep ? store_members(store, type) : &members->awake;

  for (size_t i = 0; i < all->count; i++)
    if (store->activity[all->items[i]] != UNLISTED &&
        (store->activity[all->items[i]] == ASLEEP) == asleep)
      array_push(slots, all->items[i]);
}

static void add_asleep(Nearby *nearby, unsigned group, Slot slot)
{
  uint32_t number = index_add(nearby->groups[group].asleep, move_sweep(nearby->move, slot), slot);

  while (nearby->entries.count <= slot)
    array_push(&nearby->entries, 0);
  nearby->entries.items[slot] = number * INDEX_GROUPS + group;
  nearby->work->done[CAROM_WORK_BOXES_INDEXED]++;
}

static void add_awake(Nearby *nearby, unsigned group, Slot slot)
{
  index_add(nearby->groups[group].awake, move_sweep(nearby->move, slot), slot);
  nearby->work->done[CAROM_WORK_BOXES_INDEXED]++;
}

G_GNUC_NO_INLINE static void build(Nearby *nearby, unsigned group, bool asleep)
{
  Index **index = asleep ? &nearby->groups[group].asleep : &nearby->groups[group].awake;
  Refs slots = {0};

  if (group > 0) {
    list_type(nearby->store, nearby->groups[group].type, asleep, &slots);
  } else {
    SELECTOR_FOREACH (type, nearby->ungrouped)
      list_type(nearby->store, type, asleep, &slots);
  }
  if (!*index)
    *index = index_new(nearby->move->period);
  index_reset(*index, typical_size(nearby->move, &slots));
  for (size_t i = 0; i < slots.count; i++)
    (asleep ? add_asleep : add_awake)(nearby, group, slots.items[i]);
  *(asleep ? &nearby->asleep_built : &nearby->awake_built) |= 1U << group;
  nearby->work->done[CAROM_WORK_INDEX_REBUILDS] += slots.count > 0;
  array_clear(&slots);
}

/* ---- Keeping up ------------------------------------------------------------------------------ */

static void forget_sleepers(Nearby *nearby, unsigned group)
{
  for (size_t slot = 0; nearby->asleep_built >> group & 1 && slot < nearby->entries.count; slot++)
    if (nearby->entries.items[slot] % INDEX_GROUPS == group)
      nearby->entries.items[slot] = 0;
  nearby->asleep_built &= ~(1U << group);
}

static void group_common_types(Nearby *nearby)
{
  const Store *store = nearby->store;

  for (CaromType type = 1; type < store->members.count && nearby->group_count < INDEX_GROUPS;
       type++) {
    if (nearby->group_of[type] || store->members.items[type].living < WORTH_A_GROUP)
      continue;
    nearby->groups[nearby->group_count].type = type;
    nearby->group_of[type] = (uint8_t)nearby->group_count++;
    selector_remove(nearby->ungrouped, type);
    forget_sleepers(nearby, 0);
    nearby_forget(nearby);
  }
}

void nearby_reset(Nearby *nearby)
{
  nearby->asleep_built = nearby->awake_built = nearby->trees.built = 0;
  nearby->entries.count = 0;
  nearby->resets++;
  group_common_types(nearby);
}

void nearby_add_awake(Nearby *nearby, Slot slot)
{
  const Store *store = nearby->store;
  unsigned group = nearby->group_of[store->type[slot]];

  if (store->flags[slot] & IS_AWAY)
    return;

  /* Its old box stays, to be found now and then in vain, until such boxes are the many. */
  if (index_count(nearby->groups[group].awake) > 2 * (store->living - store->asleep) + FEW)
    nearby->awake_built &= ~(1U << group);
  else
    add_awake(nearby, group, slot);
}

static void follow_toggle(Nearby *nearby, Slot slot)
{
  const Store *store = nearby->store;
  uint32_t entry = slot < nearby->entries.count ? nearby->entries.items[slot] : 0;
  unsigned group = nearby->group_of[store->type[slot]];
  Box *change = &nearby->changes[nearby->version++ % RECENT_CHANGES];

  /* One that was in no index may have been anywhere. */
  *change = store->activity[slot] == ASLEEP ? move_sweep(nearby->move, slot) : EVERYWHERE;
  if (entry) {
    Box before = index_remove(nearby->groups[entry % INDEX_GROUPS].asleep, entry / INDEX_GROUPS);
    *change = store->activity[slot] == ASLEEP ? box_join(*change, before) : before;
    nearby->entries.items[slot] = 0;
  }
  if (store->activity[slot] != ASLEEP) {
    nearby_update(nearby, slot);
  } else if (nearby->asleep_built >> group & 1) {
    /* An index that was made for a few does not know what size of box is usual. */
    if (index_count(nearby->groups[group].asleep) == FEW && store->toggled.count > FEW)
      forget_sleepers(nearby, group);
    else
      add_asleep(nearby, group, slot);
  }
}

static inline void follow_toggles(Nearby *nearby)
{
  Slots *toggled = &nearby->store->toggled;

  for (size_t i = 0; i < toggled->count; i++)
    follow_toggle(nearby, toggled->items[i]);
  toggled->count = 0;
}

void nearby_review(Nearby *nearby)
{
  store_review(nearby->store);
  group_common_types(nearby);
  follow_toggles(nearby);
}

/* ---- Asking ---------------------------------------------------------------------------------- */

/* A group's index of sleepers or of the rest, ready to ask; NULL if it has none of these types. */
static inline const Index *index_for(Nearby *nearby, unsigned group, const CaromSelector *among,
                                     bool asleep)
{
  const IndexGroup *indexes = &nearby->groups[group];
  const Members *members = &nearby->store->members.items[indexes->type];

  if (group == 0 ? among && !selector_overlaps(among, nearby->ungrouped)
                 : (among && !selector_has(among, indexes->type)) ||
                       members->asleep == (asleep ? 0 : members->living))
    return NULL;
  if (!((asleep ? nearby->asleep_built : nearby->awake_built) >> group & 1))
    build(nearby, group, asleep);
  return asleep ? indexes->asleep : indexes->awake;
}

static inline void gather(Nearby *nearby, const CaromSelector *among, Box box, bool asleep)
{
  for (unsigned group = 0; group < nearby->group_count; group++) {
    const Index *index = index_for(nearby, group, among, asleep);

    if (index)
      nearby->work->done[CAROM_WORK_CELLS_VISITED] +=
          index_find(index, box_grow(box, 2 * SLACK), &nearby->found);
  }
}

static const Refs *sift(Nearby *nearby, const CaromSelector *among, uint8_t unwanted)
{
  const Store *store = nearby->store;
  Refs *found = &nearby->found;
  size_t kept = 0;

  for (size_t i = 0, last = NO_SLOT; i < found->count; last = found->items[i++]) {
    Slot slot = found->items[i];

    if (slot != last && !(store->flags[slot] & (unwanted | IS_AWAY)) &&
        select_has(nearby->move->state, among, slot))
      found->items[kept++] = slot;
  }
  found->count = kept;
  return found;
}

const Refs *nearby_find(Nearby *nearby, const CaromSelector *among, Box box, uint8_t unwanted)
{
  follow_toggles(nearby);
  nearby->found.count = 0;
  gather(nearby, among, box, true);
  gather(nearby, among, box, false);
  SELECT_FOREACH_NAMED (slot, nearby->move->state, among)
    array_push(&nearby->found, slot);
  sort_numbers(nearby->found.items, nearby->found.count);
  return sift(nearby, among, unwanted);
}

const Refs *nearby_find_asleep(Nearby *nearby, const CaromSelector *among, Box box,
                               uint8_t unwanted)
{
  follow_toggles(nearby);
  nearby->found.count = 0;
  gather(nearby, among, box, true);
  return sift(nearby, among, unwanted);
}

const Refs *nearby_find_awake(Nearby *nearby, const CaromSelector *among, Box box, uint8_t unwanted)
{
  follow_toggles(nearby);
  nearby->found.count = 0;
  gather(nearby, among, box, false);
  sort_numbers(nearby->found.items, nearby->found.count);
  return sift(nearby, among, unwanted);
}

bool nearby_has_changed(Nearby *nearby, Box box, uint64_t version)
{
  follow_toggles(nearby);
  for (; version < nearby->version && nearby->version - version <= RECENT_CHANGES; version++)
    if (box_overlaps(box, nearby->changes[version % RECENT_CHANGES]))
      break;
  return version < nearby->version;
}

double nearby_grain(Nearby *nearby, const CaromSelector *among)
{
  const Index *fullest = NULL;

  follow_toggles(nearby);
  for (unsigned i = 0; i < 2 * nearby->group_count; i++) {
    const Index *index = index_for(nearby, i / 2, among, i % 2);

    if (index && (!fullest || index_count(index) > index_count(fullest)))
      fullest = index;
  }
  return fullest ? index_grain(fullest) : INFINITY;
}
