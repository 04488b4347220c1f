#include "sim/object.h"

#include "space/wrap.h"
#include "state/extra.h"

/* A part of the greatest size at the greatest offset reaches less far than this. */
#define MAX_RADIUS (4 * MAX_MAGNITUDE)

bool object_make_room(CaromWorld *world, double count)
{
  const State *state = &world->state;
  Slot pending = state->store.count - state_first_pending(state);

  if ((double)(state->store.living + pending) + count > (double)world->max_objects ||
      state->store.count + count >= 1 << SLOT_BITS)
    world_stop(world, CAROM_ERROR_LIMIT, 0,
               "more than the limit of %" G_GUINT64_FORMAT
               " living objects; --max-objects changes it",
               world->max_objects);
  if (!world->stopped)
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

/* Works out the columns that follow from the transform. */
static void reshape(CaromWorld *world, Slot slot)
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

void object_take_columns(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  Store *store = &world->state.store;
  Transform *transform = &store->transform[slot];

  take_body(&store->body[slot], traits,
            store->flags[slot] & IS_DOOMED ? which & ~(uint32_t)TRAIT_HEALTH : which);
  if (which & TRAIT_GHOST)
    set_ghost(store, slot, traits->ghost);
  if (which & TRAIT_VELOCITY)
    object_set_velocity(world, slot, traits->velocity);
  if (which & TRAIT_SHAPE)
    own_shapes_replace(&world->state.shapes, &transform->shape, traits->shape);
  if (which & TRAIT_ANGLE)
    transform->angle = traits->angle;
  if (which & TRAIT_SPIN)
    transform->spin = traits->spin;
  if (which & TRAIT_SCALE)
    transform->scale = traits->scale;
  reshape(world, slot);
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

Slot object_spawn(CaromWorld *world, CaromType type, Vec at)
{
  State *state = &world->state;

  if (!object_make_room(world, 1))
    return NO_SLOT;

  Slot slot = store_append(&state->store, type);

  join_batch(state, (SpawnBatch){state->store.id[slot], world->call ? world->call->self : 0,
                                 world_running_rule(world)});
  object_take_columns(world, slot, &world_type(world, slot)->traits, UINT32_MAX);
  object_place(world, slot, at);
  return slot;
}

void object_place(CaromWorld *world, Slot slot, Vec at)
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

void object_set_velocity(CaromWorld *world, Slot slot, Vec velocity)
{
  object_check_wrapping(world, slot, velocity);
  move_keep_path(&world->move, slot);
  world->state.store.motion[slot].velocity = velocity;
  store_touch_velocity(&world->state.store, slot);
}
