#include "tick/spawn.h"

#include "base/random.h"
#include "sim/commit.h"
#include "sim/field.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "sim/parts.h"
#include "state/extra.h"

/* With no parent to have, it is an orphan from the start. */
static void attach(CaromWorld *world, Slot slot, Slot parent, Vec at)
{
  Frame local = frame_of(&world->state.store, slot);

  local.at = at;
  if (parent == NO_SLOT || world->state.store.flags[parent] & IS_DEAD)
    doom(world, slot, "orphaned");
  else
    parts_attach(world, slot, parent, local);
}

static Slot spawn_one(CaromWorld *world, const Placement *placement, uint32_t traits, Vec at)
{
  const PlacementDetails *more = placement->more;
  Slot slot = object_spawn(world, placement->type, at);

  if (slot == NO_SLOT)
    return slot;
  if (placement->has_velocity)
    object_set_velocity(world, slot, placement->velocity);
  object_take_placement(world, slot, traits);
  if (more && more->owner)
    extra_set_owner(&world->state, slot, state_binding(&world->state, more->owner).holder,
                    state_holder(&world->state, more->owner));
  if (more && more->parent)
    attach(world, slot, state_holder(&world->state, more->parent), at);
  if (more && more->name)
    extra_set_name(&world->state, slot, more->name);
  return slot;
}

static void spawn_grid(CaromWorld *world, const Placement *placement, uint32_t traits, Vec at)
{
  const Grid *grid = placement->more->grid;

  if (grid->columns == 0 || !object_make_room(world, (double)grid->columns * (double)grid->rows))
    return;
  for (uint64_t row = 0; row < grid->rows; row++) {
    for (uint64_t column = 0; column < grid->columns; column++) {
      Vec offset = {(double)column * grid->step.x, (double)row * grid->step.y};

      spawn_one(world, placement, traits, vec_add(at, offset));
    }
  }
}

static double draw_between(uint64_t *stream, double least, double most)
{
  return least + (most - least) * random_next(stream);
}

/* Each object takes five numbers whatever it uses, so a change of speed moves nothing. */
static void spawn_scatter(CaromWorld *world, const Placement *placement, uint32_t traits,
                          const MapObject *cell)
{
  const Scatter *scatter = placement->more->scatter;
  const Progress *progress = &world->state.progress;
  uint64_t stream = hash_word(hash_word(progress->seed, scatter->stream), (uint64_t)progress->tick);
  Box area = cell ? box_shift(scatter->area, cell->at) : scatter->area;

  /* The cells that share an entry must not share its numbers. */
  if (cell)
    stream = hash_word(stream, world->state.store.last_id);
  object_make_room(world, (double)scatter->count);
  for (uint64_t i = 0; i < scatter->count && !world->stopped; i++) {
    double x = draw_between(&stream, area.low.x, area.high.x);
    double y = draw_between(&stream, area.low.y, area.high.y);
    Vec way = trig_direction(draw_between(&stream, 0, 360));
    double speed = draw_between(&stream, scatter->speed.min, scatter->speed.max);
    double scale = draw_between(&stream, scatter->scale.min, scatter->scale.max);
    Slot slot = spawn_one(world, placement, traits, (Vec){x, y});

    if (slot != NO_SLOT && scatter->has_speed)
      object_set_velocity(world, slot, vec_scale(way, speed));
    if (slot != NO_SLOT && scatter->has_scale)
      field_set(world, slot, CAROM_SCALE, scale);
  }
}

/* `cell` is the place that a map gives the entry, or NULL. */
static void spawn_at(CaromWorld *world, const Placement *placement, size_t entry,
                     const MapObject *cell)
{
  uint32_t traits = (uint32_t)entry + 1;
  Vec at = cell ? vec_add(cell->at, placement->at) : placement->at;

  if (placement->more && placement->more->grid)
    spawn_grid(world, placement, traits, at);
  else if (placement->more && placement->more->scatter)
    spawn_scatter(world, placement, traits, cell);
  else
    spawn_one(world, placement, traits, at);
}

static void spawn_map(CaromWorld *world, const Map *map)
{
  const Model *model = world->model;
  size_t first_entry = model->objects.count + model->script.count;

  object_make_room(world, (double)map->count);
  for (size_t i = 0; i < map->count && !world->stopped; i++) {
    const MapObject *object = &map->objects[i];

    spawn_at(world, &model->map_entries.items[object->entry], first_entry + object->entry, object);
  }
}

void spawn_entry(CaromWorld *world, const Placement *placement, size_t entry)
{
  if (placement->more && placement->more->map)
    spawn_map(world, placement->more->map);
  else
    spawn_at(world, placement, entry, NULL);
}

void spawn_first_objects(CaromWorld *world)
{
  const Model *model = world->model;

  store_reserve(&world->state.store, (Slot)MIN(model->objects.count, world->max_objects));
  for (size_t i = 0; i < model->objects.count && !world->stopped; i++)
    spawn_entry(world, &model->objects.items[i], i);
  commit(world);
}
