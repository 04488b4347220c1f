#include "sim/parts.h"

#include "sim/object.h"
#include "state/extra.h"

static Frame frame_now(const Move *move, Slot slot)
{
  const Transform *transform = &move->state->store.transform[slot];

  return (Frame){move_position(move, slot), move_angle(move, slot), transform->scale,
                 transform->is_mirrored};
}

Frame parts_frame_within(const CaromWorld *world, Slot slot, Slot parent)
{
  return frame_within(frame_now(&world->move, parent), frame_now(&world->move, slot),
                      world->move.period);
}

void parts_list(const State *state, Slot slot, Finds *finds)
{
  const Joint *joint = slot == NO_SLOT ? NULL : family_joint(state, slot),
              *joints = state->joints.items;

  for (uint32_t part = joint ? joint->first_part : 0; part; part = joints[part].next_part)
    if (!(state->store.flags[joints[part].slot] & IS_AWAY))
      array_push(finds, (CaromFind){state->store.id[joints[part].slot]});
}

void parts_adopt(CaromWorld *world, Slot slot)
{
  State *state = &world->state;
  Slot parent = family_parent(state, slot);

  if (parent == NO_SLOT)
    return;
  extra_set_owner(state, slot, state->store.id[parent], parent);
  if (state->store.body[parent].team)
    object_set_own_team(world, slot, state->store.body[parent].team);
}

static double usual_orbit(const State *state, Slot slot)
{
  const Traits *overrides = placement_traits(state->model, state->store.transform[slot].traits);

  return overrides && overrides->given & TRAIT_ORBIT ? overrides->orbit
                                                     : state_type(state, slot)->traits.orbit;
}

void parts_attach(CaromWorld *world, Slot slot, Slot parent, Frame local)
{
  State *state = &world->state;
  const char *complaint = family_complaint(state, slot, parent);
  const Joint *before = family_joint(state, slot);
  const double spin = before && before->parent ? before->spin : state->store.transform[slot].spin;

  if (complaint) {
    world_stop(world, CAROM_ERROR_LIMIT, state->store.id[slot], "it cannot be attached: %s",
               complaint);
    return;
  }
  family_leave(state, slot);

  Joint *joint = family_join(state, slot, parent);

  joint->at = local.at;
  joint->angle = local.angle;
  joint->scale = local.scale;
  joint->is_mirrored = local.is_mirrored;
  joint->spin = spin;
  joint->orbit = usual_orbit(state, slot);
  parts_adopt(world, slot);
  FAMILY_FOREACH (number, state, state->store.joint[slot])
    parts_adopt(world, state->joints.items[number].slot);
  object_follow_joints(world, slot);
}

void parts_detach(CaromWorld *world, Slot slot)
{
  State *state = &world->state;
  Vec velocity = state->store.motion[family_root(state, slot)].velocity;

  if (family_parent(state, slot) == NO_SLOT)
    return;
  for (const Joint *joint = family_joint(state, slot); joint->parent;
       joint = &state->joints.items[joint->parent])
    velocity = vec_along(velocity, (Vec){-joint->offset.y, joint->offset.x}, radians(joint->swing));
  family_leave(state, slot);
  if (vec_is_in_range(velocity))
    object_set_velocity(world, slot, velocity);
}

/* For each type, how many parts of it an object has, or was due as the type that it was. */
static uint32_t *count_provided(const State *state, Slot slot, CaromType was)
{
  const Model *model = state->model;
  const Type *old = &model->types.items[was];
  const Joint *joint = family_joint(state, slot), *joints = state->joints.items;
  g_autofree uint32_t *present = g_new0(uint32_t, model->types.count);
  uint32_t *provided = g_new0(uint32_t, model->types.count);

  for (uint32_t i = 0; i < old->part_count; i++)
    provided[model->part_entries.items[old->first_part + i].type]++;
  for (uint32_t part = joint ? joint->first_part : 0; part; part = joints[part].next_part) {
    const CaromType of = state->store.type[joints[part].slot];

    present[of]++;
    provided[of] = MAX(provided[of], present[of]);
  }
  return provided;
}

void parts_spawn(CaromWorld *world, Slot slot, CaromType was)
{
  State *state = &world->state;
  const Model *model = world->model;
  const Type *type = state_type(state, slot);
  g_autofree uint32_t *provided = was && type->part_count ? count_provided(state, slot, was) : NULL;

  for (uint32_t i = 0; i < type->part_count && !world->stopped; i++) {
    const Placement *entry = &model->part_entries.items[type->first_part + i];

    if (provided && provided[entry->type] > 0) {
      provided[entry->type]--;
      continue;
    }

    Slot part = object_spawn_for(world, entry->type, (Vec){0, 0}, state->store.id[slot]);

    if (part == NO_SLOT)
      return;
    object_take_placement(world, part, model_part_traits(model, type->first_part + i));

    const Transform *own = &state->store.transform[part];

    parts_attach(world, part, slot, (Frame){entry->at, own->angle, own->scale, own->is_mirrored});
  }
}
