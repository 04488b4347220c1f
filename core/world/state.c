#include "world/state.h"

void state_init(State *state, const Model *model)
{
  *state = (State){.progress.seed = model->info.seed, .names = names_new(model->names)};
}

void state_clear(State *state)
{
#define CLEAR_ARRAY(name) array_clear(&state->name);
  STATE_ARRAYS(CLEAR_ARRAY)
  store_clear(&state->store);
  blocks_clear(&state->blocks);
  names_free(state->names);
}

void state_copy(State *state, const State *source)
{
#define COPY_ARRAY(name) array_assign(&state->name, &source->name);
  STATE_ARRAYS(COPY_ARRAY)
  memcpy(state->plugin_states.free, source->plugin_states.free, sizeof state->plugin_states.free);
  memcpy(state->extras.free, source->extras.free, sizeof state->extras.free);
  state->progress = source->progress;
  store_copy(&state->store, &source->store);
  blocks_copy(&state->blocks, &source->blocks);
  names_assign(state->names, source->names);
}

Binding *state_bind(State *state, CaromName name)
{
  while (state->bindings.count <= name)
    array_push(&state->bindings, (Binding){0});
  return &state->bindings.items[name];
}

bool state_add(State *state, CaromName counter, double amount)
{
  Binding *binding = state_bind(state, counter);

  if (!isfinite(binding->counter + amount))
    return false;
  if (!binding->is_counter)
    array_push(&state->counters, counter);
  binding->is_counter = true;
  binding->counter += amount;
  return true;
}

bool state_wants_block(const BlockKey *key, const void *data)
{
  const Store *store = &((const State *)data)->store;
  Slot holder = store_find_present(store, key->holder);

  if (key->holder && (holder == NO_SLOT || store->body[holder].epoch != key->epoch))
    return false;
  return !key->paired || store_find_present(store, key->key) != NO_SLOT;
}
