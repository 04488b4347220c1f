/* The calls that change the world. */
#include "calls.h"
#include "state.h"

/* Defines the call NAME(object, value), where the value is of a kind. */
#define SETTER(name, kind)                                                                         \
  static int call_##name(lua_State *L)                                                             \
  {                                                                                                \
    Args args = args_of(L);                                                                        \
    CaromId id = arg_object(&args);                                                                \
    carom_##name(args.call, id, arg_##kind(&args));                                                \
    return 0;                                                                                      \
  }

static uint64_t arg_traits(Args *args)
{
  return (uint64_t)luaL_checkinteger(args->L, args->next++);
}

static const char *arg_cause(Args *args)
{
  return args_skip(args) ? NULL : arg_text(args);
}

SETTER(set_velocity, point)
SETTER(set_name, name)
SETTER(set_team, name)
SETTER(set_owner, object)
SETTER(share_owner, object)
SETTER(pass_handle, object)
SETTER(set_traits, traits)
SETTER(kill, cause)
SETTER(deflect, point)
SETTER(push, point)
SETTER(slow, number)
SETTER(place, point)
SETTER(become, type)

static int call_set(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);
  CaromField field = arg_field(&args);

  carom_set(args.call, id, field, arg_setting(&args));
  return 0;
}

static int call_keep_handle(lua_State *L)
{
  Args args = args_of(L);

  carom_keep_handle(args.call, arg_object(&args));
  return 0;
}

static int call_attach(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  vm_spend_bytes(L, HOST_RECORD_SIZE);
  carom_attach(args.call, id, arg_object(&args));
  return 0;
}

static int call_set_state(lua_State *L)
{
  Args args = args_of(L);

  state_replace(L, (StateKey){STATE_OBJECT, .holder = arg_self(&args)}, 2);
  return 0;
}

static int call_set_prop(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);
  const char *prop = arg_text(&args);

  vm_spend_bytes(L, HOST_RECORD_SIZE);
  carom_set_prop(args.call, id, prop, arg_number(&args));
  return 0;
}

/* Reads the table on top of the stack, and replaces it with what holds the part's points. */
static CaromPart read_part(const Args *args)
{
  enum { MOST = 1024 };
  lua_State *L = args->L;
  int table = lua_gettop(L);
  Args field;
  double radius = args_skip(args_field(&field, args, table, "radius")) ? 0 : arg_number(&field);
  bool is_round = args_skip(args_field(&field, args, table, "points"));
  int list = lua_gettop(L);
  lua_Integer count = is_round ? 1 : luaL_len(L, list);

  luaL_argcheck(L, count >= 1 && count <= MOST, 2, "a part has 1 to 1,024 points");
  vm_spend(L, count * count / 8); /* the host looks for crossings */
  vm_spend_bytes(L, count * HOST_RECORD_SIZE);

  CaromVec *points = lua_newuserdatauv(L, count * sizeof *points, 0);

  lua_replace(L, table);
  for (lua_Integer i = 0; i < count; i++, lua_settop(L, list))
    points[i] =
        is_round ? (CaromVec){0, 0} : arg_point(args_item(&field, args, list, i + 1, "points"));
  lua_settop(L, table);
  return (CaromPart){points, (uint32_t)count, radius};
}

static int call_set_shape(lua_State *L)
{
  enum { MOST = 256 };
  Args args = args_of(L);
  CaromId id = arg_object(&args);
  lua_Integer count = args_skip(&args) ? 0 : luaL_len(L, 2);

  luaL_argcheck(L, count >= 0 && count <= MOST, 2, "a shape has up to 256 parts");

  CaromPart *parts = lua_newuserdatauv(L, count * sizeof *parts, 0);

  for (lua_Integer i = 0; i < count; i++) {
    luaL_checkstack(L, 8, NULL);
    luaL_argcheck(L, lua_geti(L, 2, i + 1) == LUA_TTABLE, 2, "a part is not a table");
    parts[i] = read_part(&args);
  }
  carom_set_shape(args.call, id, parts, (uint32_t)count);
  return 0;
}

static int call_mark(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);
  const char *look = arg_text(&args);

  vm_spend_bytes(L, HOST_RECORD_SIZE);
  carom_mark(args.call, id, look, args_skip(&args) ? 0 : arg_number(&args));
  return 0;
}

static int call_add(lua_State *L)
{
  Args args = args_of(L);
  const char *counter = arg_text(&args);

  carom_add(args.call, counter, args_skip(&args) ? 1 : arg_number(&args));
  return 0;
}

static int deal(Args *args, CaromOrigin from)
{
  CaromId target = arg_object(args);
  double amount = arg_number(args);
  const char *kind = args_skip(args) ? "impact" : arg_text(args);

  vm_spend_bytes(args->L, HOST_RECORD_SIZE);

  CaromOutcome outcome = carom_hit_from(args->call, &from, target, amount, kind);

  vm_check(args->L);
  return push_bool(args->L, outcome == CAROM_LANDED) +
         push_text(args->L, WORDS("dropped", "landed", "blocked", "queued")[outcome]);
}

static int call_hit(lua_State *L)
{
  Args args = args_of(L);

  return deal(&args, carom_origin(args.call, arg_object(&args)));
}

static int call_hit_from(lua_State *L)
{
  Args args = args_of(L);

  return deal(&args, arg_origin(&args));
}

static int call_heal(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  return push_number(L, carom_heal(args.call, id, arg_number(&args)));
}

/* As a method, it spawns at the object unless it is told where. */
static int call_spawn(lua_State *L)
{
  Args args = args_of(L);
  CaromId near = to_object(L, 1) ? arg_self(&args) : 0;
  CaromType type = arg_type(&args);
  CaromVec at = near && args_skip(&args) ? carom_position(args.call, near) : arg_point(&args);

  vm_spend_bytes(L, HOST_RECORD_SIZE);

  CaromId child = carom_spawn(args.call, type, at);

  vm_check(L);
  return push_object(L, child);
}

const luaL_Reg change_calls[] = {
    CALL(set_velocity), CALL(set_name),   CALL(set_team), CALL(set_owner),
    CALL(share_owner),  CALL(set_traits), CALL(kill),     CALL(deflect),
    CALL(push),         CALL(slow),       CALL(place),    CALL(become),
    CALL(set),          CALL(set_state),  CALL(set_prop), CALL(set_shape),
    CALL(mark),         CALL(add),        CALL(hit),      CALL(hit_from),
    CALL(heal),         CALL(spawn),      CALL(attach),   CALL(keep_handle),
    CALL(pass_handle),  {NULL},
};
