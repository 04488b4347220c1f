#include "sim/commit.h"

#include "sim/call.h"
#include "sim/contacts.h"
#include "sim/events.h"
#include "sim/hits.h"
#include "sim/memory.h"
#include "sim/object.h"
#include "sim/parts.h"
#include "state/extra.h"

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
    array_push(&state->changes, (Change){state->store.id[slot], type, world_running_rule(world),
                                         .agent = event_agent(world, slot)});
    return;
  }
  extra_shed_type(&world->state, slot);
  state->store.type[slot] = (uint16_t)type;
  object_take_type(world, slot);
}

void commit_attach(CaromWorld *world, Slot slot, Slot parent)
{
  State *state = &world->state;
  Frame local = parent == NO_SLOT ? (Frame){0} : parts_frame_within(world, slot, parent);

  if (parent != NO_SLOT && state->store.flags[parent] & IS_DEAD)
    doom(world, slot, "orphaned");
  else if (!(state->store.flags[slot] & IS_PENDING))
    array_push(&state->changes, (Change){state->store.id[slot], .at = local.at, local.angle,
                                         parent == NO_SLOT ? 0 : state->store.id[parent], true});
  else if (parent == NO_SLOT)
    parts_detach(world, slot);
  else
    parts_attach(world, slot, parent, local);
}

/* Settles, and ends the contacts of the dead and the becoming, until that leads to no more. */
static void settle_and_end_contacts(CaromWorld *world)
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
  Body *body = store_edit_body(&world->state.store, slot);

  arena_give(&world->state.plugin_states, body->state, world_type_rules(world, slot)->state_words);
  body->state = 0;
}

static void start_life(CaromWorld *world, Slot slot)
{
  Body *body = store_edit_body(&world->state.store, slot);

  body->first_tick = world_next_move(world);
  body->state = memory_take_state(world, world_type_rules(world, slot)->state_words);
}

static void remove_dead(CaromWorld *world)
{
  Store *store = &world->state.store;

  for (size_t i = 0; i < world->dead.count; i++) {
    Slot slot = world->dead.items[i];

    give_up_state(world, slot);
    family_release(&world->state, slot);
    extra_release(&world->state, slot);
    store->flags[slot] |= IS_REMOVED;
    store->removed++;
  }
  world->dead.count = 0;
}

static void become(CaromWorld *world, Slot slot, const Change *change)
{
  Store *store = &world->state.store;
  const CaromType was = store->type[slot];
  const char *before = world_type(world, slot)->info.name;

  give_up_state(world, slot);
  extra_shed_type(&world->state, slot);
  store_retype(store, slot, change->becomes);
  store->body[slot].epoch++;
  start_life(world, slot);
  object_take_type(world, slot);
  if (event_count(world, CAROM_EVENT_BECOME))
    event_tell_change(world,
                      &(CaromEvent){.kind = CAROM_EVENT_BECOME,
                                    .id = change->id,
                                    .type = world_type(world, slot)->info.name,
                                    .text = before,
                                    .at = store->motion[slot].at,
                                    .rule = change->rule,
                                    .handle = extra_of(&world->state, slot)->handle,
                                    .agent = change->agent},
                      slot);
  parts_spawn(world, slot, was);
}

/* One whose parent has died since stays as it is. */
static void attach(CaromWorld *world, Slot slot, const Change *change)
{
  Slot parent = store_find_present(&world->state.store, change->parent);

  if (!change->parent) {
    parts_detach(world, slot);
  } else if (parent != NO_SLOT) {
    Frame local = parts_frame_within(world, slot, parent);

    parts_attach(world, slot, parent,
                 (Frame){change->at, change->angle, local.scale, local.is_mirrored});
  }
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
    else if (slot != NO_SLOT && change->attaches)
      attach(world, slot, change);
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

static void add(CaromWorld *world, Slot slot, const SpawnBatch *batch)
{
  Store *store = &world->state.store;

  store->flags[slot] &= (uint8_t)~IS_PENDING;
  start_life(world, slot);
  parts_adopt(world, slot);
  object_check_wrapping(world, slot, store->motion[slot].velocity);
  store_enlist(store, slot);
  nearby_update(&world->nearby, slot);
  if (event_count(world, CAROM_EVENT_SPAWN))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_SPAWN,
                                    .id = store->id[slot],
                                    .type = world_type(world, slot)->info.name,
                                    .at = store->motion[slot].at,
                                    .source = batch->parent,
                                    .rule = batch->rule,
                                    .handle = extra_of(&world->state, slot)->handle});
}

void commit(CaromWorld *world)
{
  State *state = &world->state;
  Slots reborn = {0};

  settle_and_end_contacts(world);
  if (world->stopped)
    return;
  remove_dead(world);
  make_changes(world, &reborn);
  for (Slot slot = state_first_pending(state);
       world->model->part_entries.count > 0 && slot < state->store.count; slot++)
    parts_spawn(world, slot, 0);

  Slot end = state->store.count, first = state_first_pending(state);
  const SpawnBatch *batch = state->spawns.items;

  for (Slot slot = first; slot < end; slot++) {
    batch += batch + 1 < state->spawns.items + state->spawns.count &&
             batch[1].first == state->store.id[slot];
    add(world, slot, batch);
  }
  array_append(&state->dooms, state->early_dooms.items, state->early_dooms.count);
  state->spawns.count = state->early_dooms.count = 0;

  for (size_t i = 0; i < reborn.count; i++)
    call_subject_rules(world, reborn.items[i], CAROM_HOOK_BORN, NULL, NULL);
  for (Slot slot = first; slot < end; slot++)
    call_subject_rules(world, slot, CAROM_HOOK_BORN, NULL, NULL);
  array_clear(&reborn);
}

void commit_tidy(CaromWorld *world)
{
  State *state = &world->state;

  blocks_sweep(&state->blocks, state_wants_block, state);
  if (world->stopped || state->store.removed < state->store.count / 4 + 16)
    return;

  contacts_unlink(&state->contacts, &world->links);
  state_close_up(state);
  nearby_reset(&world->nearby);
}
