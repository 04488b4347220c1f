/* The table `carom`: the calls about no one object, and what a hook is told besides its arguments.
 */
#include "calls.h"

#include "params.h"
#include "state.h"

/* ---- From any hook --------------------------------------------------------------------------- */

static int call_fail(lua_State *L)
{
  return vm_stop(L, "%s", luaL_optstring(L, 1, "the plugin failed"));
}

static int call_size(lua_State *L)
{
  return push_point(L, carom_size(call_of(L)));
}

static int call_edges(lua_State *L)
{
  return push_text(L, WORDS("open", "wrap", "bounce", "remove")[carom_edges(call_of(L))]);
}

static int call_offset(lua_State *L)
{
  Args args = args_of(L);
  CaromVec from = arg_point(&args);

  return push_point(L, carom_offset(args.call, from, arg_point(&args)));
}

static int call_type_count(lua_State *L)
{
  return push_count(L, carom_type_count(call_of(L)));
}

static int call_type_name(lua_State *L)
{
  lua_Integer type = luaL_checkinteger(L, 1);

  return push_type(L, type > 0 && type <= carom_type_count(call_of(L)) ? (CaromType)type : 0);
}

static int call_type_prop(lua_State *L)
{
  Args args = args_of(L);
  CaromType type = arg_type(&args);

  return push_or_default(&args, carom_type_prop(args.call, type, arg_text(&args), NAN), 3);
}

static int call_selector(lua_State *L)
{
  Args args = args_of(L);

  return push_selector(L, carom_selector(args.call, arg_text(&args)));
}

static int call_selects(lua_State *L)
{
  Args args = args_of(L);
  const CaromSelector *among = arg_selector(&args);
  CaromId id = to_object(L, args.next);
  CaromType type = id ? carom_type_of(args.call, id) : args_skip(&args) ? 0 : arg_type(&args);

  return push_bool(L, carom_selects_object(args.call, among, id, type));
}

static int call_selects_object(lua_State *L)
{
  Args args = args_of(L);
  const CaromSelector *among = arg_selector(&args);
  CaromId id = arg_object(&args);
  CaromType type = args_skip(&args) ? 0 : arg_type(&args);

  return push_bool(L, carom_selects_object(args.call, among, id, type));
}

static int call_given(lua_State *L)
{
  Args args = args_of(L);

  return push_bool(L, carom_given(args.call, params_arg(&args)->name));
}

static int call_allows(lua_State *L)
{
  lua_Integer count = 0;

  lua_settop(L, 2);
  for (; !lua_isnil(L, 1) && lua_geti(L, 1, count + 1) != LUA_TNIL; count++, lua_pop(L, 1)) {
    vm_spend(L, 1);
    if (lua_rawequal(L, 2, 3))
      return push_bool(L, true);
  }
  return push_bool(L, count == 0);
}

/* These three need no host, so a file can make its tables with them as it loads. */

static int call_direction(lua_State *L)
{
  double degrees = luaL_checknumber(L, 1);

  luaL_argcheck(L, isfinite(degrees), 1, "it is NaN or infinite");
  return push_point(L, vm_of(L)->script->services->direction(degrees));
}

static CaromVec check_vector(lua_State *L)
{
  Args args = {L, vm_of(L)->call, 1, .count = lua_gettop(L)};
  CaromVec vector = arg_point(&args);

  luaL_argcheck(L, isfinite(vector.x) && isfinite(vector.y), 1, "it is infinite");
  return vector;
}

static int call_heading(lua_State *L)
{
  return push_number(L, vm_of(L)->script->services->heading(check_vector(L)));
}

static int call_length(lua_State *L)
{
  CaromVec vector = check_vector(L);

  return push_number(L, sqrt(vector.x * vector.x + vector.y * vector.y));
}

static int call_side(lua_State *L)
{
  return push_text(L, side_words[g_bit_nth_lsf(carom_side(check_vector(L)), -1)]);
}

/* ---- From `configure` ------------------------------------------------------------------------ */

static int call_reject(lua_State *L)
{
  Args args = args_of(L);
  const char *param = lua_isnil(L, 2) || args_skip(&args) ? NULL : params_arg(&args)->name;

  carom_reject(args.call, param, arg_text(&args));
  return 0;
}

static int call_declare(lua_State *L)
{
  Args args = args_of(L);
  CaromRole role = (CaromRole)arg_choice(&args, role_words);

  vm_spend_bytes(L, HOST_RECORD_SIZE);
  carom_declare(args.call, role, arg_text(&args));
  return 0;
}

static int call_move_both_sides(lua_State *L)
{
  carom_move_both_sides(call_of(L));
  return 0;
}

/* ---- The world's and the rule's own ---------------------------------------------------------- */

static int call_counter(lua_State *L)
{
  Args args = args_of(L);

  return push_number(L, carom_counter(args.call, arg_text(&args)));
}

static int call_key(lua_State *L)
{
  Args args = args_of(L);
  uint32_t bits = carom_key(args.call, args_skip(&args) ? NULL : arg_text(&args));

  return push_bool(L, bits & CAROM_KEY_HELD) + push_bool(L, bits & CAROM_KEY_PRESSED);
}

static int call_axis(lua_State *L)
{
  Args args = args_of(L);

  return push_point(L, carom_axis(args.call, args_skip(&args) ? NULL : arg_text(&args)));
}

