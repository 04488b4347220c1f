/* The move: where objects are along it, and how their paths change.
 *
 * While it is under way the store holds where each object started, and its place follows from the
 * time. Only when it is finished does the store change. */
#pragma once

#include "geometry/approach.h"
#include "world/world.h"

/* Turns the spinners, and sets everything on its way at time 0. */
void move_begin(CaromWorld *world);

/* Puts everything where it has got to at time 1. */
void move_finish(CaromWorld *world);

/* Adds to an object's next move, or aims that at a point. False if it would pass the limit. */
bool move_push(CaromWorld *world, Slot slot, Vec by);
void move_aim(CaromWorld *world, Slot slot, Vec target);

/* Makes an object's present path outlast a change of its velocity. */
void move_keep_path(CaromWorld *world, Slot slot);

/* Sets the velocity, and the path for the rest of this move, which must pass where it is now. */
void move_deflect(CaromWorld *world, Slot slot, Vec velocity, Path path);

/* How often an object has been deflected in this move. */
uint32_t move_deflections(const CaromWorld *world, Slot slot);

/* Leaves a dying object where it is. */
void move_halt(CaromWorld *world, Slot slot);

/* Where an object is now, wrapped. */
Vec move_position(const CaromWorld *world, Slot slot);

/* An object's travel a tick: on its present path, or outside the move, in the next. */
Vec move_motion(const CaromWorld *world, Slot slot);

/* Stops the run if a living object's size and `within`, with this motion, pass the limit for a
 * wrapped world, which keeps its images few. */
void move_check_wrapping(CaromWorld *world, Slot slot, Vec motion);

/* Two objects from one time to another, along their present paths. */
Approach move_approach(const CaromWorld *world, Slot a, Slot b, double from, double until);

/* How two objects stand at a time, along their present paths; see approach_touch(). */
CaromTouch move_touch(const CaromWorld *world, Slot a, Slot b, double time, double within);

static inline Path move_path(const CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;
  const Motion *motion = &store->motion[slot];

  if (!world->move.under_way || store->flags[slot] & IS_AWAY)
    return (Path){motion->at};
  if (store->flags[slot] & HAS_COURSE)
    return world->move.courses.items[store->course[slot]].path;
  return (Path){motion->at, motion->velocity};
}

static inline Vec path_at(Path path, double time)
{
  return vec_along(path.from, path.motion, time - path.since);
}

/* All that an object may cover from now to the end of the move. */
static inline Box move_sweep(const CaromWorld *world, Slot slot)
{
  Path path = move_path(world, slot);

  return box_sum(box_between(path_at(path, world->move.time), path_at(path, 1)),
                 store_reach(&world->state.store, slot));
}
