/* The host table, and those of its entries that any hook may call. */
#include "host/host.h"

#include "geometry/approach.h"
#include "state/extra.h"

static void fail(CaromCall *call, const char *message)
{
  if (!host_is_loading(call)) {
    world_stop(call_of(call)->world, CAROM_ERROR_PLUGIN, 0, "%s", message);
    return;
  }

  const char *place = call->where ? call->where(call) : NULL;
  g_autofree char *placed = place ? g_strdup_printf("%s: %s", place, message) : NULL;

  host_refuse_rule(call, NULL, placed ? placed : message);
}

bool host_complain(CaromCall *open, const char *function, const char *complaint)
{
  /* carom_hit() is the name that a plugin's author knows. */
  const char *name = g_str_equal(function, "host_hit_from") ? "hit" : function + strlen("host_");
  g_autofree char *message =
      g_strdup_printf("carom_%s() in `%s`: %s", name, hook_name(call_of(open)->hook), complaint);

  fail(open, message);
  return false;
}

bool host_forbid(CaromCall *open, const char *function)
{
  return host_complain(open, function, "that hook may not make this call");
}

static const Model *model_of(CaromCall *call)
{
  return call_of(call)->world->model;
}

static void host_fail(CaromCall *call, const char *message)
{
  fail(call, message ? message : "the plugin failed");
}

static CaromName host_name(CaromCall *call, const char *text)
{
  CaromWorld *world = call_of(call)->world;

  /* A name from `configure` must mean the same in every world of the scenario. */
  if (host_is_loading(call))
    return names_intern(world->model->names, text);
  if (text && !memory_take_for_hook(world, strlen(text) + MEMORY_SMALL))
    return names_find(world->state.names, text);
  return names_intern(world->state.names, text);
}

static const char *host_text(CaromCall *call, CaromName name)
{
  if (host_is_loading(call))
    return names_text(model_of(call)->names, name);
  return world_text(call_of(call)->world, name);
}

static Vec host_size(CaromCall *call)
{
  return model_of(call)->info.size;
}

static uint32_t host_edges(CaromCall *call)
{
  return model_of(call)->info.edges;
}

static Vec host_offset(CaromCall *call, Vec from, Vec to)
{
  Vec offset = vec_sub(to, from);
  CaromWorld *world = host_enter(call, ANY_HOOK, __func__, finite_complaint(offset.x + offset.y));

  return world ? nearest_image(offset, world->move.period) : (Vec){0, 0};
}

static uint32_t host_type_count(CaromCall *call)
{
  return model_of(call)->info.type_count;
}

static const char *host_type_name(CaromCall *call, CaromType type)
{
  return type <= host_type_count(call) ? model_of(call)->types.items[type].info.name : NULL;
}

static double host_type_prop(CaromCall *call, CaromType type, const char *prop, double absent)
{
  const Model *model = model_of(call);
  const Prop *found = type <= host_type_count(call) ? traits_prop(&model->types.items[type].traits,
                                                                  names_find(model->names, prop))
                                                    : NULL;

  return found ? found->value : absent;
}

static bool host_selects(CaromCall *call, const CaromSelector *selector, CaromType type)
{
  return type <= host_type_count(call) && (!selector || selector_has(selector, type));
}

static const CaromSelector *host_selector(CaromCall *call, const char *name)
{
  if (!name)
    return NULL;

  /* The world that rules are configured in is soon gone. */
  return call_of(call)->hook == CAROM_HOOK_CONFIGURE ? model_selector(model_of(call), name)
                                                     : world_selector(call_of(call)->world, name);
}

static bool host_selects_object(CaromCall *call, const CaromSelector *selector, CaromId id,
                                CaromType type)
{
  const State *state = &call_of(call)->world->state;
  const Slot slot = selector && selector->name_count > 0 ? store_find(&state->store, id) : NO_SLOT;

  if (slot == NO_SLOT || type > host_type_count(call))
    return host_selects(call, selector, type);
  return selector_holds(selector, type, extra_of(state, slot)->name);
}

static Vec host_direction(CaromCall *call, double degrees)
{
  return host_enter(call, ANY_HOOK, __func__, finite_complaint(degrees)) ? trig_direction(degrees)
                                                                         : (Vec){1, 0};
}

