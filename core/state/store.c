#include "state/store.h"

#include "base/sort.h"

void store_clear(Store *store)
{
#define FREE_COLUMN(Type, name) g_free(store->name);
  STORE_COLUMNS(FREE_COLUMN)
  for (size_t type = 0; type < store->members.count; type++) {
    array_clear(&store->members.items[type].slots);
    array_clear(&store->members.items[type].awake);
  }
  array_clear(&store->busy);
  array_clear(&store->edited);
  array_clear(&store->toggled);
  array_clear(&store->members);
  array_clear(&store->chunks);
  *store = (Store){0};
}

static void make_room(Store *store, Slot room)
{
#define GROW_COLUMN(Type, name) store->name = array_reallocate(store->name, room, sizeof(Type));
  STORE_COLUMNS(GROW_COLUMN)
  store->room = room;
}

static void cover_with_chunks(Store *store)
{
  while (store->chunks.count * CHUNK_SLOTS < store->count)
    array_push(&store->chunks, (Chunk){.expiry = INT64_MAX});
  bitset_cover(&store->busy, store->chunks.count);
  bitset_cover(&store->edited, store->chunks.count);
}

void store_reserve(Store *store, Slot more)
{
  if (store->count + more > store->room)
    make_room(store, MAX(store->count + more, store->room + store->room / 2 + 16));
}

Slot store_append(Store *store, CaromType type)
{
  Slot slot = store->count++;

#define CLEAR_CELL(Type, name) memset(&store->name[slot], 0, sizeof(Type));
  FULL_COLUMNS(CLEAR_CELL)
  store->id[slot] = ++store->last_id;
  store->type[slot] = (uint16_t)type;
  store->flags[slot] = IS_PENDING;
  store->activity[slot] = UNLISTED;
  cover_with_chunks(store);
  store_edit(store, slot);
  return slot;
}

