#include "values.h"

#include <math.h>
#include <string.h>

#define SELECTOR "selector"

enum { STEPS_A_CALL = 5, MOST_ARGUMENTS = 8 };

/* ---- Words ----------------------------------------------------------------------------------- */

static bool is_same_word(const char *a, const char *b)
{
  for (; *a && (*a == *b || (*a == '-' && *b == '_') || (*a == '_' && *b == '-')); a++)
    b++;
  return *a == *b;
}

int words_find(const char *const *words, const char *word)
{
  for (int i = 0; words[i]; i++)
    if (*words[i] && is_same_word(words[i], word))
      return i;
  return -1;
}

const char *words_push_advice(lua_State *L, const char *const *words, const char *word)
{
  const char *nearest =
      vm_of(L)->script->services->nearest_word(word, words, g_strv_length((char **)words));
  luaL_Buffer all;

  if (nearest && *nearest)
    return lua_pushfstring(L, "; did you mean '%s'?", nearest);
  luaL_buffinit(L, &all);
  for (; *words; words++) {
    luaL_addstring(&all, !**words ? "" : luaL_bufflen(&all) ? ", " : "; it is one of ");
    luaL_addstring(&all, *words);
  }
  luaL_pushresult(&all);
  return lua_tostring(L, -1);
}

/* ---- Arguments ------------------------------------------------------------------------------- */

CaromCall *call_of(lua_State *L)
{
  CaromCall *call = vm_of(L)->call;

  vm_spend(L, STEPS_A_CALL);
  if (!call)
    luaL_error(L, "there is no world or rule while the file loads; do this in a hook");
  return call;
}

Args args_of(lua_State *L)
{
  CaromCall *call = call_of(L);

  /* So that what a reader pushes is never taken for an argument that was left out. */
  lua_settop(L, MOST_ARGUMENTS);
  return (Args){L, call, 1, .count = MOST_ARGUMENTS};
}

bool args_skip(Args *args)
{
  bool absent = lua_isnoneornil(args->L, args->next);

  args->next += absent;
  return absent;
}

Args *args_field(Args *field, const Args *args, int table, const char *key)
{
  luaL_checkstack(args->L, 8, NULL);
  lua_getfield(args->L, table, key);
  *field = (Args){args->L, args->call, lua_gettop(args->L), key, lua_gettop(args->L)};
  return field;
}

Args *args_item(Args *item, const Args *args, int list, lua_Integer place, const char *name)
{
  luaL_checkstack(args->L, 8, NULL);
  lua_geti(args->L, list, place);
  *item = (Args){args->L, args->call, lua_gettop(args->L), name, lua_gettop(args->L)};
  return item;
}

/* Refuses the argument that was just read. */
static int refuse(const Args *args, const char *wanted)
{
  int index = args->next - 1;
  const char *got = to_object(args->L, index) ? "an object" : luaL_typename(args->L, index);

  if (lua_type(args->L, index) == LUA_TNUMBER && isnan(lua_tonumber(args->L, index)))
    got = "NaN";
  if (args->key)
    return luaL_error(args->L, "'%s' must be %s, not %s", args->key, wanted, got);
  return luaL_argerror(args->L, index,
                       lua_pushfstring(args->L, "%s expected, got %s", wanted, got));
}

double arg_number(Args *args)
{
  int index = args->next++;
  double number = lua_type(args->L, index) == LUA_TNUMBER ? lua_tonumber(args->L, index) : NAN;

  if (isnan(number))
    refuse(args, "a number");
  return number;
}

double arg_setting(Args *args)
{
  return lua_isboolean(args->L, args->next) ? lua_toboolean(args->L, args->next++)
                                            : arg_number(args);
}

const char *check_text(lua_State *L, int index)
{
  enum { LONGEST = 1024 };
  size_t length = 0;
  const char *text = lua_tolstring(L, index, &length);

  if (length > LONGEST || !g_utf8_validate_len(text, length, NULL))
    luaL_error(L, "a name or a note must be UTF-8 text of at most %d bytes", LONGEST);
  vm_spend_bytes(L, length);
  return text;
}

const char *arg_text(Args *args)
{
  if (!lua_isstring(args->L, args->next++))
    refuse(args, "a string");
  return check_text(args->L, args->next - 1);
}

CaromName arg_name(Args *args)
{
  return args_skip(args) ? 0 : carom_name(args->call, arg_text(args));
}

int arg_choice(Args *args, const char *const *words)
{
  const char *word = arg_text(args);
  int place = words_find(words, word);

  if (place < 0)
    luaL_error(args->L, "unknown word '%s'%s", word, words_push_advice(args->L, words, word));
  return place;
}

CaromId arg_self(Args *args)
{
  CaromId id = to_object(args->L, args->next++);

  if (!id)
    refuse(args, args->next == 2 ? "an object (as in self:NAME(), with a colon)" : "an object");
  return id;
}

CaromId arg_object(Args *args)
{
  return args_skip(args) ? 0 : arg_self(args);
}

