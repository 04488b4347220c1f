/* The move: where each object is along it.
 *
 * While it is under way the store holds where each object started, and its place follows from the
 * time. Only when it is finished does the store change. */
#pragma once

#include "geometry/turning.h"
#include "state/state.h"

/* A straight stretch of a move: at time t an object is at from + motion * (t - since).
 * After a bounce off an edge, `from` is a mirror image of where it was. */
typedef struct {
  Vec from, motion;
  double since;
} Leg;

/* A later leg of a path that a rule gave. */
typedef struct {
  Leg leg;
  Vec from; /* where the leg before it ends */
  Vec velocity;
  CaromId other;
  CaromName cause;
  uint32_t rule; /* 0 for a part's copy of its parent's, which is no event */
} Bend;

/* Some of Move.bends. */
typedef struct {
  uint32_t first, end;
} BendRange;

/* The arms on which a part swings about the centre of its path. */
typedef struct {
  Box box;               /* all that their end covers in the move */
  uint32_t first, count; /* in Move.arms */
} Swing;

/* The path of an object that does not simply follow its velocity. */
typedef struct {
  Slot slot;
  uint32_t version; /* rises at each change, which makes void what was queued for it */
  Leg leg;          /* the present one */
  BendRange bends;  /* those still to come */
  Vec end;
  double pace;
  double rate; /* at which it turns, if that is swept */

  /* What it was before hooks that can reroute it had their say. */
  Vec wanted_motion;
  BendRange wanted_bends;

  uint32_t swing; /* in Move.swings, from 1; or 0 */
  uint8_t deflections;
  bool is_given; /* by a rule, so that each leg starts from a rounded place */
  bool has_wanted;
  bool velocity_is_set; /* during this move, so that bends leave it alone */
  bool is_rerouted;     /* it is among the movers of a running `reroute` */
  bool unswept;         /* it is in Move.deflected */
} Path;

/* Goes along a path. */
typedef struct {
  Leg leg;
  const Bend *next, *end;
} LegCursor;

typedef struct {
  State *state;
  Vec period; /* the world's size if its edges wrap, and otherwise zeros */

  bool under_way, done; /* between ticks the last is done */
  double time;
  ARRAY(uint32_t) chunks; /* in which something moves */
  ARRAY(Path) paths;
  ARRAY(Bend) bends;
  ARRAY(Swing) swings;
  ARRAY(Arm) arms;
  bool is_planned;       /* the `move` hooks have run */
  bool has_given_paths;  /* or swings */
  bool joints_are_stale; /* a member of a family has been changed during the move */
  bool keeps_wanted;     /* a hook that can reroute has had its turn, or is having it */
  Slots deflected;       /* whose new paths have yet to be swept */
} Move;

/* Makes an object's present path outlast a change of its velocity. */
void move_keep_path(Move *move, Slot slot);

/* The share of its motion that an object is left, in this move or the next. */
double move_pace(const Move *move, Slot slot);

/* Where an object is now, wrapped. */
Vec move_position(const Move *move, Slot slot);

/* An object's travel in its next move, with what has been asked of that. */
Vec move_next_motion(const Move *move, Slot slot);

/* An object's travel a tick: on its present path, or outside the move, in the next. */
Vec move_motion(const Move *move, Slot slot);

/* The same for the bit of it that is at a point. */
Vec move_motion_at(const Move *move, Slot slot, Vec point);

Turner move_turner(const Move *move, Slot slot);

/* Two objects, of which one turns, from one time to another along their present legs. */
Turning move_turning(const Move *move, Slot a, Slot b, double from, double until);

/* The same for any two, as if they kept the angles and the motions that they start with. */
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

/* An object's path, or NULL if it simply follows its velocity. */
static inline Path *move_find_path(const Move *move, Slot slot)
{
  const Store *store = &move->state->store;

  return store->flags[slot] & HAS_PATH ? &move->paths.items[store->path[slot]] : NULL;
}

/* The rate at which an object with no path turns, if that is swept. */
static inline double move_own_rate(const Move *move, Slot slot)
{
  const Transform *transform = &move->state->store.transform[slot];

  return move->state->model->info.sweep_turns ||
                 (move->state->joints.count > 0 && transform->is_part)
             ? transform->spin
             : 0;
}

/* A living object's path during the move, made from its velocity if it has none. Another call may
 * move it. */
static inline Path *move_path(Move *move, Slot slot)
{
  Store *store = &move->state->store;

  if (store->flags[slot] & HAS_PATH)
    return &move->paths.items[store->path[slot]];

  const Motion *motion = &store->motion[slot];
  Path *path = &array_reserve(&move->paths, move->paths.count + 1)[move->paths.count];

  store->path[slot] = (uint32_t)move->paths.count++;
  store->flags[slot] |= HAS_PATH;

  /* With every field named, compilers do not first clear the whole. */
  *path = (Path){slot,
                 0,
                 {motion->at, motion->velocity, 0},
                 {0, 0},
                 vec_add(motion->at, motion->velocity),
                 1,
                 move_own_rate(move, slot),
                 {0, 0},
                 {0, 0},
                 0,
                 0,
                 false,
                 false,
                 false,
                 false,
                 false};
  return path;
}

