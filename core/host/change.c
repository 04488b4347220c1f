/* The host's entries that change the world. */
#include "host/host.h"
#include "sim/commit.h"
#include "sim/compute.h"
#include "sim/field.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "sim/travel.h"
#include "state/extra.h"
#include "state/handles.h"

static CaromWorld *world_of(CaromCall *call)
{
  return call_of(call)->world;
}

static Slot to_change(CaromCall *call, const char *function, CaromId id, const char *complaint)
{
  return host_enter_object(call, CHANGING, function, complaint, id);
}

static CaromName intern(CaromCall *call, const char *text)
{
  return names_intern(world_of(call)->state.names, text);
}

static const char *named_number_complaint(const char *name, double number)
{
  return name ? finite_complaint(number) : "the name is NULL";
}

static const char *amount_complaint(double amount)
{
  return amount >= 0 ? NULL : isnan(amount) ? "the amount is NaN" : "the amount is negative";
}

static const char *name_complaint(CaromCall *call, CaromName name)
{
  const Names *names = world_of(call)->state.names;

  return !names || name < names_end(names) ? NULL : "that name is not from carom_name()";
}

static const char *type_complaint(CaromCall *call, CaromType type)
{
  return type >= 1 && type <= world_of(call)->model->info.type_count ? NULL
                                                                     : "there is no such type";
}

void host_set(CaromCall *call, CaromId id, uint32_t field, double value)
{
  Slot slot = to_change(call, __func__, id, field_complaint(field, value));

  if (slot != NO_SLOT)
    field_set(world_of(call), slot, (CaromField)field, value);
}

void host_set_velocity(CaromCall *call, CaromId id, Vec velocity)
{
  Slot slot = to_change(call, __func__, id, vec_complaint(velocity));
  CaromWorld *world = world_of(call);
  uint64_t edits = world->state.store.edits;

  if (slot != NO_SLOT)
    object_set_velocity(world, slot, velocity);
  if (world->formulas)
    compute_note_edits(world, edits, 0);
}

void host_set_prop(CaromCall *call, CaromId id, const char *prop, double value)
{
  Slot slot = host_enter_object(call, NOTING, __func__, named_number_complaint(prop, value), id);

  if (slot == NO_SLOT)
    return;

  CaromWorld *world = world_of(call);
  CaromName name = intern(call, prop);
  uint64_t edits = world->state.store.edits;

  prop_set(&world->state, slot, name, value);
  if (world->formulas)
    compute_note_edits(world, edits, name);
}

void host_set_name(CaromCall *call, CaromId id, CaromName name)
{
  Slot slot = to_change(call, __func__, id, name_complaint(call, name));

  if (slot != NO_SLOT)
    extra_set_name(&world_of(call)->state, slot, name);
}

void host_set_team(CaromCall *call, CaromId id, CaromName team)
{
  Slot slot = to_change(call, __func__, id, name_complaint(call, team));

  if (slot != NO_SLOT)
    object_set_team(world_of(call), slot, team);
}

void host_set_owner(CaromCall *call, CaromId id, CaromId owner)
{
  State *state = &world_of(call)->state;
  Slot slot = to_change(call, __func__, id, NULL);

  if (slot != NO_SLOT)
    extra_set_owner(state, slot, owner, store_find_present(&state->store, owner));
}

void host_share_owner(CaromCall *call, CaromId id, CaromId sibling)
{
  State *state = &world_of(call)->state;
  Slot slot = to_change(call, __func__, id, NULL),
       from = store_find_present(&state->store, sibling);

  if (slot != NO_SLOT && from != NO_SLOT)
    extra_share_owner(state, slot, from);
}

/* Neither of these is a change that a result depends on, so the dead may be their subject. */
void host_keep_handle(CaromCall *call, CaromId id)
{
  Slot slot = host_enter_object(call, CHANGING & ~IS_A_CHANGE, __func__, NULL, id);

  if (slot != NO_SLOT)
    handle_keep(&world_of(call)->state, slot);
}

void host_pass_handle(CaromCall *call, CaromId from, CaromId to)
{
  CaromWorld *world = host_enter(call, CHANGING & ~IS_A_CHANGE, __func__, NULL);

  if (world)
    handle_pass(&world->state, from, store_find_present(&world->state.store, to));
}

void host_set_traits(CaromCall *call, CaromId id, uint64_t traits)
{
  CaromWorld *world = world_of(call);
  const Traits *overrides = placement_traits(world->model, traits);
  Slot slot = to_change(call, __func__, id,
                        overrides || !traits ? NULL : "that is not from carom_traits_of()");

  if (slot != NO_SLOT)
    object_take_placement(world, slot, (uint32_t)traits);
}

