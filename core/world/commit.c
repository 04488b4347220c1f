#include "world/commit.h"

#include "world/call.h"
#include "world/contacts.h"
#include "world/events.h"
#include "world/extra.h"
#include "world/hits.h"
#include "world/move.h"
#include "world/nearby.h"
#include "world/object.h"

void commit_place(CaromWorld *world, Slot slot, Vec at)
{
  State *state = &world->state;

  if (state->store.flags[slot] & IS_PENDING)
    object_place(world, slot, at);
  else
    array_push(&state->changes, (Change){state->store.id[slot], .at = at});
}

void commit_become(CaromWorld *world, Slot slot, CaromType type)
{
  State *state = &world->state;

  if (!(state->store.flags[slot] & IS_PENDING)) {
    array_push(&state->changes,
               (Change){state->store.id[slot], type, carom_world_running_rule(world)});
    return;
  }
  extra_shed_type(world, slot);
  state->store.type[slot] = (uint16_t)type;
  object_take_type(world, slot);
}

/* Settles, and ends the contacts of the dead and the becoming, until that leads to no more. */
static void wind_up(CaromWorld *world)
{
  State *state = &world->state;
  Slots leaving = {0};
  size_t dead = 0, changes = 0;

  do {
    contacts_end_all(world, leaving.items, leaving.count);
    settle(world);
    leaving.count = 0;
    for (; dead < world->dead.count; dead++)
      array_push(&leaving, world->dead.items[dead]);
    for (; changes < state->changes.count; changes++) {
      Slot slot = store_find_living(&state->store, state->changes.items[changes].id);

      if (state->changes.items[changes].becomes && slot != NO_SLOT)
        array_push(&leaving, slot);
    }
  } while (leaving.count > 0 && !world->stopped);
  array_clear(&leaving);
}

static void give_up_state(CaromWorld *world, Slot slot)
{
  Body *body = &world->state.store.body[slot];

  arena_give(&world->state.plugin_states, body->state, world_roster(world, slot)->state_words);
  body->state = 0;
}

static void start_life(CaromWorld *world, Slot slot)
{
  Body *body = &world->state.store.body[slot];

  body->first_tick = world_next_move(world);
  body->state = arena_take(&world->state.plugin_states, world_roster(world, slot)->state_words);
}

static void remove_dead(CaromWorld *world)
{
  Store *store = &world->state.store;

  for (size_t i = 0; i < world->dead.count; i++) {
    Slot slot = world->dead.items[i];

    give_up_state(world, slot);
    extra_release(&world->state, slot);
    store->flags[slot] |= IS_REMOVED;
    store->removed++;
  }
  world->dead.count = 0;
}

static void become(CaromWorld *world, Slot slot, const Change *change)
{
  Store *store = &world->state.store;
  const char *before = world_type(world, slot)->info.name;

  give_up_state(world, slot);
  extra_shed_type(world, slot);
  store_retype(store, slot, change->becomes);
  store->body[slot].epoch++;
  start_life(world, slot);
  object_take_type(world, slot);
  if (event_count(world, CAROM_EVENT_BECOME))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_BECOME,
                                    .id = change->id,
                                    .type = world_type(world, slot)->info.name,
                                    .text = before,
                                    .at = store->motion[slot].at,
                                    .rule = change->rule});
}

/* Leaves in `reborn`, in id order, those that have become another type. */
static void make_changes(CaromWorld *world, Slots *reborn)
{
  State *state = &world->state;
  Sorter *becoming = &world->sorter;

  becoming->list.count = 0;
  for (uint32_t i = 0; i < state->changes.count; i++) {
    const Change *change = &state->changes.items[i];
    Slot slot = store_find_living(&state->store, change->id);

    if (slot != NO_SLOT && change->becomes)
      array_push(&becoming->list, (Keyed){slot, i});
    else if (slot != NO_SLOT)
      object_place(world, slot, change->at);
  }
  sorter_sort(becoming);
  for (size_t i = 0; i < becoming->list.count; i++) {
    const Keyed *request = &becoming->list.items[i];

    if (i + 1 == becoming->list.count || request[1].key != request->key) {
      become(world, (Slot)request->key, &state->changes.items[request->value]);
      array_push(reborn, (Slot)request->key);
    }
  }
  state->changes.count = 0;
}

static void add(CaromWorld *world, Slot slot, const Litter *litter)
{
  Store *store = &world->state.store;

  store->flags[slot] &= (uint8_t)~IS_PENDING;
  start_life(world, slot);
  move_check_wrapping(world, slot, store->motion[slot].velocity);
  store_enlist(store, slot);
  nearby_update(world, slot);
  if (event_count(world, CAROM_EVENT_SPAWN))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_SPAWN,
                                    .id = store->id[slot],
                                    .type = world_type(world, slot)->info.name,
                                    .at = store->motion[slot].at,
                                    .source = litter->parent,
                                    .rule = litter->rule});
}

void commit(CaromWorld *world)
{
  State *state = &world->state;
  Slots reborn = {0};

  wind_up(world);
  if (world->stopped)
    return;
  remove_dead(world);
  make_changes(world, &reborn);

  Slot end = state->store.count, first = state_first_pending(state);
  const Litter *litter = state->litters.items;

  for (Slot slot = first; slot < end; slot++) {
    litter += litter + 1 < state->litters.items + state->litters.count &&
              litter[1].first == state->store.id[slot];
    add(world, slot, litter);
  }
  array_append(&state->dooms, state->early_dooms.items, state->early_dooms.count);
  state->litters.count = state->early_dooms.count = 0;

  for (size_t i = 0; i < reborn.count; i++)
    call_subject_rules(world, reborn.items[i], CAROM_HOOK_BORN, NULL, NULL);
  for (Slot slot = first; slot < end; slot++)
    call_subject_rules(world, slot, CAROM_HOOK_BORN, NULL, NULL);
  array_clear(&reborn);
}

static void renumber_nudges(State *state, const Slot *new_slots)
{
  size_t kept = 0;

  for (size_t i = 0; i < state->nudges.count; i++) {
    Nudge nudge = state->nudges.items[i];

    nudge.slot = new_slots[nudge.slot];
    if (nudge.slot != NO_SLOT) {
      state->nudges.items[kept++] = nudge;
      state->store.nudge[nudge.slot] = (uint32_t)kept;
    }
  }
  state->nudges.count = kept;
}

void commit_tidy(CaromWorld *world)
{
  State *state = &world->state;

  blocks_sweep(&state->blocks, state_wants_block, state);
  if (world->stopped || state->store.removed < state->store.count / 4 + 16)
    return;

  g_autofree Slot *new_slots = g_new(Slot, state->store.count);

  contacts_unlink(world);
  store_close_up(&state->store, new_slots);
  contacts_renumber(world, new_slots);
  renumber_nudges(state, new_slots);
  world->nearby_is_current = false;
}