/* The rate at which an object is turning now, if that is swept. */
static inline double move_rate(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);

  return !move->under_way || move->state->store.flags[slot] & IS_AWAY ? 0
         : path                                                       ? path->rate
                                                                      : move_own_rate(move, slot);
}

/* The arms on which an object is swinging now, or NULL. */
static inline const Swing *move_swing(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);

  return path && path->swing && move->under_way && !(move->state->store.flags[slot] & IS_AWAY)
             ? &move->swings.items[path->swing - 1]
             : NULL;
}

/* Whether an object's place or outline changes by more than its legs tell. */
static inline bool move_turns(const Move *move, Slot slot)
{
  return move_swing(move, slot) ||
         (!(move->state->store.flags[slot] & IS_ROUND) && move_rate(move, slot) != 0);
}

/* An object's angle now. The store holds the one that it ends the move with. */
static inline double move_angle(const Move *move, Slot slot)
{
  return move->state->store.transform[slot].angle - move_rate(move, slot) * (1 - move->time);
}

static inline Pose move_pose(const Move *move, Slot slot)
{
  return pose_make(state_shape(move->state, slot), move_angle(move, slot),
                   move->state->store.transform[slot].scale);
}

/* How often an object has been deflected in this move. */
static inline uint32_t move_deflections(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);

  return path ? path->deflections : 0;
}

static inline uint32_t move_version(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);

  return path ? path->version : 0;
}

/* Steps on to the leg that holds at a time. */
static inline void cursor_seek(LegCursor *cursor, double time)
{
  for (; cursor->next != cursor->end && cursor->next->leg.since <= time; cursor->next++)
    cursor->leg = cursor->next->leg;
}

/* When the next leg begins, or NEVER. */
static inline double cursor_next_time(const LegCursor *cursor)
{
  return cursor->next != cursor->end ? cursor->next->leg.since : NEVER;
}

/* An object's path from now on. */
static inline LegCursor move_cursor(const Move *move, Slot slot)
{
  const Path *path = move_find_path(move, slot);
  LegCursor cursor = {move_leg(move, slot)};

  if (path && path->bends.first < path->bends.end && !(move->state->store.flags[slot] & IS_AWAY)) {
    cursor.next = move->bends.items + path->bends.first;
    cursor.end = move->bends.items + path->bends.end;
    cursor_seek(&cursor, move->time);
  }
  return cursor;
}

static inline bool move_is_box(const Move *move, Slot slot)
{
  const Transform *transform = &move->state->store.transform[slot];

  return transform->angle == 0 && transform->spin == 0 && transform->scale > 0 &&
         state_shape(move->state, slot)->is_box;
}

/* A box about an object's centre that holds it, and for a box is exact. */
static inline Box move_box(const Move *move, Slot slot)
{
  const Store *store = &move->state->store;

  if (store->flags[slot] & IS_ROUND || !move_is_box(move, slot))
    return store_reach(store, slot);

  const Box *box = &state_shape(move->state, slot)->box;

  return (Box){vec_scale(box->low, store->transform[slot].scale),
               vec_scale(box->high, store->transform[slot].scale)};
}

/* What `move` hooks are told of an object. */
static inline uint8_t move_flags(const Move *move, Slot slot)
{
  const Store *store = &move->state->store;
  const Path *path = move_find_path(move, slot);
  uint8_t flags = store->flags[slot] & IS_GHOST ? CAROM_IS_GHOST : 0;

  if (path && path->bends.first < path->bends.end &&
      move->bends.items[path->bends.end - 1].leg.since > move->time)
    flags |= CAROM_HAS_BENDS;
  if (path && path->swing)
    flags |= CAROM_IS_TURNING;
  if (store->flags[slot] & IS_ROUND)
    return flags | CAROM_IS_ROUND;
  return flags | (move_is_box(move, slot) ? CAROM_IS_BOX : 0) |
         (store->transform[slot].spin != 0 ? CAROM_IS_TURNING : 0);
}

/* All that its centre may cover from now to the end of the move. */
static inline Box move_centre_sweep(const Move *move, Slot slot)
{
  LegCursor cursor = move_cursor(move, slot);
  Box box = box_between(leg_at(cursor.leg, move->time),
                        leg_at(cursor.leg, lesser(cursor_next_time(&cursor), 1)));

  while (cursor.next != cursor.end) {
    Leg leg = cursor.next++->leg;

    box = box_join(box, box_between(leg.from, leg_at(leg, lesser(cursor_next_time(&cursor), 1))));
  }
  return move_swing(move, slot) ? box_sum(box, move_swing(move, slot)->box) : box;
}

/* All that the object may. */
static inline Box move_sweep(const Move *move, Slot slot)
{
  return box_sum(move_centre_sweep(move, slot), store_reach(&move->state->store, slot));
}
