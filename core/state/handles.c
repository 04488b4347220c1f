#include "state/handles.h"

#include "state/extra.h"

KeptHandle *handle_find_kept(const State *state, CaromId id)
{
  size_t place = place_by_id(&state->kept_handles, id);

  return place < state->kept_handles.count && state->kept_handles.items[place].id == id
             ? &state->kept_handles.items[place]
             : NULL;
}

void handle_keep(State *state, Slot slot)
{
  KeptHandle kept = {state->store.id[slot], extra_of(state, slot)->handle};
  size_t place = place_by_id(&state->kept_handles, kept.id);

  if (kept.handle && !handle_find_kept(state, kept.id))
    array_insert(&state->kept_handles, place, kept);
}

void handle_pass(State *state, CaromId from, Slot to)
{
  KeptHandle *kept = handle_find_kept(state, from);
  Slot slot = store_find_present(&state->store, from);
  void *handle = kept ? kept->handle : slot == NO_SLOT ? NULL : extra_of(state, slot)->handle;

  if (kept)
    array_remove(&state->kept_handles, (size_t)(kept - state->kept_handles.items));
  if (handle && slot != NO_SLOT)
    extra_edit(state, slot)->handle = NULL;
  if (handle && to != NO_SLOT)
    extra_edit(state, to)->handle = handle;
}
