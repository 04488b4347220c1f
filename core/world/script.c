#include "world/script.h"

#include "base/random.h"
#include "world/commit.h"
#include "world/extra.h"
#include "world/hits.h"
#include "world/object.h"

/* ---- Spawning -------------------------------------------------------------------------------- */

const Traits *placement_traits(const Model *model, uint64_t traits)
{
  uint64_t entry = traits - 1, action = entry - model->objects.count;
  const Particulars *more = entry < model->objects.count   ? model->objects.items[entry].more
                            : action < model->script.count ? model->script.items[action].spawn.more
                                                           : NULL;

  return more && (more->overrides.given || more->overrides.prop_count) ? &more->overrides : NULL;
}

static Slot holder_of(const CaromWorld *world, CaromName name)
{
  return store_find(&world->state.store, state_binding(&world->state, name).holder);
}

static Slot spawn_one(CaromWorld *world, const Placement *placement, uint32_t traits, Vec at)
{
  const Particulars *more = placement->more;
  const Traits *overrides = placement_traits(world->model, traits);
  Slot slot = object_spawn(world, placement->type, at);

  if (slot == NO_SLOT)
    return slot;
  if (placement->has_velocity)
    object_set_velocity(world, slot, placement->velocity);
  if (overrides) {
    world->state.store.stance[slot].traits = traits;
    object_take_traits(world, slot, overrides, overrides->given);
  }
  if (more && more->owner)
    extra_set_owner(&world->state, slot, state_binding(&world->state, more->owner).holder,
                    holder_of(world, more->owner));
  if (more && more->name)
    extra_set_name(&world->state, slot, more->name);
  return slot;
}

static void spawn_grid(CaromWorld *world, const Placement *placement, uint32_t traits)
{
  const Grid *grid = placement->more->grid;

  if (grid->columns == 0 || !object_make_room(world, (double)grid->columns * (double)grid->rows))
    return;
  for (uint64_t row = 0; row < grid->rows; row++) {
    for (uint64_t column = 0; column < grid->columns; column++) {
      Vec offset = {(double)column * grid->step.x, (double)row * grid->step.y};

      spawn_one(world, placement, traits, vec_add(placement->at, offset));
    }
  }
}

static double draw_between(uint64_t *stream, double least, double most)
{
  return least + (most - least) * random_next(stream);
}

/* Each object takes five numbers whatever it uses, so a change of speed moves nothing. */
static void spawn_scatter(CaromWorld *world, const Placement *placement, uint32_t traits)
{
  const Scatter *scatter = placement->more->scatter;
  const Progress *progress = &world->state.progress;
  uint64_t stream = hash_word(hash_word(progress->seed, scatter->stream), (uint64_t)progress->tick);

  object_make_room(world, (double)scatter->count);
  for (uint64_t i = 0; i < scatter->count && !world->stopped; i++) {
    double x = draw_between(&stream, scatter->area.low.x, scatter->area.high.x);
    double y = draw_between(&stream, scatter->area.low.y, scatter->area.high.y);
    Vec way = trig_direction(draw_between(&stream, 0, 360));
    double speed = draw_between(&stream, scatter->speed.min, scatter->speed.max);
    double scale = draw_between(&stream, scatter->scale.min, scatter->scale.max);
    Slot slot = spawn_one(world, placement, traits, (Vec){x, y});

    if (slot != NO_SLOT && scatter->has_speed)
      object_set_velocity(world, slot, vec_scale(way, speed));
    if (slot != NO_SLOT && scatter->has_scale)
      object_set(world, slot, CAROM_SCALE, scale);
  }
}

static void spawn(CaromWorld *world, const Placement *placement, size_t entry)
{
  uint32_t traits = (uint32_t)entry + 1;

  if (placement->more && placement->more->grid)
    spawn_grid(world, placement, traits);
  else if (placement->more && placement->more->scatter)
    spawn_scatter(world, placement, traits);
  else
    spawn_one(world, placement, traits, placement->at);
}

void script_populate(CaromWorld *world)
{
  const Model *model = world->model;

  store_reserve(&world->state.store, (Slot)MIN(model->objects.count, world->max_objects));
  for (size_t i = 0; i < model->objects.count && !world->stopped; i++)
    spawn(world, &model->objects.items[i], i);
  commit(world);
}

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
    object_place(world, slot, command->at);
}

static void act_on_all(CaromWorld *world, const Command *command)
{
  Slots slots = {0};

  store_select(&world->state.store, command->who, &slots);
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
}

static void act(CaromWorld *world, size_t index)
{
  const Command *command = &world->model->script.items[index];

  if (command->verb == COMMAND_SPAWN)
    spawn(world, &command->spawn, world->model->objects.count + index);
  else if (command->verb == COMMAND_PRESS || command->verb == COMMAND_RELEASE)
    strike_key(world, (Keystroke){command->name, command->verb == COMMAND_PRESS});
  else if (command->who)
    act_on_all(world, command);
  else
    act_on(world, command, holder_of(world, command->name));
}

/* ---- Timing ---------------------------------------------------------------------------------- */

static void cue_next(CaromWorld *world, size_t index)
{
  const Command *command = &world->model->script.items[index];
  int64_t now = world_tick(world), wait = command->tick - now;

  if (wait <= 0 && command->every > 0) {
    wait = command->every - (now - command->tick) % command->every;
    if (wait > command->last - now)
      return;
  }
  if (wait > 0)
    heap_push(&world->cues, (Ticket){(uint64_t)(now + wait), index});
}

void script_cue(CaromWorld *world)
{
  world->cues.count = 0;
  for (size_t i = 0; i < world->model->script.count; i++)
    cue_next(world, i);
}

void script_play(CaromWorld *world)
{
  State *state = &world->state;
  Heap *cues = &world->cues;

  while (cues->count > 0 && cues->items[0].when == (uint64_t)world_tick(world) && !world->stopped) {
    size_t index = heap_pop(cues).who;

    act(world, index);
    commit(world);
    cue_next(world, index);
  }
  for (size_t i = 0; i < state->keystrokes.count; i++) {
    strike_key(world, state->keystrokes.items[i]);
    commit(world);
  }
  state->keystrokes.count = 0;
}
