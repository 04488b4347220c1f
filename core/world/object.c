#include "world/object.h"

#include "space/wrap.h"
#include "world/call.h"
#include "world/extra.h"
#include "world/hits.h"
#include "world/move.h"
#include "world/nearby.h"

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

static void changed(CaromWorld *world, Slot slot)
{
  move_check_wrapping(world, slot, world->state.store.motion[slot].velocity);
  store_touch(&world->state.store, slot);
  nearby_update(world, slot);
}

/* Works out the columns that follow from the stance. */
static void reshape(CaromWorld *world, Slot slot)
{
  Store *store = &world->state.store;
  const Stance *stance = &store->stance[slot];
  const CaromShape *shape = world->model->shapes.items[stance->shape];
  double radius = shape->outer * stance->scale;

  if (radius > MAX_RADIUS) {
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot], "its size is past the limit of 1e12");
    return;
  }
  store->flags[slot] = (uint8_t)((store->flags[slot] & ~IS_ROUND) | (shape->round ? IS_ROUND : 0));
  store->motion[slot].radius = radius;
  if (!shape->round)
    store->reach[slot] =
        bounds_of(stance->spin != 0 ? box_grow((Box){0}, radius) : object_extent(world, slot));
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

/* All but the colour and the props, which an object shares with its type until it has its own. */
static void take_columns(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  Store *store = &world->state.store;
  Stance *stance = &store->stance[slot];

  take_body(&store->body[slot], traits,
            store->flags[slot] & IS_DOOMED ? which & ~(uint32_t)TRAIT_HEALTH : which);
  if (which & TRAIT_GHOST)
    set_ghost(store, slot, traits->ghost);
  if (which & TRAIT_VELOCITY)
    object_set_velocity(world, slot, traits->velocity);
  if (which & TRAIT_SHAPE)
    stance->shape = traits->shape;
  if (which & TRAIT_ANGLE)
    stance->angle = traits->angle;
  if (which & TRAIT_SPIN)
    stance->spin = traits->spin;
  if (which & TRAIT_SCALE)
    stance->scale = traits->scale;
  reshape(world, slot);
}

void object_take_traits(CaromWorld *world, Slot slot, const Traits *traits, uint32_t which)
{
  take_columns(world, slot, traits, which);
  if (which & TRAIT_COLOR)
    extra_edit(&world->state, slot)->color = traits->color;
  for (uint32_t i = 0; i < traits->prop_count; i++)
    prop_set(&world->state, slot, traits->props[i].name, traits->props[i].value);
}

void object_take_type(CaromWorld *world, Slot slot)
{
  take_columns(world, slot, &world_type(world, slot)->traits,
               TRAIT_SHAPE | TRAIT_HEALTH | TRAIT_MAX_HEALTH | TRAIT_LIFETIME | TRAIT_GHOST);
}

static void join_litter(State *state, Litter own)
{
  const Litter *last =
      state->litters.count > 0 ? &state->litters.items[state->litters.count - 1] : NULL;

  if (!last || last->parent != own.parent || last->rule != own.rule)
    array_push(&state->litters, own);
}

Slot object_spawn(CaromWorld *world, CaromType type, Vec at)
{
  State *state = &world->state;

  if (!object_make_room(world, 1))
    return NO_SLOT;

  Slot slot = store_append(&state->store, type);

  join_litter(state, (Litter){state->store.id[slot], world->call ? world->call->self : 0,
                              carom_world_running_rule(world)});
  take_columns(world, slot, &world_type(world, slot)->traits, UINT32_MAX);
  object_place(world, slot, at);
  return slot;
}

void object_place(CaromWorld *world, Slot slot, Vec at)
{
  Store *store = &world->state.store;

  store->motion[slot].at = wrap_point(at, world->period);
  if (!vec_is_in_range(store->motion[slot].at))
    world_stop(world, CAROM_ERROR_LIMIT, store->id[slot], "its position is past the limit of 1e12");
  else
    changed(world, slot);
}

void object_set_velocity(CaromWorld *world, Slot slot, Vec velocity)
{
  move_check_wrapping(world, slot, velocity);
  move_keep_path(world, slot);
  world->state.store.motion[slot].velocity = velocity;
  store_touch(&world->state.store, slot);
}

/* ---- Fields ---------------------------------------------------------------------------------- */

