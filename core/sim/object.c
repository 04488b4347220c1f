#include "sim/object.h"

#include "sim/memory.h"
#include "space/wrap.h"
#include "state/extra.h"
#include "state/family.h"

/* A part of the greatest size at the greatest offset reaches less far than this. */
#define MAX_RADIUS (4 * MAX_MAGNITUDE)

void object_stop_at_limit(CaromWorld *world)
{
  world_stop(world, CAROM_ERROR_LIMIT, 0,
             "more than the limit of %" G_GUINT64_FORMAT
             " living objects; --max-objects changes it",
             world->max_objects);
}

bool object_make_room(CaromWorld *world, double count)
{
  const State *state = &world->state;
  Slot pending = state->store.count - state_first_pending(state);

  if ((double)(state->store.living + pending) + count > (double)world->max_objects ||
      state->store.count + count >= 1 << SLOT_BITS)
    object_stop_at_limit(world);
  if (!world->stopped && memory_take_objects(world, (uint64_t)count))
    store_reserve(&world->state.store, (Slot)count);
  return !world->stopped;
}

void object_check_wrapped(CaromWorld *world, Slot slot, Vec motion)
{
  const Store *store = &world->state.store;

  if (store->flags[slot] & IS_AWAY)
    return;

  double span = 2 * store->motion[slot].radius + greater(world_type_rules(world, slot)->reach, 0);

  if (span + vec_length(motion) > MAX_WRAPS * lesser(world->move.period.x, world->move.period.y))
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot],
               "its size, `within` and travel in a tick are past the limit for a wrapped world, "
               "%d times the shorter side",
               MAX_WRAPS);
}

static void changed(CaromWorld *world, Slot slot)
{
  object_check_wrapping(world, slot, world->state.store.motion[slot].velocity);
  store_touch(&world->state.store, slot);
  nearby_update(&world->nearby, slot);
}

void object_reshape(CaromWorld *world, Slot slot)
{
  Store *store = &world->state.store;
  const Transform *transform = &store->transform[slot];
  const CaromShape *shape = state_shape(&world->state, slot);
  double radius = shape->outer * transform->scale;

  if (radius > MAX_RADIUS) {
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot], "its size is past the limit of 1e12");
    return;
  }
  store->flags[slot] = (uint8_t)((store->flags[slot] & ~IS_ROUND) | (shape->round ? IS_ROUND : 0));
  store->motion[slot].radius = radius;
  if (!shape->round)
    store->reach[slot] = bounds_of(transform->spin != 0 ? box_grow((Box){0}, radius)
                                                        : state_extent(&world->state, slot));
  changed(world, slot);
}

static void set_ghost(Store *store, Slot slot, bool ghost)
{
  store->flags[slot] = (uint8_t)((store->flags[slot] & ~IS_GHOST) | (ghost ? IS_GHOST : 0));
}

static void take_body(Body *body, const Traits *traits, uint32_t which)
{
  if (which & TRAIT_MAX_HEALTH)
    body->max_health = traits->max_health;
  body->health = which & TRAIT_HEALTH ? traits->health : lesser(body->health, body->max_health);
  body->max_health = greater(body->max_health, body->health);
  if (which & TRAIT_LIFETIME)
    body->lifetime = traits->lifetime;
  if (which & TRAIT_TEAM)
    body->team = traits->team;
}

static void take_transform(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  Transform *transform = &world->state.store.transform[slot];

  if (which & TRAIT_ANGLE)
    transform->angle = traits->angle;
  if (which & TRAIT_SPIN && world->move.under_way && world->model->info.sweep_turns &&
      !(world->state.store.flags[slot] & IS_AWAY))
    move_path(&world->move, slot); /* which keeps the rate that it has */
  if (which & TRAIT_SPIN)
    transform->spin = traits->spin;
  if (which & TRAIT_SCALE)
    transform->scale = traits->scale;
  if (which & TRAIT_MIRROR)
    transform->is_mirrored = traits->mirror;
}

static void take_joint(Joint *joint, const Traits *traits, uint32_t which)
{
  if (which & TRAIT_ANGLE)
    joint->angle = traits->angle;
  if (which & TRAIT_SPIN)
    joint->spin = traits->spin;
  if (which & TRAIT_SCALE)
    joint->scale = traits->scale;
  if (which & TRAIT_MIRROR)
    joint->is_mirrored = traits->mirror;
  if (which & TRAIT_ORBIT)
    joint->orbit = traits->orbit;
}

void object_take_columns(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  Store *store = &world->state.store;
  Transform *transform = &store->transform[slot];

  take_body(&store->body[slot], traits,
            store->flags[slot] & IS_DOOMED ? which & ~(uint32_t)TRAIT_HEALTH : which);
  if (which & TRAIT_TEAM)
    nearby_update_team(&world->nearby, slot);
  if (which & TRAIT_GHOST)
    set_ghost(store, slot, traits->ghost);
  if (which & TRAIT_VELOCITY)
    object_set_velocity(world, slot, traits->velocity);
  if (which & TRAIT_SHAPE)
    own_shapes_replace(&world->state.shapes, &transform->shape, traits->shape);
  if (transform->is_part)
    take_joint(family_joint(&world->state, slot), traits, which);
  else
    take_transform(world, slot, traits, which);
  object_reshape(world, slot);
  if (store->joint[slot] &&
      which & (TRAIT_ANGLE | TRAIT_SPIN | TRAIT_SCALE | TRAIT_MIRROR | TRAIT_ORBIT))
    object_follow_joints(world, slot);
}

