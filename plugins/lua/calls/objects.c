/* An object's fields, and the calls that read one object. */
#include "calls.h"
#include "state.h"
#include "with.h"

/* The names of CaromField: those that can be set, and those from CAROM_X on. */
#define SETTABLE                                                                                   \
  "vx", "vy", "angle", "spin", "scale", "health", "max_health", "lifetime", "ghost", "mirror",     \
      "orbit"
#define READ_ONLY "x", "y", "age", "motion_x", "motion_y", "left", "top", "right", "bottom", "pace"

static const char *const field_words[] = {SETTABLE, READ_ONLY, NULL};

static CaromField field_at(int place)
{
  int settable = G_N_ELEMENTS(WORDS(SETTABLE)) - 1;

  return (CaromField)(place < settable ? place : place - settable + CAROM_X);
}

CaromField arg_field(Args *args)
{
  return field_at(arg_choice(args, field_words));
}

static int push_field(lua_State *L, CaromCall *call, CaromId id, CaromField field)
{
  double value = carom_get(call, id, field);

  if (field == CAROM_GHOST || field == CAROM_MIRROR)
    return push_bool(L, value != 0);
  return field == CAROM_AGE ? push_count(L, (uint64_t)value) : push_number(L, value);
}

/* ---- Calls ----------------------------------------------------------------------------------- */

/* Defines the call NAME(object), which gives carom_NAME() as a value of a kind. */
#define READER(name, kind)                                                                         \
  static int call_##name(lua_State *L)                                                             \
  {                                                                                                \
    Args args = args_of(L);                                                                        \
    return push_##kind(L, carom_##name(args.call, arg_object(&args)));                             \
  }

static int push_life(lua_State *L, CaromLife stage)
{
  return push_text(L, WORDS("absent", "pending", "alive", "doomed", "dead")[stage]);
}

READER(life, life)
READER(type_of, type)
READER(position, point)
READER(velocity, point)
READER(name_of, name)
READER(team_of, name)
READER(owner_of, object)
READER(parent_of, object)
READER(traits_of, count)
READER(origin, origin)

static int call_get(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  return push_field(L, args.call, id, arg_field(&args));
}

static int call_motion_at(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  return push_point(L, carom_motion_at(args.call, id, arg_point(&args)));
}

static int call_prop(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  return push_or_default(&args, carom_prop(args.call, id, arg_text(&args), NAN), 3);
}

static int call_amount(lua_State *L)
{
  Args args = args_of(L);
  CaromId id = arg_object(&args);

  return with_push_amount(&args, id);
}

static int call_state_of(lua_State *L)
{
  Args args = args_of(L);

  return state_push(L, (StateKey){STATE_OBJECT, .holder = arg_self(&args)});
}

const luaL_Reg object_calls[] = {
    CALL(life),     CALL(type_of),   CALL(position),  CALL(velocity), CALL(name_of), CALL(team_of),
    CALL(owner_of), CALL(traits_of), CALL(origin),    CALL(get),      CALL(prop),    CALL(amount),
    CALL(state_of), CALL(parent_of), CALL(motion_at), {NULL},
};

/* ---- Fields ---------------------------------------------------------------------------------- */

static int id_of(lua_State *L)
{
  return push_count(L, to_object(L, 1));
}

static int is_alive(lua_State *L)
{
  return push_bool(L, carom_life(call_of(L), to_object(L, 1)) == CAROM_ALIVE);
}

static int speed_of(lua_State *L)
{
  CaromCall *call = call_of(L);

  return push_number(L, carom_length(call, carom_velocity(call, to_object(L, 1))));
}

/* The fields that are not of CaromField. Each is set by the call that is named, if any is. */
static const struct {
  const char *name;
  lua_CFunction read;
  const char *setter;
} properties[] = {
    {"id", id_of},
    {"life", call_life},
    {"alive", is_alive},
    {"speed", speed_of},
    {"type", call_type_of},
    {"position", call_position},
    {"at", call_position},
    {"velocity", call_velocity, "set_velocity"},
    {"name", call_name_of, "set_name"},
    {"team", call_team_of, "set_team"},
    {"owner", call_owner_of, "set_owner"},
    {"parent", call_parent_of, "attach"},
    {"traits", call_traits_of, "set_traits"},
    {"state", call_state_of, "set_state"},
};

/* SLOT_MEMBERS, their upvalue, has a function for a method, and a number for a field: its
 * CaromField, or else the complement of its place in `properties`. */
static int push_member(lua_State *L)
{
  lua_pushvalue(L, 2);
  return lua_rawget(L, lua_upvalueindex(1));
}