static void push_types(lua_State *L, CaromCall *call)
{
  if (vm_push_slot(L, SLOT_TYPES) == LUA_TTABLE)
    return;
  lua_pop(L, 1);
  lua_newtable(L);
  for (CaromType type = 1; type <= carom_type_count(call); type++)
    SET(L, carom_type_name(call, type), count, type);
  lua_pushvalue(L, -1);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_TYPES);
}

CaromType arg_type(Args *args)
{
  lua_State *L = args->L;
  int index = args->next++;

  if (lua_type(L, index) != LUA_TSTRING)
    refuse(args, "a type's name");
  push_types(L, args->call);
  lua_pushvalue(L, index);
  if (lua_rawget(L, -2) == LUA_TNIL) {
    const char *name = check_text(L, index);

    luaL_error(L, "there is no type '%s'%s", name, vm_push_suggestion(L, name, -2));
  }

  CaromType type = (CaromType)lua_tointeger(L, -1);

  lua_pop(L, 2);
  return type;
}

const CaromSelector *arg_selector(Args *args)
{
  lua_State *L = args->L;

  if (args_skip(args))
    return NULL;
  if (lua_type(L, args->next) != LUA_TSTRING) {
    const CaromSelector **held = luaL_testudata(L, args->next++, SELECTOR);

    if (!held)
      refuse(args, "a selector, or a type's or a tag's name");
    return held ? *held : NULL;
  }

  const char *name = arg_text(args);
  const CaromSelector *selector = carom_selector(args->call, name);

  if (!selector) {
    push_types(L, args->call);
    luaL_error(L, "there is no type or tag '%s'%s", name, vm_push_suggestion(L, name, -1));
  }
  return selector;
}

static double coordinate(Args *args, const char *key, int place)
{
  lua_State *L = args->L;
  int table = args->next - 1, top = lua_gettop(L);

  if (lua_getfield(L, table, key) == LUA_TNIL)
    lua_geti(L, table, place);

  double number = arg_number(&(Args){L, args->call, lua_gettop(L), key});

  lua_settop(L, top);
  return number;
}

CaromVec arg_point(Args *args)
{
  CaromVec point = {0, 0};

  if (lua_type(args->L, args->next) == LUA_TNUMBER && args->next < args->count) {
    point.x = arg_number(args);
    point.y = arg_number(args);
  } else if (to_object(args->L, args->next) && args->call) {
    point = carom_position(args->call, arg_self(args));
  } else if (lua_istable(args->L, args->next++)) {
    point.x = coordinate(args, "x", 1);
    point.y = coordinate(args, "y", 2);
  } else {
    refuse(args, "a point, as in {x = 1, y = 2}");
  }
  return point;
}

CaromOrigin arg_origin(Args *args)
{
  int table = args->next++, top = lua_gettop(args->L);
  CaromOrigin origin = {0};
  Args field;

  if (!lua_istable(args->L, table))
    refuse(args, "an origin");
  origin.source = arg_object(args_field(&field, args, table, "source"));
  origin.credit = arg_object(args_field(&field, args, table, "credit"));
  origin.type = args_skip(args_field(&field, args, table, "type")) ? 0 : arg_type(&field);
  origin.team = arg_name(args_field(&field, args, table, "team"));
  origin.credit_name = arg_name(args_field(&field, args, table, "credit_name"));
  lua_settop(args->L, top);
  return origin;
}

/* ---- Results --------------------------------------------------------------------------------- */

int push_number(lua_State *L, double number)
{
  lua_pushnumber(L, number);
  return 1;
}

int push_count(lua_State *L, uint64_t count)
{
  lua_pushinteger(L, (lua_Integer)count);
  return 1;
}

int push_bool(lua_State *L, bool truth)
{
  lua_pushboolean(L, truth);
  return 1;
}

int push_text(lua_State *L, const char *text)
{
  lua_pushstring(L, text);
  return 1;
}

int push_name(lua_State *L, CaromName name)
{
  return push_text(L, name ? carom_text(vm_of(L)->call, name) : NULL);
}

int push_type(lua_State *L, CaromType type)
{
  return push_text(L, type ? carom_type_name(vm_of(L)->call, type) : NULL);
}

int push_point(lua_State *L, CaromVec point)
{
  lua_createtable(L, 0, 2);
  SET(L, "x", number, point.x);
  SET(L, "y", number, point.y);
  return 1;
}

int push_origin(lua_State *L, CaromOrigin origin)
{
  lua_createtable(L, 0, 4);
  SET(L, "source", object, origin.source);
  SET(L, "credit", object, origin.credit);
  SET(L, "type", type, origin.type);
  SET(L, "team", name, origin.team);
  SET(L, "credit_name", name, origin.credit_name);
  return 1;
}

int push_selector(lua_State *L, const CaromSelector *selector)
{
  if (!selector)
    return push_text(L, NULL);
  *(const CaromSelector **)lua_newuserdatauv(L, sizeof selector, 0) = selector;
  luaL_newmetatable(L, SELECTOR);
  lua_setmetatable(L, -2);
  return 1;
}

int push_bits(lua_State *L, uint32_t bits, const char *const *words)
{
  lua_newtable(L);
  for (; *words; words++, bits >>= 1)
    if (bits & 1)
      SET(L, *words, bool, true);
  return 1;
}
