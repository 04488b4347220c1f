/* Making, placing and shaping objects. The script, plugins and embedders all come through here. */
#pragma once

#include "sim/world.h"

/* A pending object of a type; or NO_SLOT, having stopped the run at the limit. */
Slot object_spawn_for(CaromWorld *world, CaromType type, Vec at, CaromId source);

/* The same for the running hook's object, if there is one. */
static inline Slot object_spawn(CaromWorld *world, CaromType type, Vec at)
{
  return object_spawn_for(world, type, at, world->call ? world->call->self : 0);
}

/* Makes room for `count` more objects. If they would pass the limit, it stops the run instead. */
bool object_make_room(CaromWorld *world, double count);

/* Stops the run over an object that is one too many. */
void object_stop_at_limit(CaromWorld *world);

/* Works out the columns that follow from the transform. */
void object_reshape(CaromWorld *world, Slot slot);

/* Gives an object those of the traits that are in `which`, and all their props. A part's are in
 * its parent's frame. */
void object_take_traits(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which);

/* The same but for the colour and the props, which an object shares with its type until it has its
 * own. */
void object_take_columns(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which);

/* Gives an object the overrides that a number stands for: see placement_traits(). */
void object_take_placement(CaromWorld *world, Slot slot, uint32_t traits);

/* Gives an object what becoming takes from its type, which it has just changed. */
void object_take_type(CaromWorld *world, Slot slot);

/* Takes a shape for an object, or with NULL gives it its type's. */
void object_set_shape(CaromWorld *world, Slot slot, CaromShape *shape);

/* Moves an object at once. Not during the move, unless it is pending. */
void object_place(CaromWorld *world, Slot slot, Vec at);

/* The same, but for a part the place is in its parent's frame. */
void object_place_within(CaromWorld *world, Slot slot, Vec at);

/* The same, for the object alone, whatever its family. */
void object_put(CaromWorld *world, Slot slot, Vec at);

/* Puts a part where its joint and its parent say. */
void object_follow_joint(CaromWorld *world, Joint *joint);

/* The same for an object that has a joint, if it is a part, and all below it. During the move that
 * waits for its end. */
void object_follow_joints(CaromWorld *world, Slot slot);

/* Puts an object in a team: alone, or with its parts. */
void object_set_own_team(CaromWorld *world, Slot slot, CaromName team);
void object_set_team(CaromWorld *world, Slot slot, CaromName team);

static inline bool object_is_part(const CaromWorld *world, Slot slot)
{
  return world->state.joints.count > 0 && world->state.store.transform[slot].is_part;
}

/* A part keeps its parent's. */
void object_set_velocity(CaromWorld *world, Slot slot, Vec velocity);

/* Stops the run if a living object's size and `within`, with this motion, pass the limit for a
 * wrapped world, which keeps its images few. */
void object_check_wrapped(CaromWorld *world, Slot slot, Vec motion);

/* The same in any world. */
static inline void object_check_wrapping(CaromWorld *world, Slot slot, Vec motion)
{
  if (world->move.period.x > 0)
    object_check_wrapped(world, slot, motion);
}