static double host_heading(CaromCall *call, Vec vector)
{
  return host_enter(call, ANY_HOOK, __func__, finite_complaint(vector.x * 0 + vector.y * 0))
             ? trig_heading(vector)
             : 0;
}

static double refuse_nan(CaromCall *call, const char *function, double result)
{
  if (isnan(result))
    return host_complain(call, function, "it was given NaN, or a number for which it is NaN");
  return result;
}

static double host_exp(CaromCall *call, double x)
{
  return refuse_nan(call, __func__, isnan(x) ? x : trig_exp(x));
}

static double host_log(CaromCall *call, double x)
{
  return refuse_nan(call, __func__, isnan(x) ? x : trig_log(x));
}

static double host_pow(CaromCall *call, double base, double exponent)
{
  return refuse_nan(call, __func__, isunordered(base, exponent) ? NAN : trig_pow(base, exponent));
}

static double host_sqrt(CaromCall *call, double x)
{
  return refuse_nan(call, __func__, sqrt(x));
}

const CaromHost host_table = {
    .fail = host_fail,
    .name = host_name,
    .text = host_text,
    .size = host_size,
    .edges = host_edges,
    .offset = host_offset,
    .type_count = host_type_count,
    .type_name = host_type_name,
    .type_prop = host_type_prop,
    .selects = host_selects,
    .given = host_given,
    .reject = host_reject,
    .declare = host_declare,
    .unhook = host_unhook,
    .life = host_life,
    .type_of = host_type_of,
    .get = host_get,
    .prop = host_prop,
    .name_of = host_name_of,
    .team_of = host_team_of,
    .owner_of = host_owner_of,
    .traits_of = host_traits_of,
    .origin = host_origin,
    .measure = host_measure,
    .counter = host_counter,
    .key = host_key,
    .named = host_named,
    .count = host_count,
    .all = host_all,
    .in_circle = host_in_circle,
    .in_box = host_in_box,
    .ray = host_ray,
    .nearest = host_nearest,
    .state_of = host_state_of,
    .block = host_block,
    .pair_block = host_pair_block,
    .drop_block = host_drop_block,
    .random = host_random,
    .note = host_note,
    .set = host_set,
    .set_prop = host_set_prop,
    .set_name = host_set_name,
    .selects_object = host_selects_object,
    .set_team = host_set_team,
    .set_owner = host_set_owner,
    .share_owner = host_share_owner,
    .set_traits = host_set_traits,
    .mark = host_mark,
    .add = host_add,
    .hit_from = host_hit_from,
    .heal = host_heal,
    .kill = host_kill,
    .spawn = host_spawn,
    .deflect = host_deflect,
    .push = host_push,
    .place = host_place,
    .become = host_become,
    .direction = host_direction,
    .heading = host_heading,
    .exp = host_exp,
    .log = host_log,
    .pow = host_pow,
    .sqrt = host_sqrt,
    .position = host_position,
    .velocity = host_velocity,
    .set_velocity = host_set_velocity,
    .slow = host_slow,
    .scratch = host_scratch,
    .cast_ray = host_cast_ray,
    .cast_shape = host_cast_shape,
    .surfaces = host_surfaces,
    .impact = host_impact,
    .way_out = host_way_out,
    .path = host_path,
    .move_both_sides = host_move_both_sides,
    .mover_props = host_mover_props,
    .near_pairs = host_near_pairs,
    .neighbours = host_neighbours,
    .set_path = host_set_path,
    .selector = host_selector,
    .set_shape = host_set_shape,
    .parent_of = host_parent_of,
    .parts_of = host_parts_of,
    .attach = host_attach,
    .motion_at = host_motion_at,
    .pose_at = host_pose_at,
    .compute = host_compute,
    .saved_name = host_saved_name,
    .saved_type = host_saved_type,
    .saved_rule = host_saved_rule,
    .saved_traits = host_saved_traits,
    .saved_origin = host_saved_origin,
    .axis = host_axis,
    .keep_handle = host_keep_handle,
    .pass_handle = host_pass_handle,
    .decline = host_decline,
    .is_watched = host_is_watched,
    .nearest_foes = host_nearest_foes,
};