bool field_exists(uint32_t field)
{
  return field <= CAROM_GHOST || (field >= CAROM_X && field <= CAROM_BOTTOM);
}

static Box bounding_box(const CaromWorld *world, Slot slot)
{
  return box_shift(object_extent(world, slot), move_position(world, slot));
}

static int64_t age_of(const CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;
  int64_t tick = store->flags[slot] & IS_REMOVED ? extra_of(&world->state, slot)->last_tick
                                                 : world_tick(world);

  return store->flags[slot] & IS_PENDING ? 0 : tick - store->body[slot].first_tick + 1;
}

double object_get(const CaromWorld *world, Slot slot, CaromField field)
{
  const Store *store = &world->state.store;

  /* clang-format off */
  switch (field) {
  case CAROM_VX:         return store->motion[slot].velocity.x;
  case CAROM_VY:         return store->motion[slot].velocity.y;
  case CAROM_ANGLE:      return store->stance[slot].angle;
  case CAROM_SPIN:       return store->stance[slot].spin;
  case CAROM_SCALE:      return store->stance[slot].scale;
  case CAROM_HEALTH:     return store->body[slot].health;
  case CAROM_MAX_HEALTH: return store->body[slot].max_health;
  case CAROM_LIFETIME:   return (double)store->body[slot].lifetime;
  case CAROM_GHOST:      return !!(store->flags[slot] & IS_GHOST);
  case CAROM_X:          return move_position(world, slot).x;
  case CAROM_Y:          return move_position(world, slot).y;
  case CAROM_AGE:        return (double)age_of(world, slot);
  case CAROM_MOTION_X:   return move_motion(world, slot).x;
  case CAROM_MOTION_Y:   return move_motion(world, slot).y;
  case CAROM_LEFT:       return bounding_box(world, slot).low.x;
  case CAROM_TOP:        return bounding_box(world, slot).low.y;
  case CAROM_RIGHT:      return bounding_box(world, slot).high.x;
  case CAROM_BOTTOM:     return bounding_box(world, slot).high.y;
  }
  /* clang-format on */
  return 0;
}

const char *field_complaint(uint32_t field, double value)
{
  if (!field_exists(field))
    return "there is no such field";
  if (field >= CAROM_X)
    return "that field can only be read";
  if (!isfinite(value))
    return isnan(value) ? "the value is NaN" : "the value is infinite";

  switch (field) {
  case CAROM_VX:
  case CAROM_VY:
  case CAROM_SPIN:
    return is_in_range(value) ? NULL : "the speed is past the limit of 1e12";
  case CAROM_SCALE:
    return value >= 0 && is_in_range(value) ? NULL : "a scale must be from 0 to 1e12";
  case CAROM_HEALTH:
    return value >= 0 ? NULL : "health must be 0 or more";
  case CAROM_MAX_HEALTH:
    return value > 0 ? NULL : "max-health must be more than 0";
  case CAROM_LIFETIME:
    return value >= 0 && value <= 0x1p53 ? NULL : "a lifetime must be from 0 to 2^53";
  default:
    return NULL;
  }
}

void object_set(CaromWorld *world, Slot slot, CaromField field, double value)
{
  static const TraitFlag trait_of[] = {[CAROM_ANGLE] = TRAIT_ANGLE,
                                       [CAROM_SPIN] = TRAIT_SPIN,
                                       [CAROM_SCALE] = TRAIT_SCALE,
                                       [CAROM_HEALTH] = TRAIT_HEALTH,
                                       [CAROM_MAX_HEALTH] = TRAIT_MAX_HEALTH,
                                       [CAROM_LIFETIME] = TRAIT_LIFETIME,
                                       [CAROM_GHOST] = TRAIT_GHOST};
  Vec velocity = world->state.store.motion[slot].velocity;

  if (field == CAROM_VX || field == CAROM_VY) {
    *(field == CAROM_VX ? &velocity.x : &velocity.y) = value;
    object_set_velocity(world, slot, velocity);
    return;
  }

  Traits traits = {.health = value,
                   .max_health = value,
                   .lifetime = field == CAROM_LIFETIME ? (int64_t)ceil(value) : 0,
                   .ghost = value != 0,
                   .angle = value,
                   .spin = value,
                   .scale = value};

  take_columns(world, slot, &traits, trait_of[field]);
  if (field == CAROM_HEALTH && value == 0)
    doom(world, slot, "killed");
}
