#include "tick/script.h"

#include "sim/commit.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "state/select.h"
#include "tick/spawn.h"

/* ---- Actions --------------------------------------------------------------------------------- */

static void act_on(CaromWorld *world, const Command *command, Slot slot)
{
  if (slot == NO_SLOT || world->state.store.flags[slot] & IS_AWAY)
    return;
  if (command->verb == COMMAND_KILL) {
    doom(world, slot, "killed");
    return;
  }
  if (command->changes)
    object_take_traits(world, slot, command->changes, command->changes->given);
  if (command->moves)
    object_place_within(world, slot, command->at);
}

static void act_on_all(CaromWorld *world, const Command *command)
{
  Slots slots = {0};

  select_all(&world->state, command->who, &slots);
  for (size_t i = 0; i < slots.count; i++)
    act_on(world, command, slots.items[i]);
  array_clear(&slots);
}

static void strike_key(CaromWorld *world, Keystroke stroke)
{
  Binding *key = state_bind(&world->state, stroke.key);

  if (stroke.down && !key->held)
    key->pressed = world_tick(world);
  key->held = stroke.down;
  key->axis = stroke.axis;
}

static void act(CaromWorld *world, size_t index)
{
  const Command *command = &world->model->script.items[index];

  if (command->verb == COMMAND_SPAWN)
    spawn_entry(world, &command->spawn, world->model->objects.count + index);
  else if (command->verb >= COMMAND_PRESS)
    strike_key(world, (Keystroke){command->name, command->verb != COMMAND_RELEASE, command->at});
  else if (command->who)
    act_on_all(world, command);
  else
    act_on(world, command, state_holder(&world->state, command->name));
}

/* ---- Timing ---------------------------------------------------------------------------------- */

static void schedule_next(CaromWorld *world, size_t index)
{
  const Command *command = &world->model->script.items[index];
  int64_t now = world_tick(world), wait = command->tick - now;

  if (wait <= 0 && command->every > 0) {
    wait = command->every - (now - command->tick) % command->every;
    if (wait > command->last - now)
      return;
  }
  if (wait > 0)
    heap_push(&world->script_queue, (HeapItem){(uint64_t)(now + wait), index});
}

void script_schedule(CaromWorld *world)
{
  world->script_queue.count = 0;
  for (size_t i = 0; i < world->model->script.count; i++)
    schedule_next(world, i);
}

void script_play(CaromWorld *world)
{
  State *state = &world->state;
  Heap *script_queue = &world->script_queue;

  while (script_queue->count > 0 && script_queue->items[0].when == (uint64_t)world_tick(world) &&
         !world->stopped) {
    size_t index = heap_pop(script_queue).who;

    act(world, index);
    commit(world);
    schedule_next(world, index);
  }
  for (size_t i = 0; i < state->keystrokes.count; i++) {
    strike_key(world, state->keystrokes.items[i]);
    commit(world);
  }
  state->keystrokes.count = 0;
}
