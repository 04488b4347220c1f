/* The host's entries about parts and their parents. */
#include "sim/parts.h"
#include "host/host.h"
#include "sim/commit.h"

CaromId host_parent_of(CaromCall *call, CaromId id)
{
  const State *state = &call_of(call)->world->state;
  Slot slot = host_enter_object(call, READING, __func__, NULL, id);
  Slot parent = slot == NO_SLOT ? NO_SLOT : family_parent(state, slot);

  return parent == NO_SLOT ? 0 : state->store.id[parent];
}

CaromFinds host_parts_of(CaromCall *call, CaromId id)
{
  CaromWorld *world = call_of(call)->world;
  Finds finds = {0};

  parts_list(&world->state, host_enter_object(call, READING, __func__, NULL, id), &finds);
  return host_answer(call, &finds);
}

void host_attach(CaromCall *call, CaromId id, CaromId parent)
{
  CaromWorld *world = call_of(call)->world;
  Slot slot = host_enter_object(call, CHANGING, __func__, NULL, id);
  Slot above = slot == NO_SLOT ? NO_SLOT : store_find_present(&world->state.store, parent);

  if (slot == NO_SLOT || (parent && above == NO_SLOT))
    return;

  const char *complaint = family_complaint(&world->state, slot, above);

  if (complaint)
    host_complain(call, __func__, complaint);
  else
    commit_attach(world, slot, above);
}
