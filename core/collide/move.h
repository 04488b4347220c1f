/* The move: where each object is along it.
 *
 * While it is under way the store holds where each object started, and its place follows from the
 * time. Only when it is finished does the store change. */
#pragma once

#include "geometry/approach.h"
#include "state/state.h"

/* A straight stretch of a move: at time t an object is at from + motion * (t - since).
 * After a bounce off an edge, `from` is a mirror image of where it was. */
typedef struct {
  Vec from, motion;
  double since;
} Leg;

/* The path of an object that was pushed, aimed or deflected, or given a velocity for next time. */
typedef struct {
  Slot slot;
  Leg leg;
  Vec end;
  uint32_t deflections;
  bool unswept; /* it is in Move.deflected */
} Path;

typedef struct {
  State *state;
  Vec period; /* the world's size if its edges wrap, and otherwise zeros */

  bool under_way, done; /* between ticks the last is done */
  double time;
  size_t movers; /* as it began */
  ARRAY(Path) paths;
  Slots deflected; /* whose new paths have yet to be swept */
} Move;

/* An object's path, made from its velocity if it has none. Another call may move it. */
Path *move_path(Move *move, Slot slot);

/* Makes an object's present path outlast a change of its velocity. */
void move_keep_path(Move *move, Slot slot);

/* How often an object has been deflected in this move. */
uint32_t move_deflections(const Move *move, Slot slot);

/* Where an object is now, wrapped. */
Vec move_position(const Move *move, Slot slot);

/* An object's travel in its next move, with what has been asked of that. */
Vec move_next_motion(const Move *move, Slot slot);

/* An object's travel a tick: on its present path, or outside the move, in the next. */
Vec move_motion(const Move *move, Slot slot);

/* Two objects from one time to another, along their present paths. */
Approach move_approach(const Move *move, Slot a, Slot b, double from, double until);

/* How two objects stand at a time, along their present paths; see approach_touch(). */
CaromTouch move_touch(const Move *move, Slot a, Slot b, double time, double within);

static inline Leg move_leg(const Move *move, Slot slot)
{
  const Store *store = &move->state->store;
  const Motion *motion = &store->motion[slot];

  if (!move->under_way || store->flags[slot] & IS_AWAY)
    return (Leg){motion->at};
  if (store->flags[slot] & HAS_PATH)
    return move->paths.items[store->path[slot]].leg;
  return (Leg){motion->at, motion->velocity};
}

static inline Vec leg_at(Leg leg, double time)
{
  return vec_along(leg.from, leg.motion, time - leg.since);
}

/* All that an object may cover from now to the end of the move. */
static inline Box move_sweep(const Move *move, Slot slot)
{
  Leg leg = move_leg(move, slot);

  return box_sum(box_between(leg_at(leg, move->time), leg_at(leg, 1)),
                 store_reach(&move->state->store, slot));
}
