#include "tick/follow.h"

#include "sim/object.h"
#include "sim/travel.h"
#include "space/wrap.h"
#include "state/family.h"

/* Where a part is from its topmost parent: a fixed offset, and then some arms. */
typedef struct {
  Vec fixed;
  Arm arms[MAX_DEPTH_OF_PARTS];
  uint32_t arm_count;
} Linkage;

static void find_linkage(const State *state, const Joint *joint, Linkage *linkage)
{
  linkage->fixed = (Vec){0, 0};
  linkage->arm_count = 0;
  for (; joint->parent; joint = &state->joints.items[joint->parent]) {
    Arm *last = linkage->arm_count > 0 ? &linkage->arms[linkage->arm_count - 1] : NULL;

    if (joint->swing == 0 || vec_is_zero(joint->offset))
      linkage->fixed = vec_add(linkage->fixed, joint->offset);
    else if (last && last->rate == joint->swing)
      last->offset = vec_add(last->offset, joint->offset);
    else
      linkage->arms[linkage->arm_count++] = (Arm){joint->offset, joint->swing};
  }
}

static void follow_family(CaromWorld *world, uint32_t top)
{
  State *state = &world->state;
  Store *store = &state->store;
  const Slot root = state->joints.items[top].slot;
  const Vec velocity = store->motion[root].velocity;
  Linkage linkage;

  if (store->flags[root] & IS_AWAY)
    return;
  FAMILY_FOREACH (number, state, top) {
    const Joint *joint = &state->joints.items[number];
    const Slot slot = joint->slot;

    if (store->flags[slot] & IS_AWAY)
      continue;
    find_linkage(state, joint, &linkage);

    /* One that just keeps pace with its parent needs no path of its own. */
    if (linkage.arm_count > 0 || (store->flags[root] | store->flags[slot]) & HAS_PATH) {
      travel_follow(world, slot, root, linkage.fixed, linkage.arms, linkage.arm_count);
    } else if (!vec_equal(store->motion[slot].velocity, velocity)) {
      store->motion[slot].velocity = velocity;
      store_touch_velocity(store, slot);
      nearby_update(&world->nearby, slot);
    }
  }
}

void follow_all(CaromWorld *world)
{
  const State *state = &world->state;

  for (uint32_t number = 1; number < state->joints.count; number++)
    if (state->joints.items[number].root == number)
      follow_family(world, number);
}

void follow_deflected(CaromWorld *world)
{
  const State *state = &world->state;
  const Slots *deflected = &world->move.deflected;

  for (size_t i = 0, count = deflected->count; state->joints.count > 0 && i < count; i++) {
    uint32_t number = state->store.joint[deflected->items[i]];

    if (number && state->joints.items[number].root == number)
      follow_family(world, number);
  }
}

static void finish_joint(CaromWorld *world, Joint *joint)
{
  Store *store = &world->state.store;
  const Slot parent = world->state.joints.items[joint->parent].slot;
  const bool turns = joint->swing != 0 || joint->spin != 0 || joint->orbit != 0;

  if (turns && !(store->flags[joint->slot] & IS_AWAY)) {
    joint->angle += joint->spin + joint->orbit;
    joint->orbited = joint->orbit == 0 ? joint->orbited : fmod(joint->orbited + joint->orbit, 360);
  }
  if (store->activity[joint->slot] == ASLEEP && store->activity[parent] == ASLEEP)
    return;

  /* One that only kept pace is already there, but for rounding, which must not add up. */
  if (turns || world->move.joints_are_stale || store->flags[joint->slot] & IS_AWAY)
    object_follow_joint(world, joint);
  else
    store->motion[joint->slot].at =
        wrap_point(vec_add(store->motion[parent].at, joint->offset), world->move.period);
}

void follow_finish(CaromWorld *world)
{
  State *state = &world->state;

  for (uint32_t top = 1; top < state->joints.count; top++) {
    if (state->joints.items[top].root != top ||
        state->store.flags[state->joints.items[top].slot] & IS_DEAD)
      continue;
    FAMILY_FOREACH (number, state, top)
      finish_joint(world, &state->joints.items[number]);
  }
  world->move.joints_are_stale = false;
}
