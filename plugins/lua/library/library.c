#include "library.h"

#include "freeze.h"
#include "order.h"
#include "values.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

/* ---- Errors ---------------------------------------------------------------------------------- */

/* Calls what is at `function` with all above it, and leaves true or false before the results. */
static bool call_protected(lua_State *L, int function)
{
  bool done = lua_pcall(L, lua_gettop(L) - function, LUA_MULTRET, 0) == LUA_OK;

  luaL_checkstack(L, 4, NULL);
  vm_check(L);
  lua_pushboolean(L, done);
  lua_insert(L, function);
  return done;
}

static int protected_call(lua_State *L)
{
  luaL_checkany(L, 1);
  call_protected(L, 1);
  return lua_gettop(L);
}

/* The handler runs after the stack has unwound: within an error, no instructions are counted. */
static int handled_call(lua_State *L)
{
  luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_pushvalue(L, 1);
  lua_copy(L, 2, 1);
  lua_replace(L, 2);
  if (!call_protected(L, 2)) {
    lua_pushvalue(L, 1);
    lua_insert(L, 3);
    lua_pcall(L, 1, 1, 0);
    vm_check(L);
  }
  return lua_gettop(L) - 1;
}

/* ---- Text ------------------------------------------------------------------------------------ */

/* As luaL_tolstring(), but with no address in it, nor the sign of a NaN. */
static const char *push_text_of(lua_State *L, int index)
{
  if (lua_type(L, index) == LUA_TNUMBER && isnan(lua_tonumber(L, index)))
    return lua_pushstring(L, "nan");
  if (luaL_getmetafield(L, index, "__tostring") != LUA_TNIL)
    lua_pop(L, 1);
  else if (lua_topointer(L, index) && !lua_isstring(L, index))
    return lua_pushstring(L, luaL_typename(L, index));
  return luaL_tolstring(L, index, NULL);
}

static int to_string(lua_State *L)
{
  luaL_checkany(L, 1);
  push_text_of(L, 1);
  return 1;
}

/* The library never prints, so this is a note in the event log. */
static int print(lua_State *L)
{
  CaromCall *call = vm_of(L)->call;
  int count = lua_gettop(L);
  luaL_Buffer line;

  vm_spend(L, count);
  luaL_buffinit(L, &line);
  for (int i = 1; i <= count; i++) {
    luaL_addstring(&line, i > 1 ? " " : "");
    push_text_of(L, i);
    luaL_addvalue(&line);
  }
  luaL_pushresult(&line);
  if (call && call->hook != CAROM_HOOK_CONFIGURE)
    carom_note(call, call->self, check_text(L, -1));
  return 0;
}

/* Calls the stock function that is its upvalue, at a cost that grows with its strings. */
static int call_counted(lua_State *L)
{
  enum { BYTES_A_STEP = 16 };
  int64_t steps = lua_gettop(L);

  for (int i = lua_gettop(L); i > 0; i--)
    steps += lua_type(L, i) == LUA_TSTRING ? (int64_t)lua_rawlen(L, i) / BYTES_A_STEP : 0;
  vm_spend(L, steps);
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

/* The same, at a cost that grows with the number of results. */
static int call_counting_results(lua_State *L)
{
  int count = lua_tocfunction(L, lua_upvalueindex(1))(L);

  luaL_checkstack(L, 2, NULL);
  vm_spend(L, count);
  return count;
}

static int format(lua_State *L)
{
  size_t length = 0;
  const char *text = luaL_checklstring(L, 1, &length), *end = text + length;

  for (const char *at = text; (at = memchr(at, '%', end - at)) && ++at < end; at++) {
    at += strspn(at, "-+ #0123456789.");
    luaL_argcheck(L, *at != 'p', 1, "an address differs from run to run");
    if (at == end)
      break;
  }
  for (int i = lua_gettop(L); i > 1; i--) {
    if (lua_topointer(L, i) && !lua_isstring(L, i)) {
      push_text_of(L, i);
      lua_replace(L, i);
    }
  }
  return call_counted(L);
}

static int repeat(lua_State *L)
{
  size_t length = 0, between = 0;

  luaL_checklstring(L, 1, &length);
  luaL_optlstring(L, 3, "", &between);

  lua_Integer count = luaL_checkinteger(L, 2);

  vm_check_length(L, (double)(length + between) * (double)count - (double)between);
  vm_spend(L, MAX(count, 0));
  return call_counted(L);
}

/* ---- Setting up ------------------------------------------------------------------------------ */

/* Puts a wrapper round each of these functions of the library on top of the stack. */
static void wrap(lua_State *L, lua_CFunction wrapper, const char *const *names)
{
  for (; *names; names++) {
    lua_getfield(L, -1, *names);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, *names);
  }
}

/* Names what is kept, so that nothing new in a later Lua gets in unseen. */
static void open_base(lua_State *L)
{
  static const luaL_Reg own[] = {
      {"pairs", order_pairs},
      {"next", order_next},
      {"pcall", protected_call},
      {"xpcall", handled_call},
      {"print", print},
      {"tostring", to_string},
      {NULL},
  };
  const char *const *kept = WORDS("_G", "_VERSION", "assert", "error", "ipairs", "rawequal",
                                  "select", "tonumber", "type");

  luaopen_base(L);
  for (lua_pushnil(L); lua_next(L, -2);) {
    lua_pop(L, 1);
    if (!g_strv_contains(kept, lua_tostring(L, -1))) {
      lua_pushnil(L);
      lua_setglobal(L, lua_tostring(L, -2));
    }
  }
  wrap(L, call_counted, WORDS("tonumber"));
  luaL_setfuncs(L, own, 0);
  luaL_setfuncs(L, freeze_functions, 0);
}

static void open_strings(lua_State *L)
{
  luaopen_string(L);
  lua_pushnil(L);
  lua_setfield(L, -2, "dump");
  wrap(L, call_counted, WORDS("char", "lower", "upper", "reverse", "pack", "packsize", "unpack"));
  wrap(L, call_counting_results, WORDS("byte"));
  wrap(L, format, WORDS("format"));
  wrap(L, repeat, WORDS("rep"));
  patterns_open(L);
  lua_setglobal(L, LUA_STRLIBNAME);

  luaopen_utf8(L);
  wrap(L, call_counted, WORDS("char", "codepoint", "len", "offset"));
  lua_setglobal(L, LUA_UTF8LIBNAME);
}

void library_open(lua_State *L)
{
  int top = lua_gettop(L);

  open_base(L);
  open_strings(L);
  luaopen_table(L);
  tables_open(L);
  lua_setglobal(L, LUA_TABLIBNAME);
  luaopen_math(L);
  numbers_open(L);
  lua_setglobal(L, LUA_MATHLIBNAME);
  lua_settop(L, top);
}
