#include "collide/trees.h"

/* In boxes looked at for each object: what a tree costs to build, and when one that changes may
 * have worn is worth building again. */
enum { BUILDING_COST = 8, WORN_OUT = 32 * BUILDING_COST };

void trees_clear(Trees *trees)
{
  for (SelectorTree *entry = trees->all; entry < trees->all + MOST_TREES; entry++) {
    g_free(entry->among);
    tree_clear(&entry->tree);
  }
}

static uint32_t bit_of(const Trees *trees, const SelectorTree *entry)
{
  return 1U << (entry - trees->all);
}

static bool is_for(const SelectorTree *entry, const CaromSelector *among)
{
  if (!entry->among || !among)
    return entry->last_asked && entry->among == among;
  return memcmp(entry->among->bits, among->bits, among->words * sizeof(uint64_t)) == 0;
}

SelectorTree *trees_entry(Trees *trees, const CaromSelector *among)
{
  SelectorTree *entry = trees->all, *stalest = entry;

  for (; entry < trees->all + MOST_TREES && !is_for(entry, among); entry++)
    stalest = entry->last_asked < stalest->last_asked ? entry : stalest;
  if (entry == trees->all + MOST_TREES) {
    entry = stalest;
    g_free(entry->among);
    entry->among = among ? selector_copy(among) : NULL;
    entry->spent = 0;
    trees->built &= ~bit_of(trees, entry);
  }
  entry->last_asked = ++trees->asked;
  return entry;
}

static TreeItem item_of(const Move *move, Slot slot)
{
  return (TreeItem){move_sweep(move, slot), slot, move->state->store.body[slot].team};
}

static void build(Trees *trees, SelectorTree *entry)
{
  Slots slots = {0};

  store_select(&trees->move->state->store, entry->among, &slots);
  array_resize(&entry->tree.items, slots.count);
  for (size_t i = 0; i < slots.count; i++)
    entry->tree.items.items[i] = item_of(trees->move, slots.items[i]);
  tree_build(&entry->tree);
  trees->built |= bit_of(trees, entry);
  trees->work->done[CAROM_WORK_INDEX_REBUILDS]++;
  trees->work->done[CAROM_WORK_BOXES_INDEXED] += slots.count;
  entry->spent = 0;
  array_clear(&slots);
}

bool trees_prepare(Trees *trees, SelectorTree *entry, size_t count)
{
  if (entry->spent > count * (trees->built & bit_of(trees, entry) ? WORN_OUT : BUILDING_COST))
    build(trees, entry);
  return trees->built & bit_of(trees, entry);
}

void trees_update(Trees *trees, Slot slot)
{
  const Store *store = &trees->move->state->store;

  for (unsigned i = 0; trees->built >> i && !(store->flags[slot] & IS_AWAY); i++) {
    SelectorTree *entry = &trees->all[i];

    if (trees->built >> i & 1 && (!entry->among || selector_has(entry->among, store->type[slot])) &&
        !tree_change(&entry->tree, item_of(trees->move, slot)))
      trees->built &= ~(1U << i);
  }
}

static bool all_sleep(const Store *store, const CaromSelector *among)
{
  if (!among)
    return store->asleep == store->living;
  SELECTOR_FOREACH (type, among)
    if (store->members.items[type].asleep < store->members.items[type].living)
      return false;
  return true;
}

void trees_forget_awake(Trees *trees)
{
  for (unsigned i = 0; trees->built >> i; i++)
    if (trees->built >> i & 1 && !all_sleep(&trees->move->state->store, trees->all[i].among))
      trees->built &= ~(1U << i);
}
