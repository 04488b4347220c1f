/* The embedder's changes between ticks. Each checks its arguments, acts, and commits. */
#include "api/change.h"

#include "sim/commit.h"
#include "sim/field.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "sim/travel.h"
#include "state/extra.h"

#include <carom/object.h>

/* Whether the world is open to a change, of which `complaint` says what is wrong, if anything. */
static bool is_open(CaromWorld *world, const char *function, const char *complaint)
{
  if (world->busy)
    complaint = CHANGE_WHILE_BUSY;
  if (complaint)
    return world_refuse(world, "%s(): %s", function, complaint);
  return carom_world_start(world, NULL);
}

/* The same for a change to an object, whose slot it returns. */
static Slot open_object(CaromWorld *world, const char *function, CaromId id, const char *complaint)
{
  if (!is_open(world, function, complaint))
    return NO_SLOT;

  Slot slot = store_find_living(&world->state.store, id);

  if (slot == NO_SLOT)
    world_refuse(world, "%s(): object %" G_GUINT64_FORMAT " is not alive", function, id);
  else
    world->busy = true;
  return slot;
}

bool change_conclude(CaromWorld *world)
{
  world->busy = true;
  commit(world);
  commit_tidy(world);
  world->busy = false;
  return !world->stopped;
}

static const char *point_complaint(double x, double y)
{
  return vec_is_in_range((Vec){x, y}) ? NULL : CHANGE_BAD_POINT;
}

static const char *number_complaint(const char *name, double number)
{
  return !name ? "the name is NULL" : !isfinite(number) ? CHANGE_BAD_NUMBER : NULL;
}

static const char *amount_complaint(double amount)
{
  return amount >= 0 ? NULL : "the amount is NaN or negative";
}

static CaromType find_type(CaromWorld *world, const char *function, const char *name)
{
  CaromType type = carom_scenario_find_type(world->scenario, name);

  if (!type)
    world_refuse(world, "%s(): there is no type \"%s\"", function, name ? name : "");
  return type;
}

CaromId carom_world_spawn(CaromWorld *world, const char *type, double x, double y)
{
  CaromType found = find_type(world, __func__, type);

  if (!found || !is_open(world, __func__, point_complaint(x, y)))
    return 0;

  Slot slot = object_spawn(world, found, (Vec){x, y});
  CaromId id = slot == NO_SLOT ? 0 : store_recall(&world->state.store, slot);

  return change_conclude(world) ? id : 0;
}

gboolean carom_world_set(CaromWorld *world, CaromId id, CaromField field, double value)
{
  Slot slot = open_object(world, __func__, id, field_complaint(field, value));

  if (slot == NO_SLOT)
    return FALSE;
  field_set(world, slot, field, value);
  return change_conclude(world);
}

/* Makes a change that takes a point, or a velocity. */
static bool change_by_point(CaromWorld *world, const char *function, CaromId id, Vec point,
                            void (*change)(CaromWorld *, Slot, Vec))
{
  Slot slot = open_object(world, function, id, point_complaint(point.x, point.y));

  if (slot == NO_SLOT)
    return false;
  change(world, slot, point);
  return change_conclude(world);
}

static bool is_free(CaromWorld *world, const char *function, CaromId id)
{
  Slot slot = store_find_living(&world->state.store, id);

  return slot == NO_SLOT || family_parent(&world->state, slot) == NO_SLOT ||
         is_open(world, function, CHANGE_OF_PART);
}

gboolean carom_world_set_velocity(CaromWorld *world, CaromId id, double x, double y)
{
  return is_free(world, __func__, id) &&
         change_by_point(world, __func__, id, (Vec){x, y}, object_set_velocity);
}

gboolean carom_world_set_position(CaromWorld *world, CaromId id, double x, double y)
{
  return change_by_point(world, __func__, id, (Vec){x, y}, object_place);
}

gboolean carom_world_move_to(CaromWorld *world, CaromId id, double x, double y)
{
  return is_free(world, __func__, id) &&
         change_by_point(world, __func__, id, (Vec){x, y}, travel_aim);
}

gboolean carom_world_set_shape(CaromWorld *world, CaromId id, const CaromPart *parts,
                               uint32_t count)
{
  const char *complaint = NULL;
  CaromShape *shape = count > 0 ? shape_of_parts(parts, count, &complaint) : NULL;
  Slot slot = open_object(world, __func__, id, complaint);

  if (slot == NO_SLOT) {
    carom_shape_unref(shape);
    return FALSE;
  }
  object_set_shape(world, slot, shape);
  return change_conclude(world);
}

gboolean carom_world_set_prop(CaromWorld *world, CaromId id, const char *prop, double value)
{
  Slot slot = open_object(world, __func__, id, number_complaint(prop, value));

  if (slot == NO_SLOT)
    return FALSE;
  prop_set(&world->state, slot, names_intern(world->state.names, prop), value);
  return change_conclude(world);
}

