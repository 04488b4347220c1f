/* Parts and their parents. The store holds each object as it is in the world; a part's joint holds
 * what that follows from. */
#pragma once

#include "state/state.h"

/* The most parents above a part. */
enum { MAX_DEPTH_OF_PARTS = 16 };

/* A place, and a way of being turned, scaled and flipped. */
typedef struct {
  Vec at;
  double angle, scale;
  bool is_mirrored;
} Frame;

/* An object's joint, or NULL. Making another may move it. */
static inline Joint *family_joint(const State *state, Slot slot)
{
  return state->joints.count > 0 && state->store.joint[slot]
             ? &state->joints.items[state->store.joint[slot]]
             : NULL;
}

/* NO_SLOT if it is no part. */
static inline Slot family_parent(const State *state, Slot slot)
{
  const Joint *joint = family_joint(state, slot);

  return joint && joint->parent ? state->joints.items[joint->parent].slot : NO_SLOT;
}

/* Its topmost parent, or itself. */
static inline Slot family_root(const State *state, Slot slot)
{
  const Joint *joint = family_joint(state, slot);

  return joint ? state->joints.items[joint->root].slot : slot;
}

static inline bool family_is_one(const State *state, Slot a, Slot b)
{
  const uint32_t *joint = state->store.joint;

  return state->joints.count > 0 && joint[a] && joint[b] &&
         state->joints.items[joint[a]].root == state->joints.items[joint[b]].root;
}

/* The joint after one in a walk of all that are below `top`, parents first; 0 after the last. */
static inline uint32_t family_next(const State *state, uint32_t top, uint32_t number)
{
  const Joint *joints = state->joints.items;

  if (joints[number].first_part)
    return joints[number].first_part;
  while (number != top && !joints[number].next_part)
    number = joints[number].parent;
  return number == top ? 0 : joints[number].next_part;
}

/* Each joint below `top`, which may be 0. */
#define FAMILY_FOREACH(number, state, top)                                                         \
  for (uint32_t number = (top) ? family_next(state, top, top) : 0; (number);                       \
       (number) = family_next(state, top, number))

/* Why one object cannot be a part of another, or NULL if it can. */
const char *family_complaint(const State *state, Slot slot, Slot parent);

/* Makes an object, which is no part, the last of another's parts. Its joint must then be filled in.
 */
Joint *family_join(State *state, Slot slot, Slot parent);

/* Makes an object no part, if it is one. It keeps its own parts. */
void family_leave(State *state, Slot slot);

/* Takes a removed object out of its family. */
void family_release(State *state, Slot slot);

/* An object's frame, as the store has it. */
static inline Frame frame_of(const Store *store, Slot slot)
{
  const Transform *transform = &store->transform[slot];

  return (Frame){store->motion[slot].at, transform->angle, transform->scale,
                 transform->is_mirrored};
}

/* A frame of the world as it is seen from another. */
Frame frame_within(Frame parent, Frame frame, Vec period);

/* Where a place in a frame is, from that frame's own. */
static inline Vec frame_offset(Frame frame, Vec at)
{
  Vec turn = frame.angle == 0 ? (Vec){1, 0} : trig_direction(frame.angle);

  return vec_turn((Vec){frame.is_mirrored ? -at.x : at.x, at.y}, vec_scale(turn, frame.scale));
}