void host_set_shape(CaromCall *call, CaromId id, const CaromPart *parts, uint32_t count)
{
  const char *complaint = NULL;
  CaromShape *shape = count > 0 ? shape_of_parts(parts, count, &complaint) : NULL;
  Slot slot = to_change(call, __func__, id, complaint);

  if (slot == NO_SLOT)
    carom_shape_unref(shape);
  else
    object_set_shape(world_of(call), slot, shape);
}

void host_mark(CaromCall *call, CaromId id, const char *look, double ticks)
{
  CaromWorld *world = world_of(call);
  Slot slot = host_enter_object(call, NOTING, __func__,
                                named_number_complaint(look, isinf(ticks) ? 0 : ticks), id);

  if (slot != NO_SLOT)
    mark_set(&world->state, slot, intern(call, look), call_of(call)->rule->info.number,
             (double)world_tick(world) + ticks);
}

void host_add(CaromCall *call, const char *counter, double amount)
{
  CaromWorld *world = host_enter(call, NOTING, __func__, named_number_complaint(counter, amount));

  if (world && !state_add(&world->state, intern(call, counter), amount))
    host_complain(call, __func__, "the counter would be infinite");
}

static const char *hit_complaint(CaromCall *call, const CaromOrigin *from, const char *kind)
{
  if (!from || !kind)
    return "the origin or the kind is NULL";
  if (from->type > world_of(call)->model->info.type_count)
    return "the origin is not from carom_origin()";
  return name_complaint(call, MAX(from->team, from->credit_name));
}

uint32_t host_hit_from(CaromCall *call, const CaromOrigin *from, CaromId target, double amount,
                       const char *kind)
{
  CaromWorld *world =
      host_enter(call, CHANGING, __func__,
                 amount >= 0 ? hit_complaint(call, from, kind) : amount_complaint(amount));

  return world ? hit_deal(world, from, target, amount, kind) : CAROM_DROPPED;
}

double host_heal(CaromCall *call, CaromId id, double amount)
{
  Slot slot = to_change(call, __func__, id, amount_complaint(amount));

  return slot == NO_SLOT ? 0 : heal(world_of(call), slot, amount);
}

void host_kill(CaromCall *call, CaromId id, const char *cause)
{
  Slot slot = to_change(call, __func__, id, NULL);

  if (slot != NO_SLOT)
    doom(world_of(call), slot, cause ? cause : "killed");
}

CaromId host_spawn(CaromCall *call, CaromType type, Vec at)
{
  const char *complaint = type_complaint(call, type);
  CaromWorld *world =
      host_enter(call, CHANGING, __func__, complaint ? complaint : vec_complaint(at));
  Slot slot = world ? object_spawn(world, type, at) : NO_SLOT;

  return slot == NO_SLOT ? 0 : store_recall(&world->state.store, slot);
}

void host_deflect(CaromCall *call, CaromId id, Vec velocity)
{
  Slot slot = to_change(call, __func__, id, vec_complaint(velocity));

  if (slot == NO_SLOT)
    return;

  CaromWorld *world = world_of(call);
  double now = world->move.time;

  travel_deflect(world, slot, velocity,
                 (Leg){leg_at(move_leg(&world->move, slot), now),
                       vec_scale(velocity, move_pace(&world->move, slot)), now});
}

void host_push(CaromCall *call, CaromId id, Vec by)
{
  Slot slot = to_change(call, __func__, id, vec_complaint(by));

  if (slot != NO_SLOT && !travel_push(world_of(call), slot, by))
    host_complain(call, __func__, "the pushes add up past the limit of 1e12");
}

void host_slow(CaromCall *call, CaromId id, double pace)
{
  Slot slot =
      to_change(call, __func__, id, pace >= 0 && pace <= 1 ? NULL : "a pace must be from 0 to 1");

  if (slot != NO_SLOT)
    travel_slow(world_of(call), slot, pace);
}

void host_place(CaromCall *call, CaromId id, Vec at)
{
  Slot slot = to_change(call, __func__, id, vec_complaint(at));

  if (slot != NO_SLOT)
    commit_place(world_of(call), slot, at);
}

void host_become(CaromCall *call, CaromId id, CaromType type)
{
  Slot slot = to_change(call, __func__, id, type_complaint(call, type));

  if (slot != NO_SLOT)
    commit_become(world_of(call), slot, type);
}
