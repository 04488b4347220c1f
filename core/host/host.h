/* The table of functions that plugins call, and what its parts share. Each entry checks that its
 * hook may make the call, and that its arguments are sound, before it lets them into the core. */
#pragma once

#include "collide/search.h"
#include "sim/call.h"
#include "sim/memory.h"

extern const CaromHost host_table;

/* The hooks that may make a call. */
enum {
  ANY_HOOK = (1 << HOOK_COUNT) - 1,
  CONFIGURING = 1 << CAROM_HOOK_CONFIGURE,
  LIFECYCLE = 1 << CAROM_HOOK_OPEN | 1 << CAROM_HOOK_CLOSE,
  READING = ANY_HOOK & ~(CONFIGURING | LIFECYCLE),
  MOVING = 1 << CAROM_HOOK_MOVE | 1 << CAROM_HOOK_REROUTE,
  RESUMING = 1 << CAROM_HOOK_RESUME,

  IS_A_CHANGE = 1 << HOOK_COUNT,
  NOTING = IS_A_CHANGE | (READING & ~(1 << CAROM_HOOK_ADMIT | 1 << CAROM_HOOK_GUARD | RESUMING)),
  CHANGING = NOTING & ~MOVING,
};

/* Stops the run, or refuses the rule being configured, over a call that broke its contract.
 * `function` is the entry's own name, host_NAME. Returns false. */
bool host_complain(CaromCall *open, const char *function, const char *complaint);

/* The same, for a call from a hook that may not make it. */
bool host_forbid(CaromCall *open, const char *function);

static inline Call *call_of(CaromCall *open)
{
  return (Call *)open;
}

/* Whether the hook runs as a scenario loads, in a world that is only its model. */
static inline bool host_is_loading(CaromCall *open)
{
  return !call_of(open)->world->state.names;
}

/* The world, if the call may go ahead; otherwise NULL. */
static inline CaromWorld *host_enter(CaromCall *open, unsigned hooks, const char *function,
                                     const char *complaint)
{
  Call *call = call_of(open);

  if (!(hooks >> call->hook & 1) && !host_forbid(open, function))
    return NULL;
  if (complaint && !host_complain(open, function, complaint))
    return NULL;
  if (hooks & IS_A_CHANGE && (call->world->stopped || !memory_take(call->world, MEMORY_SMALL)))
    return NULL;
  call->acted |= (hooks & IS_A_CHANGE) != 0;
  return call->world;
}

/* The same for a call about an object: its slot, or NO_SLOT. The dead cannot be changed. */
static inline Slot host_enter_object(CaromCall *open, unsigned hooks, const char *function,
                                     const char *complaint, CaromId id)
{
  CaromWorld *world = host_enter(open, hooks, function, complaint);
  Slot slot = world ? store_find(&world->state.store, id) : NO_SLOT;
  unsigned gone = hooks & IS_A_CHANGE ? IS_DEAD : IS_REMOVED;

  return slot != NO_SLOT && world->state.store.flags[slot] & gone ? NO_SLOT : slot;
}

static inline const char *finite_complaint(double number)
{
  return isfinite(number) ? NULL : "it was given NaN or an infinite number";
}

static inline const char *vec_complaint(Vec v)
{
  if (isnan(v.x) || isnan(v.y))
    return "it was given NaN";
  return vec_is_in_range(v) ? NULL : "it was given a number past the limit of 1e12";
}

/* Gives finds to a hook until it returns, or frees them if the limit on memory has stopped it. */
CaromFinds host_answer(CaromCall *call, const Finds *finds);

/* configure.c */
bool host_given(CaromCall *call, const char *param);
void host_reject(CaromCall *call, const char *param, const char *message);
void host_declare(CaromCall *call, uint32_t role, const char *name);
void host_unhook(CaromCall *call, uint32_t hook);
void host_move_both_sides(CaromCall *call);

/* Refuses the rule being configured, once. */
void host_refuse_rule(CaromCall *call, const char *param, const char *message);

/* shapes.c */
CaromCast host_cast_ray(CaromCall *call, const CaromSelector *among, CaromId except, Vec from,
                        Vec to, uint32_t skip);
CaromCast host_cast_shape(CaromCall *call, const CaromSelector *among, CaromId id, Vec from, Vec to,
                          uint32_t skip);
CaromSurfaces host_surfaces(CaromCall *call, CaromId first, CaromId second, Vec offset);
double host_impact(CaromCall *call, CaromId first, CaromId second, Vec offset, Vec travel);
Vec host_way_out(CaromCall *call, CaromId id, const CaromId *others, const Vec *offsets,
                 uint64_t count);
Vec host_motion_at(CaromCall *call, CaromId id, Vec point);
void host_pose_at(CaromCall *call, double from, double until);
CaromPath host_path(CaromCall *call, CaromId id);

/* parts.c */
CaromId host_parent_of(CaromCall *call, CaromId id);
CaromFinds host_parts_of(CaromCall *call, CaromId id);
void host_attach(CaromCall *call, CaromId id, CaromId parent);

