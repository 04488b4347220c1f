#include "state/state.h"

void state_init(State *state, const Model *model)
{
  *state =
      (State){.model = model, .progress.seed = model->info.seed, .names = names_new(model->names)};
}

static void name_table_clear(Names **names)
{
  names_free(*names);
}

static void name_table_copy(Names **names, Names *const *source)
{
  names_assign(*names, *source);
}

static size_t name_table_size(Names *const *names)
{
  return names_size(*names);
}

#define SKIP_VALUE(Type, name)
#define CLEAR_PART(Type, prefix, name) prefix##_clear(&state->name);
#define CLEAR_LIST(Type, name) array_clear(&state->name);

void state_clear(State *state)
{
  STATE_FIELDS(SKIP_VALUE, CLEAR_PART, CLEAR_LIST)
}

#define COPY_VALUE(Type, name) state->name = source->name;
#define COPY_PART(Type, prefix, name) prefix##_copy(&state->name, &source->name);
#define COPY_LIST(Type, name) array_assign(&state->name, &source->name);

void state_copy(State *state, const State *source){STATE_FIELDS(COPY_VALUE, COPY_PART, COPY_LIST)}

#define ADD_PART(Type, prefix, name) size += prefix##_size(&state->name);
#define ADD_LIST(Type, name) size += state->name.count * sizeof *state->name.items;

size_t state_size(const State *state)
{
  size_t size = sizeof *state;

  STATE_FIELDS(SKIP_VALUE, ADD_PART, ADD_LIST)
  return size;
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

MoveRequest *state_request(State *state, Slot slot)
{
  store_edit(&state->store, slot);
  if (!state->store.request[slot])
    state->store.request[slot] =
        (uint32_t)array_push(&state->requests, (MoveRequest){slot, .pace = 1}) + 1;
  return &state->requests.items[state->store.request[slot] - 1];
}

static void renumber_requests(State *state, const Slot *new_slots)
{
  size_t kept = 0;

  for (size_t i = 0; i < state->requests.count; i++) {
    MoveRequest request = state->requests.items[i];

    request.slot = new_slots[request.slot];
    if (request.slot != NO_SLOT) {
      state->requests.items[kept++] = request;
      state->store.request[request.slot] = (uint32_t)kept;
    }
  }
  state->requests.count = kept;
}

void state_close_up(State *state)
{
  g_autofree Slot *new_slots = g_new(Slot, state->store.count);

  store_close_up(&state->store, new_slots);
  contacts_renumber(&state->contacts, new_slots);
  renumber_requests(state, new_slots);
  for (size_t i = 0; i < state->joints.count; i++)
    if (state->joints.items[i].slot != NO_SLOT)
      state->joints.items[i].slot = new_slots[state->joints.items[i].slot];
}

uint64_t state_event_total(const State *state, uint32_t kinds)
{
  uint64_t total = 0;

  for (unsigned bit = 0; bit < EVENT_KINDS; bit++)
    if (kinds >> bit & 1)
      total += state->progress.totals[bit];
  return total;
}