/* Keys from 1 are the script's numbers, and those with the top bit are its strings, hashed. */
static StateKey arg_block(Args *args)
{
  StateKey block = {STATE_BLOCK, .holder = arg_object(args)};
  lua_State *L = args->L;

  if (lua_type(L, args->next) != LUA_TSTRING) {
    lua_Integer number = luaL_checkinteger(L, args->next);

    luaL_argcheck(L, number >= 0 && number < LUA_MAXINTEGER, args->next, "out of range");
    block.key = (uint64_t)number + 1;
    return block;
  }
  block.key = UINT64_C(0xcbf29ce484222325); /* FNV-1a */
  for (const char *at = arg_text(args); *at; at++)
    block.key = (block.key ^ (uint8_t)*at) * UINT64_C(0x100000001b3);
  block.key |= UINT64_C(1) << 63;
  return block;
}

static int call_block(lua_State *L)
{
  Args args = args_of(L);

  return state_push(L, arg_block(&args));
}

static int call_drop_block(lua_State *L)
{
  Args args = args_of(L);
  StateKey dropped = arg_block(&args);

  lua_newtable(L);
  state_replace(L, dropped, lua_gettop(L));
  return 0;
}

static int call_pair_block(lua_State *L)
{
  Args args = args_of(L);
  CaromId holder = arg_object(&args);

  return state_push(L, (StateKey){STATE_PAIR, .holder = holder, .key = arg_self(&args)});
}

static int call_note(lua_State *L)
{
  Args args = args_of(L);
  CaromId about = lua_isstring(L, 1) ? 0 : arg_object(&args);

  carom_note(args.call, about, arg_text(&args));
  return 0;
}

static int call_saved_rule(lua_State *L)
{
  return push_count(L, carom_saved_rule(call_of(L), (uint32_t)luaL_checkinteger(L, 1)));
}

static int call_saved_traits(lua_State *L)
{
  return push_count(L, carom_saved_traits(call_of(L), (uint64_t)luaL_checkinteger(L, 1)));
}

static int call_decline(lua_State *L)
{
  Args args = args_of(L);
  const char *reason = args_skip(&args) ? NULL : arg_text(&args);
  CaromId about = arg_object(&args);

  carom_decline(args.call, reason, about, args_skip(&args) ? 0 : arg_number(&args));
  return 0;
}

static int call_is_watched(lua_State *L)
{
  return push_bool(L, carom_is_watched(call_of(L)));
}

const luaL_Reg world_calls[] = {
    CALL(fail),      CALL(size),      CALL(edges),      CALL(offset),          CALL(type_count),
    CALL(type_name), CALL(type_prop), CALL(selector),   CALL(selects),         CALL(selects_object),
    CALL(given),     CALL(allows),    CALL(direction),  CALL(heading),         CALL(length),
    CALL(side),      CALL(reject),    CALL(declare),    CALL(move_both_sides), CALL(counter),
    CALL(key),       CALL(block),     CALL(drop_block), CALL(pair_block),      CALL(note),
    CALL(axis),      CALL(decline),   CALL(is_watched), CALL(saved_rule),      CALL(saved_traits),
    {NULL},
};

/* ---- The table ------------------------------------------------------------------------------- */

static int read_call(lua_State *L)
{
  enum { TICK, TIME, RULE, BEGINS, WITHIN, SUBJECTS, OTHERS, SELF, OTHER, RULES, CONTACTS };
  const char *const *names = WORDS("tick", "time", "rule", "begins", "within", "subjects", "others",
                                   "self", "other", "rule_state", "contact_state");
  int which = lua_type(L, 2) == LUA_TSTRING ? words_find(names, lua_tostring(L, 2)) : -1;

  if (which < 0)
    return 0;

  const CaromCall *call = call_of(L);

  switch (which) {
  case TICK:
    return push_count(L, (uint64_t)call->tick);
  case TIME:
    return push_number(L, call->time);
  case RULE:
    return push_count(L, call->rule);
  case BEGINS:
    return push_bool(L, call->begins);
  case WITHIN:
    return push_number(L, call->within);
  case SUBJECTS:
  case OTHERS:
    return push_selector(L, which == SUBJECTS ? call->subjects : call->others);
  case SELF:
  case OTHER:
    return push_object(L, which == SELF ? call->self : call->other);
  case RULES:
    return state_push(L, (StateKey){STATE_RULE});
  default:
    return state_push(L, (StateKey){STATE_CONTACT, .holder = call->self, .key = call->other});
  }
}

static void push_calls(lua_State *L)
{
  const luaL_Reg *lists[] = {world_calls, object_calls, change_calls,
                             query_calls, move_calls,   hook_calls};
  int calls = lua_gettop(L) + 1;

  lua_newtable(L);
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    luaL_setfuncs(L, lists[i], 0);
  lua_getglobal(L, "math");
  for (const char *const *name = WORDS("exp", "log", "pow", "sqrt", "random"); *name; name++) {
    lua_getfield(L, -1, *name);
    lua_setfield(L, calls, *name);
  }
  lua_pop(L, 1);
}

void calls_open(lua_State *L)
{
  /* The script gets a table of its own, which it may change as it loads. */
  push_calls(L);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_CALLS);
  push_calls(L);
  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, read_call);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
  lua_setglobal(L, "carom");
  objects_open(L);
}