/* move.c */
const double *host_mover_props(CaromCall *call, const char *prop, double absent);
CaromPairs host_near_pairs(CaromCall *call, const double *reach);
CaromNeighbours host_neighbours(CaromCall *call, uint32_t mover, Box area);
void host_set_path(CaromCall *call, uint32_t mover, const CaromLeg *legs, uint64_t count);

/* renumbering.c */
CaromName host_saved_name(CaromCall *call, CaromName name);
CaromType host_saved_type(CaromCall *call, CaromType type);
uint32_t host_saved_rule(CaromCall *call, uint32_t rule);
uint64_t host_saved_traits(CaromCall *call, uint64_t traits);
CaromOrigin host_saved_origin(CaromCall *call, const CaromOrigin *origin);

/* read.c */
void *host_scratch(CaromCall *call, uint64_t count, uint32_t size);
Vec host_position(CaromCall *call, CaromId id);
Vec host_velocity(CaromCall *call, CaromId id);
uint32_t host_life(CaromCall *call, CaromId id);
CaromType host_type_of(CaromCall *call, CaromId id);
double host_get(CaromCall *call, CaromId id, uint32_t field);
double host_prop(CaromCall *call, CaromId id, const char *prop, double absent);
double host_compute(CaromCall *call, CaromId id, uint32_t formula);
CaromName host_name_of(CaromCall *call, CaromId id);
CaromName host_team_of(CaromCall *call, CaromId id);
CaromId host_owner_of(CaromCall *call, CaromId id);
uint64_t host_traits_of(CaromCall *call, CaromId id);
CaromOrigin host_origin(CaromCall *call, CaromId source);
CaromTouch host_measure(CaromCall *call, CaromId first, CaromId second);
double host_counter(CaromCall *call, const char *counter);
uint32_t host_key(CaromCall *call, const char *key);
Vec host_axis(CaromCall *call, const char *axis);
CaromId host_named(CaromCall *call, const char *name);
uint64_t host_count(CaromCall *call, const CaromSelector *among);
CaromFinds host_all(CaromCall *call, const CaromSelector *among);
CaromFinds host_in_circle(CaromCall *call, const CaromSelector *among, Vec centre, double radius);
CaromFinds host_in_box(CaromCall *call, const CaromSelector *among, Vec low, Vec high);
CaromFinds host_ray(CaromCall *call, const CaromSelector *among, Vec from, Vec to);
CaromFinds host_nearest(CaromCall *call, const CaromSelector *among, Vec to, double range,
                        uint64_t most);
CaromFinds host_nearest_foes(CaromCall *call, const CaromSelector *among, CaromName team, Vec to,
                             double range, uint64_t most);
void *host_state_of(CaromCall *call, CaromId subject);
void *host_block(CaromCall *call, CaromId holder, uint64_t key, uint32_t size);
void *host_pair_block(CaromCall *call, CaromId holder, CaromId other, uint32_t size);
void host_drop_block(CaromCall *call, CaromId holder, uint64_t key);
double host_random(CaromCall *call);
void host_note(CaromCall *call, CaromId about, const char *text);
void host_decline(CaromCall *call, const char *reason, CaromId about, double value);
bool host_is_watched(CaromCall *call);

/* change.c */
void host_set_velocity(CaromCall *call, CaromId id, Vec velocity);
void host_set_shape(CaromCall *call, CaromId id, const CaromPart *parts, uint32_t count);
void host_slow(CaromCall *call, CaromId id, double pace);
void host_set(CaromCall *call, CaromId id, uint32_t field, double value);
void host_set_prop(CaromCall *call, CaromId id, const char *prop, double value);
void host_set_name(CaromCall *call, CaromId id, CaromName name);
void host_set_team(CaromCall *call, CaromId id, CaromName team);
void host_set_owner(CaromCall *call, CaromId id, CaromId owner);
void host_share_owner(CaromCall *call, CaromId id, CaromId sibling);
void host_keep_handle(CaromCall *call, CaromId id);
void host_pass_handle(CaromCall *call, CaromId from, CaromId to);
void host_set_traits(CaromCall *call, CaromId id, uint64_t traits);
void host_mark(CaromCall *call, CaromId id, const char *look, double ticks);
void host_add(CaromCall *call, const char *counter, double amount);
uint32_t host_hit_from(CaromCall *call, const CaromOrigin *from, CaromId target, double amount,
                       const char *kind);
double host_heal(CaromCall *call, CaromId id, double amount);
void host_kill(CaromCall *call, CaromId id, const char *cause);
CaromId host_spawn(CaromCall *call, CaromType type, Vec at);
void host_deflect(CaromCall *call, CaromId id, Vec velocity);
void host_push(CaromCall *call, CaromId id, Vec by);
void host_place(CaromCall *call, CaromId id, Vec at);
void host_become(CaromCall *call, CaromId id, CaromType type);