void object_take_placement(CaromWorld *world, Slot slot, uint32_t traits)
{
  const Traits *overrides = placement_traits(world->model, traits);

  if (overrides) {
    world->state.store.transform[slot].traits = traits;
    object_take_traits(world, slot, overrides, overrides->given);
  }
}

void object_take_traits(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  object_take_columns(world, slot, traits, which);
  if (which & TRAIT_COLOR)
    extra_edit(&world->state, slot)->color = traits->color;
  for (uint32_t i = 0; i < traits->prop_count; i++)
    prop_set(&world->state, slot, traits->props[i].name, traits->props[i].value);
}

void object_set_shape(CaromWorld *world, Slot slot, CaromShape *shape)
{
  memory_take(world, shape_size(shape));

  Traits traits = {.shape = shape ? own_shapes_add(&world->state.shapes, shape)
                                  : world_type(world, slot)->traits.shape};

  object_take_columns(world, slot, &traits, TRAIT_SHAPE);
}

void object_take_type(CaromWorld *world, Slot slot)
{
  object_take_columns(world, slot, &world_type(world, slot)->traits,
                      TRAIT_SHAPE | TRAIT_HEALTH | TRAIT_MAX_HEALTH | TRAIT_LIFETIME | TRAIT_GHOST);
}

static void join_batch(State *state, SpawnBatch own)
{
  const SpawnBatch *last =
      state->spawns.count > 0 ? &state->spawns.items[state->spawns.count - 1] : NULL;

  if (!last || last->parent != own.parent || last->rule != own.rule)
    array_push(&state->spawns, own);
}

Slot object_spawn_for(CaromWorld *world, CaromType type, Vec at, CaromId source)
{
  State *state = &world->state;

  if (!object_make_room(world, 1))
    return NO_SLOT;

  Slot slot = store_append(&state->store, type);

  join_batch(state, (SpawnBatch){state->store.id[slot], source, world_running_rule(world)});
  object_take_columns(world, slot, &world_type(world, slot)->traits, UINT32_MAX);
  object_put(world, slot, at);
  return slot;
}

void object_put(CaromWorld *world, Slot slot, Vec at)
{
  Store *store = &world->state.store;

  store->motion[slot].at = wrap_point(at, world->move.period);
  if (!vec_is_in_range(store->motion[slot].at)) {
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot], "its position is past the limit of 1e12");
    return;
  }
  object_check_wrapping(world, slot, store->motion[slot].velocity);
  store_touch_place(store, slot);
  nearby_update(&world->nearby, slot);
}

void object_place(CaromWorld *world, Slot slot, Vec at)
{
  State *state = &world->state;
  Slot parent = family_parent(state, slot);

  if (parent != NO_SLOT) {
    object_place_within(
        world, slot,
        frame_within(frame_of(&state->store, parent), (Frame){at}, world->move.period).at);
    return;
  }
  object_put(world, slot, at);
  if (state->store.joint[slot])
    object_follow_joints(world, slot);
}

void object_place_within(CaromWorld *world, Slot slot, Vec at)
{
  Joint *joint = family_joint(&world->state, slot);

  if (!joint || !joint->parent) {
    object_place(world, slot, at);
    return;
  }
  joint->at = at;
  joint->orbited = 0;
  store_edit(&world->state.store, slot);
  object_follow_joints(world, slot);
}

void object_follow_joint(CaromWorld *world, Joint *joint)
{
  Store *store = &world->state.store;
  const Slot slot = joint->slot, parent = world->state.joints.items[joint->parent].slot;
  Frame frame = frame_of(store, parent);
  Transform *transform = &store->transform[slot];
  const Transform before = *transform;
  const double sign = frame.is_mirrored ? -1 : 1;

  if (store->flags[slot] & IS_DEAD)
    return;
  joint->swing = store->transform[parent].spin + sign * joint->orbit;
  transform->angle = frame.angle + sign * joint->angle;
  transform->spin = joint->swing + sign * joint->spin;
  transform->scale = frame.scale * joint->scale;
  transform->is_mirrored = frame.is_mirrored != joint->is_mirrored;
  frame.angle += sign * joint->orbited;
  joint->offset = frame_offset(frame, joint->at);
  if (transform->spin != before.spin || transform->scale != before.scale ||
      transform->is_mirrored != before.is_mirrored ||
      (transform->angle != before.angle && transform->spin == 0))
    object_reshape(world, slot);
  object_put(world, slot, vec_add(frame.at, joint->offset));
}

void object_follow_joints(CaromWorld *world, Slot slot)
{
  State *state = &world->state;
  const uint32_t top = state->store.joint[slot];

  world->move.joints_are_stale |= world->move.under_way;
  if (world->move.under_way)
    return;
  if (state->joints.items[top].parent)
    object_follow_joint(world, &state->joints.items[top]);
  FAMILY_FOREACH (number, state, top)
    object_follow_joint(world, &state->joints.items[number]);
}

void object_set_own_team(CaromWorld *world, Slot slot, CaromName team)
{
  store_edit_body(&world->state.store, slot)->team = team;
  nearby_update_team(&world->nearby, slot);
}

void object_set_team(CaromWorld *world, Slot slot, CaromName team)
{
  State *state = &world->state;

  object_set_own_team(world, slot, team);
  FAMILY_FOREACH (number, state, state->store.joint[slot])
    object_set_own_team(world, state->joints.items[number].slot, team);
}

void object_set_velocity(CaromWorld *world, Slot slot, Vec velocity)
{
  if (object_is_part(world, slot))
    return;
  object_check_wrapping(world, slot, velocity);
  move_keep_path(&world->move, slot);
  world->state.store.motion[slot].velocity = velocity;
  store_touch_velocity(&world->state.store, slot);
}
