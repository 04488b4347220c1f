#include "state/select.h"

#include "base/sort.h"

Slot select_named(const State *state, const CaromSelector *among, uint32_t index)
{
  const Store *store = &state->store;
  const Slot slot = state_holder(state, among->names[index]);

  if (slot == NO_SLOT || store->flags[slot] & IS_AWAY || selector_has(among, store->type[slot]))
    return NO_SLOT;
  return !among->bearers || selector_has(among->bearers, store->type[slot]) ? slot : NO_SLOT;
}

void select_all(State *state, const CaromSelector *among, Slots *slots)
{
  store_select(&state->store, among, slots);

  const size_t by_type = slots->count;

  SELECT_FOREACH_NAMED (slot, state, among)
    array_push(slots, slot);
  if (slots->count > by_type)
    sort_numbers(slots->items, slots->count);
}

size_t select_count(const State *state, const CaromSelector *among)
{
  size_t count = store_count(&state->store, among);

  SELECT_FOREACH_NAMED (slot, state, among)
    count++;
  return count;
}
