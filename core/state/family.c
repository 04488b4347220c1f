#include "state/family.h"

#include "geometry/pieces.h"

static unsigned count_parents(const State *state, uint32_t number)
{
  unsigned count = 0;

  for (; state->joints.items[number].parent; number = state->joints.items[number].parent)
    count++;
  return count;
}

const char *family_complaint(const State *state, Slot slot, Slot parent)
{
  const uint32_t own = state->store.joint[slot];
  unsigned above = 0, below = 0;

  for (; parent != NO_SLOT; parent = family_parent(state, parent), above++)
    if (parent == slot)
      return "that would make a circle of parents";
  FAMILY_FOREACH (number, state, own)
    below = MAX(below, count_parents(state, number) - count_parents(state, own));
  return above + below > MAX_DEPTH_OF_PARTS
             ? "a part would have more than the limit of 16 parents above it"
             : NULL;
}

static uint32_t make_joint(State *state, Slot slot)
{
  if (state->store.joint[slot])
    return state->store.joint[slot];
  if (state->joints.count == 0)
    array_push(&state->joints, (Joint){.slot = NO_SLOT});

  /* The one at 0 heads the list of those that are free. */
  uint32_t number = state->joints.items[0].next_part;

  if (number)
    state->joints.items[0].next_part = state->joints.items[number].next_part;
  else
    number = (uint32_t)array_push(&state->joints, (Joint){0});
  state->joints.items[number] = (Joint){.slot = slot, .root = number};
  store_edit(&state->store, slot);
  return state->store.joint[slot] = number;
}

static void free_if_alone(State *state, uint32_t number)
{
  Joint *joint = &state->joints.items[number];

  if (joint->parent || joint->first_part)
    return;
  store_edit(&state->store, joint->slot);
  state->store.joint[joint->slot] = 0;
  *joint = (Joint){.slot = NO_SLOT, .next_part = state->joints.items[0].next_part};
  state->joints.items[0].next_part = number;
}

/* Who meets whom changes with the family, so none of it may sleep through that. */
static void set_root(State *state, uint32_t top, uint32_t root)
{
  state->joints.items[top].root = root;
  store_touch(&state->store, state->joints.items[top].slot);
  FAMILY_FOREACH (number, state, top) {
    state->joints.items[number].root = root;
    store_touch(&state->store, state->joints.items[number].slot);
  }
}

Joint *family_join(State *state, Slot slot, Slot parent)
{
  uint32_t above = make_joint(state, parent), number = make_joint(state, slot);
  Joint *joints = state->joints.items;

  joints[number].parent = above;
  joints[number].previous_part = joints[above].last_part;
  *(joints[above].last_part ? &joints[joints[above].last_part].next_part
                            : &joints[above].first_part) = number;
  joints[above].last_part = number;
  state->store.transform[slot].is_part = true;
  set_root(state, number, joints[above].root);
  return &joints[number];
}

void family_leave(State *state, Slot slot)
{
  const uint32_t number = state->store.joint[slot];
  Joint *joints = state->joints.items;

  if (!number || !joints[number].parent)
    return;

  const Joint joint = joints[number];

  *(joint.previous_part ? &joints[joint.previous_part].next_part
                        : &joints[joint.parent].first_part) = joint.next_part;
  *(joint.next_part ? &joints[joint.next_part].previous_part : &joints[joint.parent].last_part) =
      joint.previous_part;
  joints[number] =
      (Joint){.slot = slot, .first_part = joint.first_part, .last_part = joint.last_part};
  state->store.transform[slot].is_part = false;
  set_root(state, number, number);
  free_if_alone(state, number);
  free_if_alone(state, joint.parent);
}

void family_release(State *state, Slot slot)
{
  for (const Joint *joint; (joint = family_joint(state, slot));)
    family_leave(state, joint->first_part ? state->joints.items[joint->first_part].slot : slot);
}

Frame frame_within(Frame parent, Frame frame, Vec period)
{
  const double shrink = parent.scale > 0 ? 1 / parent.scale : 1, sign = parent.is_mirrored ? -1 : 1;
  Vec at = vec_turn(nearest_image(vec_sub(frame.at, parent.at), period),
                    vec_scale(trig_direction(-parent.angle), shrink));

  return (Frame){{sign * at.x, at.y},
                 sign * (frame.angle - parent.angle),
                 frame.scale * shrink,
                 frame.is_mirrored != parent.is_mirrored};
}
