#include "sim/field.h"

#include "sim/compute.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "state/extra.h"

bool field_exists(uint32_t field)
{
  return field <= CAROM_ORBIT || (field >= CAROM_X && field <= CAROM_PACE);
}

static Box bounding_box(const CaromWorld *world, Slot slot)
{
  Pose pose = move_pose(&world->move, slot);

  return box_shift(pose_box(&pose), move_position(&world->move, slot));
}

static int64_t age_of(const CaromWorld *world, Slot slot)
{
  const Store *store = &world->state.store;
  int64_t tick = store->flags[slot] & IS_REMOVED ? extra_of(&world->state, slot)->last_tick
                                                 : world_tick(world);

  return store->flags[slot] & IS_PENDING ? 0 : tick - store->body[slot].first_tick + 1;
}

double field_get(const CaromWorld *world, Slot slot, CaromField field)
{
  const Store *store = &world->state.store;
  const Joint *joint = object_is_part(world, slot) ? family_joint(&world->state, slot) : NULL;

  /* clang-format off */
  switch (field) {
  case CAROM_VX:         return field_velocity(world, slot).x;
  case CAROM_VY:         return field_velocity(world, slot).y;
  case CAROM_ANGLE:      return move_angle(&world->move, slot);
  case CAROM_SPIN:       return joint ? joint->spin : store->transform[slot].spin;
  case CAROM_ORBIT:      return joint ? joint->orbit : 0;
  case CAROM_MIRROR:     return store->transform[slot].is_mirrored;
  case CAROM_SCALE:      return store->transform[slot].scale;
  case CAROM_HEALTH:     return store->body[slot].health;
  case CAROM_MAX_HEALTH: return store->body[slot].max_health;
  case CAROM_LIFETIME:   return (double)store->body[slot].lifetime;
  case CAROM_GHOST:      return !!(store->flags[slot] & IS_GHOST);
  case CAROM_X:          return move_position(&world->move, slot).x;
  case CAROM_Y:          return move_position(&world->move, slot).y;
  case CAROM_AGE:        return (double)age_of(world, slot);
  case CAROM_MOTION_X:   return move_motion(&world->move, slot).x;
  case CAROM_MOTION_Y:   return move_motion(&world->move, slot).y;
  case CAROM_LEFT:       return bounding_box(world, slot).low.x;
  case CAROM_TOP:        return bounding_box(world, slot).low.y;
  case CAROM_RIGHT:      return bounding_box(world, slot).high.x;
  case CAROM_BOTTOM:     return bounding_box(world, slot).high.y;
  case CAROM_PACE:       return move_pace(&world->move, slot);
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
  case CAROM_ORBIT:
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

/* Makes a part's angle, scale and mirror, as they are to be in the world now, those of its joint.
 */
static void see_from_parent(const CaromWorld *world, Slot slot, Traits *traits)
{
  const Joint *joint = family_joint(&world->state, slot);
  const Slot parent = family_parent(&world->state, slot);
  const bool has_turned = world->move.under_way && !(world->state.store.flags[slot] & IS_AWAY);
  Frame frame = frame_of(&world->state.store, parent);

  frame.angle = move_angle(&world->move, parent);
  frame = frame_within(frame, (Frame){frame.at, traits->angle, traits->scale, traits->mirror},
                       (Vec){0, 0});
  traits->angle = frame.angle - (has_turned ? (joint->spin + joint->orbit) * world->move.time : 0);
  traits->scale = frame.scale;
  traits->mirror = frame.is_mirrored;
}

void field_set(CaromWorld *world, Slot slot, CaromField field, double value)
{
  static const TraitFlag trait_of[] = {[CAROM_ANGLE] = TRAIT_ANGLE,
                                       [CAROM_SPIN] = TRAIT_SPIN,
                                       [CAROM_SCALE] = TRAIT_SCALE,
                                       [CAROM_HEALTH] = TRAIT_HEALTH,
                                       [CAROM_MAX_HEALTH] = TRAIT_MAX_HEALTH,
                                       [CAROM_LIFETIME] = TRAIT_LIFETIME,
                                       [CAROM_GHOST] = TRAIT_GHOST,
                                       [CAROM_MIRROR] = TRAIT_MIRROR,
                                       [CAROM_ORBIT] = TRAIT_ORBIT};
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
                   .scale = value,
                   .mirror = value != 0,
                   .orbit = value};

  if (object_is_part(world, slot))
    see_from_parent(world, slot, &traits);
  else
    traits.angle += move_rate(&world->move, slot) * (1 - world->move.time);

  const uint64_t edits = world->state.store.edits;

  object_take_columns(world, slot, &traits, trait_of[field]);
  if (field == CAROM_HEALTH)
    compute_note_health(world, edits);
  if (field == CAROM_HEALTH && value == 0)
    doom(world, slot, "killed");
}