/* The name of the object's prop that a key means, where - and _ are alike; or NULL. */
static const char *find_prop(lua_State *L, CaromCall *call, CaromId id)
{
  const char *name = lua_type(L, 2) == LUA_TSTRING ? check_text(L, 2) : NULL;

  if (name && isnan(carom_prop(call, id, name, NAN)))
    name = luaL_gsub(L, name, "_", "-");
  return name && !isnan(carom_prop(call, id, name, NAN)) ? name : NULL;
}

static int read_member(lua_State *L)
{
  int type = push_member(L);

  if (type == LUA_TFUNCTION)
    return 1;

  lua_Integer field = lua_tointeger(L, -1);

  if (field < 0)
    return properties[~field].read(L);

  CaromCall *call = call_of(L);
  CaromId id = to_object(L, 1);

  if (type == LUA_TNUMBER)
    return push_field(L, call, id, (CaromField)field);

  int member = lua_gettop(L);
  const char *name = find_prop(L, call, id);

  if (name)
    return push_number(L, carom_prop(call, id, name, 0));
  return type == LUA_TTABLE && lua_rawgeti(L, member, 1) != LUA_TNIL;
}

static int write_member(lua_State *L)
{
  int type = push_member(L);
  lua_Integer field = lua_tointeger(L, -1);
  const char *key = luaL_checkstring(L, 2);
  const char *setter = field < 0 ? properties[~field].setter : field < CAROM_X ? "set" : NULL;
  CaromCall *call = call_of(L);

  if (type == LUA_TNIL || type == LUA_TTABLE) {
    const char *name = find_prop(L, call, to_object(L, 1));

    vm_push_slot(L, SLOT_MEMBERS);
    if (!name)
      return luaL_error(L,
                        "the object has no field or prop '%s', so keep it in self.state.%s, or "
                        "make the prop with set_prop()%s",
                        key, key, vm_push_suggestion(L, key, -1));
    carom_set_prop(call, to_object(L, 1), name, arg_number(&(Args){L, call, 3, key}));
    return 0;
  }
  if (type == LUA_TFUNCTION || !setter)
    return luaL_error(L, "'%s' can only be read; see place(), push() and become()", key);
  if (field >= 0) {
    carom_set(call, to_object(L, 1), (CaromField)field, arg_setting(&(Args){L, call, 3, key}));
    return 0;
  }
  vm_push_slot(L, SLOT_CALLS);
  lua_getfield(L, -1, setter);
  lua_pushvalue(L, 1);
  lua_pushvalue(L, 3);
  lua_call(L, 2, 0);
  return 0;
}

static int describe(lua_State *L)
{
  CaromCall *call = call_of(L);
  CaromId id = to_object(L, 1);
  const char *type = carom_type_name(call, carom_type_of(call, id));

  lua_pushfstring(L, "%s %I", type ? type : "object", (lua_Integer)id);
  return 1;
}

static int call_without_self(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TLIGHTUSERDATA);
  lua_remove(L, 1);
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

/* Calls that are about no object can be made on any, as in self:add("score"). Their names are ones
 * that props have too, so each is put in a list of one, which marks it as giving way to a prop. */
static void adapt_world_calls(lua_State *L, int members)
{
  const char *const *names =
      WORDS("add", "all", "allows", "cast_ray", "cast_shape", "count", "counter", "declare",
            "direction", "edges", "exp", "fail", "given", "hit_from", "in_box", "in_circle", "key",
            "log", "pose_at", "mover_props", "move_both_sides", "named", "near_pairs", "nearest",
            "nearest_foes", "neighbours", "pow", "random", "ray", "reject", "selector", "selects",
            "selects_object", "set_path", "size", "sqrt", "touch", "type_count", "type_name",
            "type_prop", "unhook", "heading", "length", "side");

  for (; *names; names++) {
    lua_createtable(L, 1, 0);
    lua_getfield(L, members, *names);
    lua_pushcclosure(L, call_without_self, 1);
    lua_rawseti(L, -2, 1);
    lua_setfield(L, members, *names);
  }
}

void objects_open(lua_State *L)
{
  static const luaL_Reg metamethods[] = {
      {"__index", read_member}, {"__newindex", write_member}, {"__tostring", describe}, {NULL}};
  int members = lua_gettop(L) + 1;

  lua_newtable(L);
  vm_push_slot(L, SLOT_CALLS);
  for (lua_pushnil(L); lua_next(L, members + 1);)
    lua_setfield(L, members, lua_tostring(L, -2));
  lua_pop(L, 1);
  adapt_world_calls(L, members);
  for (int i = 0; field_words[i]; i++)
    SET(L, field_words[i], count, field_at(i));
  for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
    SET(L, properties[i].name, count, ~(uint64_t)i);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_MEMBERS);

  push_object(L, 1);
  lua_createtable(L, 0, 4);
  vm_push_slot(L, SLOT_MEMBERS);
  luaL_setfuncs(L, metamethods, 1);
  SET(L, "__name", text, "object");
  lua_setmetatable(L, -2);
  lua_pop(L, 1);
}