Slot store_seek(const Store *store, CaromId id)
{
  if (id > store->last_id)
    return store->count;

  /* Ids rise by at least one a slot, which pins the slot down at once while few have gone. */
  CaromId later = store->last_id - id + 1;
  Slot low = later < store->count ? store->count - (Slot)later : 0;
  Slot high = (Slot)MIN(id, store->count);

  while (low < high) {
    Slot middle = low + (high - low) / 2;

    if (store->id[middle] < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void set_mover(Store *store, Slot slot, bool moves)
{
  if (moves == !!(store->flags[slot] & IS_MOVER))
    return;
  store->flags[slot] ^= IS_MOVER;
  store->chunks.items[slot / CHUNK_SLOTS].movers += moves ? 1U : -1U;
  store->members.items[store->type[slot]].movers += moves ? 1U : -1U;
}

/* Brings what its chunk and its type know of an object up to date. */
static inline void summarise(Store *store, Slot slot)
{
  Chunk *chunk = &store->chunks.items[slot / CHUNK_SLOTS];
  Members *members = &store->members.items[store->type[slot]];
  bool spins = store->transform[slot].spin != 0;

  set_mover(store, slot, spins || !vec_is_zero(store->motion[slot].velocity));
  chunk->expiry = MIN(chunk->expiry, body_expiry(&store->body[slot]));
  chunk->spins |= spins;
  chunk->moved = true;
  bitset_add(&store->busy, slot / CHUNK_SLOTS);
  members->widest = greater(members->widest, motion_width(&store->motion[slot]));
}

static void set_activity(Store *store, Slot slot, Activity activity)
{
  Members *members = &store->members.items[store->type[slot]];
  Activity before = store->activity[slot];

  store->activity[slot] = (uint8_t)activity;
  if (before == ASLEEP || activity == ASLEEP) {
    members->asleep += activity == ASLEEP ? 1U : -1U;
    store->asleep += activity == ASLEEP ? 1 : SIZE_MAX;
    array_push(&store->toggled, slot);
  }
  if (activity == TOUCHED && (before == ASLEEP || before == UNLISTED))
    array_push(&members->awake, slot);
}

void store_touch(Store *store, Slot slot)
{
  store_edit(store, slot);
  if (store->flags[slot] & IS_AWAY)
    return;
  summarise(store, slot);
  if (store->activity[slot] != TOUCHED)
    set_activity(store, slot, TOUCHED);
}

static void count_in(Store *store, Slot slot)
{
  Members *members = &store->members.items[store->type[slot]];

  array_push(&members->slots, slot);
  members->living++;
  store->living++;
}

void store_enlist(Store *store, Slot slot)
{
  count_in(store, slot);
  store_touch(store, slot);
}

void store_delist(Store *store, Slot slot)
{
  Members *members = &store->members.items[store->type[slot]];

  store_edit(store, slot);
  set_mover(store, slot, false);
  set_activity(store, slot, UNLISTED);
  members->stale++;
  members->living--;
  store->living--;
}

void store_retype(Store *store, Slot slot, CaromType type)
{
  Members *before = &store->members.items[store->type[slot]], *after = &store->members.items[type];

  store_delist(store, slot);
  before->unsorted = after->unsorted = before->has_repeats = true;
  store->type[slot] = (uint16_t)type;
  store_enlist(store, slot);
}

void store_reindex(Store *store, uint32_t type_count)
{
  while (store->members.count <= type_count)
    array_push(&store->members, (Members){0});
  for (CaromType type = 0; type <= type_count; type++) {
    Members *members = &store->members.items[type];

    members->slots.count = members->awake.count = 0;
    *members = (Members){.slots = members->slots, .awake = members->awake};
  }
  store->living = store->asleep = store->chunks.count = store->busy.count = store->toggled.count =
      0;
  store->slept_unsearched = true;
  store->edits++;
  cover_with_chunks(store);
  for (Slot slot = 0; slot < store->count; slot++) {
    Members *members = &store->members.items[store->type[slot]];

    store->flags[slot] &= (uint8_t)~IS_MOVER;
    store->activity[slot] = UNLISTED;
    if (store->flags[slot] & IS_AWAY)
      continue;
    count_in(store, slot);
    summarise(store, slot);
    if (store->flags[slot] & IS_MOVER) {
      set_activity(store, slot, TOUCHED);
    } else {
      store->activity[slot] = ASLEEP;
      members->asleep++;
      store->asleep++;
    }
  }
}

static void review_type(Store *store, CaromType type)
{
  Members *members = &store->members.items[type];
  Slot *slots = members->awake.items;
  size_t kept = 0;

  if (members->has_repeats)
    sort_numbers(slots, members->awake.count);
  for (size_t i = 0, last = NO_SLOT; i < members->awake.count; last = slots[i++]) {
    Slot slot = slots[i];

    if (slot == last || store->type[slot] != type || store->activity[slot] == UNLISTED)
      continue;
    if (store->activity[slot] == IDLE && !(store->flags[slot] & IS_MOVER)) {
      set_activity(store, slot, ASLEEP);
    } else {
      store->activity[slot] = IDLE;
      slots[kept++] = slot;
    }
  }
  members->awake.count = kept;
  members->has_repeats = false;
}

void store_review(Store *store)
{
  for (CaromType type = 1; type < store->members.count; type++) {
    const Members *members = &store->members.items[type];
    size_t awake = members->living - members->asleep;

    if (awake > members->movers || members->has_repeats ||
        members->awake.count - awake > members->awake.count / 32)
      review_type(store, type);
  }
}

const Slots *store_members(Store *store, CaromType type)
{
  Members *members = &store->members.items[type];
  Slot *slots = members->slots.items;
  size_t kept = 0;

  if (!members->unsorted && members->stale <= members->slots.count / 32)
    return &members->slots;
  if (members->unsorted)
    sort_numbers(slots, members->slots.count);
  for (size_t i = 0, last = NO_SLOT; i < members->slots.count; i++) {
    Slot slot = slots[kept] = slots[i];

    /* One that left and came back is there twice. */
    kept += (store->type[slot] == type) & !(store->flags[slot] & IS_DEAD) & (slot != last);
    last = slot;
  }
  members->slots.count = kept;
  members->stale = 0;
  members->unsorted = false;
  return &members->slots;
}

void store_select(Store *store, const CaromSelector *among, Slots *slots)
{
  unsigned types = 0;

  slots->count = 0;
  for (CaromType type = 1; type < store->members.count; type++) {
    if (store->members.items[type].living == 0 || (among && !selector_has(among, type)))
      continue;

    const Slots *members = store_members(store, type);

    for (size_t i = 0; i < members->count; i++)
      if (!(store->flags[members->items[i]] & IS_DEAD))
        array_push(slots, members->items[i]);
    types++;
  }
  if (types > 1)
    sort_numbers(slots->items, slots->count);
}

size_t store_count(const Store *store, const CaromSelector *among)
{
  size_t count = 0;

  if (!among)
    return store->living;
  SELECTOR_FOREACH (type, among)
    count += store->members.items[type].living;
  return count;
}

void store_close_up(Store *store, Slot *new_slots)
{
  Slot kept = 0;

  for (Slot slot = 0; slot < store->count; slot++) {
    bool keep = !(store->flags[slot] & IS_REMOVED) || store->body[slot].extra;

#define MOVE_CELL(Type, name) store->name[kept] = store->name[slot];
    FULL_COLUMNS(MOVE_CELL)
    if (!(store->flags[slot] & IS_ROUND))
      store->reach[kept] = store->reach[slot];
    new_slots[slot] = keep ? kept : NO_SLOT;
    kept += keep;
  }
  store->count = kept;
  store->removed = 0;
  for (Slot slot = 0; slot < kept; slot += CHUNK_SLOTS)
    store_edit(store, slot);
  store_reindex(store, (uint32_t)store->members.count - 1);
}
