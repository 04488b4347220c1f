/* Making objects, and reading and setting their fields. The script, plugins and embedders all come
 * through here. */
#pragma once

#include "geometry/pose.h"
#include "world/world.h"

/* A pending object of a type; or NO_SLOT, having stopped the run at the limit. */
Slot object_spawn(CaromWorld *world, CaromType type, Vec at);

/* Makes room for `count` more objects. If they would pass the limit, it stops the run instead. */
bool object_make_room(CaromWorld *world, double count);

/* Gives an object those of the traits that are in `which`, and all their props. */
void object_take_traits(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which);

/* Gives an object what becoming takes from its type, which it has just changed. */
void object_take_type(CaromWorld *world, Slot slot);

/* Moves an object at once. Not during the move, unless it is pending. */
void object_place(CaromWorld *world, Slot slot, Vec at);

void object_set_velocity(CaromWorld *world, Slot slot, Vec velocity);

/* Whether there is such a field. */
bool field_exists(uint32_t field);

/* 0 for an unknown field. */
double object_get(const CaromWorld *world, Slot slot, CaromField field);

/* Why a field cannot be set to a value, or NULL if it can. */
const char *field_complaint(uint32_t field, double value);

/* The value must draw no complaint. */
void object_set(CaromWorld *world, Slot slot, CaromField field, double value);

static inline Pose object_pose(const CaromWorld *world, Slot slot)
{
  const Stance *stance = &world->state.store.stance[slot];

  return pose_make(world->model->shapes.items[stance->shape], stance->angle, stance->scale);
}

/* The bounding box, about the object's centre. */
static inline Box object_extent(const CaromWorld *world, Slot slot)
{
  Pose pose = object_pose(world, slot);

  return pose_box(&pose);
}

/* The first tick that an object added now would move in. */
static inline int64_t world_next_move(const CaromWorld *world)
{
  return world_tick(world) + (world->move.under_way || world->move.done);
}