gboolean carom_world_set_name(CaromWorld *world, CaromId id, const char *name)
{
  Slot slot = open_object(world, __func__, id, NULL);

  if (slot == NO_SLOT)
    return FALSE;
  extra_set_name(&world->state, slot, names_intern(world->state.names, name));
  return change_conclude(world);
}

gboolean carom_world_set_team(CaromWorld *world, CaromId id, const char *team)
{
  Slot slot = open_object(world, __func__, id, NULL);

  if (slot == NO_SLOT)
    return FALSE;
  object_set_team(world, slot, names_intern(world->state.names, team));
  return change_conclude(world);
}

gboolean carom_world_set_owner(CaromWorld *world, CaromId id, CaromId owner)
{
  const Store *store = &world->state.store;

  if (!is_open(world, __func__, NULL))
    return FALSE;

  Slot found = store_find_living(store, owner);
  Slot slot =
      open_object(world, __func__, id, owner && found == NO_SLOT ? "the owner is not alive" : NULL);

  if (slot == NO_SLOT)
    return FALSE;
  extra_set_owner(&world->state, slot, owner, found);
  return change_conclude(world);
}

gboolean carom_world_attach(CaromWorld *world, CaromId id, CaromId parent)
{
  if (!is_open(world, __func__, NULL))
    return FALSE;

  const State *state = &world->state;
  Slot own = store_find_living(&state->store, id), above = store_find_living(&state->store, parent);
  const char *complaint = parent && above == NO_SLOT ? "the parent is not alive"
                          : own == NO_SLOT           ? NULL
                                                     : family_complaint(state, own, above);

  if (open_object(world, __func__, id, complaint) == NO_SLOT)
    return FALSE;
  commit_attach(world, own, above);
  return change_conclude(world);
}

gboolean carom_world_set_handle(CaromWorld *world, CaromId id, void *handle)
{
  Slot slot = open_object(world, __func__, id, NULL);

  if (slot == NO_SLOT)
    return FALSE;
  extra_edit(&world->state, slot)->handle = handle;
  world->busy = false;
  return TRUE;
}

CaromOutcome carom_world_hit(CaromWorld *world, CaromId source, CaromId target, double amount,
                             const char *kind)
{
  if (open_object(world, __func__, target, kind ? amount_complaint(amount) : "the kind is NULL") ==
      NO_SLOT)
    return CAROM_DROPPED;

  CaromOrigin from = extra_origin(&world->state, store_find_present(&world->state.store, source));

  world->hits_this_tick = 0; /* the limit is on what one call sets off */

  CaromOutcome outcome = hit_deal(world, &from, target, amount, kind);

  change_conclude(world);
  return outcome;
}

gboolean carom_world_heal(CaromWorld *world, CaromId id, double amount)
{
  Slot slot = open_object(world, __func__, id, amount_complaint(amount));

  if (slot == NO_SLOT)
    return FALSE;
  heal(world, slot, amount);
  return change_conclude(world);
}

gboolean carom_world_kill(CaromWorld *world, CaromId id, const char *cause)
{
  Slot slot = open_object(world, __func__, id, NULL);

  if (slot == NO_SLOT)
    return FALSE;
  doom(world, slot, cause ? cause : "killed");
  return change_conclude(world);
}

gboolean carom_world_become(CaromWorld *world, CaromId id, const char *type)
{
  CaromType found = find_type(world, __func__, type);
  Slot slot = found ? open_object(world, __func__, id, NULL) : NO_SLOT;

  if (slot == NO_SLOT)
    return FALSE;
  commit_become(world, slot, found);
  return change_conclude(world);
}

gboolean carom_world_add(CaromWorld *world, const char *counter, double amount)
{
  double sum = carom_world_counter(world, counter) + amount;

  if (!is_open(world, __func__, number_complaint(counter, sum)))
    return FALSE;
  state_add(&world->state, names_intern(world->state.names, counter), amount);
  return change_conclude(world);
}

static void queue_keystroke(CaromWorld *world, const char *function, const char *key, bool down)
{
  if (is_open(world, function, key ? NULL : "the key is NULL"))
    array_push(&world->state.keystrokes, (Keystroke){names_intern(world->state.names, key), down});
}

gboolean carom_world_set_axis(CaromWorld *world, const char *axis, double x, double y)
{
  if (!is_open(world, __func__, axis ? point_complaint(x, y) : "the axis is NULL"))
    return FALSE;
  array_push(&world->state.keystrokes,
             (Keystroke){names_intern(world->state.names, axis), true, {x, y}});
  return TRUE;
}

void carom_world_press(CaromWorld *world, const char *key)
{
  queue_keystroke(world, __func__, key, true);
}

void carom_world_release(CaromWorld *world, const char *key)
{
  queue_keystroke(world, __func__, key, false);
}
