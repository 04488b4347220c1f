/* The functions of `table` that loop as far as an argument or a __len tells them to. */
#include "library.h"
#include "order.h"

static lua_Integer length_of(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TTABLE);
  return luaL_len(L, 1);
}

/* How many there are from `first` to `last`, which it pays for in advance. */
static lua_Integer spend_on_range(lua_State *L, lua_Integer first, lua_Integer last)
{
  lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
  lua_Integer count = first > last ? 0 : (lua_Integer)MIN(span, LUA_MAXINTEGER - 1) + 1;

  vm_spend(L, count);
  return count;
}

/* Copies a range of the first argument to the table at `target`, where it begins at `to`. */
static void copy_range(lua_State *L, lua_Integer first, lua_Integer last, int target,
                       lua_Integer to)
{
  lua_Integer count = spend_on_range(L, first, last);
  bool backward = to > first && to <= last && lua_rawequal(L, 1, target);

  luaL_argcheck(L, count == 0 || to <= LUA_MAXINTEGER - count + 1, 4, "destination wrap around");
  for (lua_Integer step = 0; step < count; step++) {
    lua_Integer i = backward ? count - 1 - step : step;

    vm_spend(L, 1);
    lua_geti(L, 1, first + i);
    lua_seti(L, target, to + i);
  }
}

static int move(lua_State *L)
{
  int target = lua_isnoneornil(L, 5) ? 1 : 5;

  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checktype(L, target, LUA_TTABLE);

  lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3);

  copy_range(L, first, last, target, luaL_checkinteger(L, 4));
  lua_pushvalue(L, target);
  return 1;
}

static int insert(lua_State *L)
{
  lua_Integer length = length_of(L);

  if (lua_gettop(L) != 2 && lua_gettop(L) != 3)
    return luaL_error(L, "wrong number of arguments to 'insert'");
  luaL_argcheck(L, length < LUA_MAXINTEGER - 1, 1, "too long");

  lua_Integer at = lua_gettop(L) == 3 ? luaL_checkinteger(L, 2) : length + 1;

  luaL_argcheck(L, at >= 1 && at <= length + 1, 2, "position out of bounds");
  copy_range(L, at, length, 1, at + 1);
  lua_seti(L, 1, at);
  return 0;
}

static int remove_item(lua_State *L)
{
  lua_Integer length = length_of(L), at = luaL_optinteger(L, 2, length);

  luaL_argcheck(L, at == length || (at >= 1 && at - 1 <= length), 2, "position out of bounds");
  lua_geti(L, 1, at);
  if (at < length)
    copy_range(L, at + 1, length, 1, at);
  lua_pushnil(L);
  lua_seti(L, 1, MAX(at, length));
  return 1;
}

static int concat(lua_State *L)
{
  size_t size = 0;
  lua_Integer length = length_of(L);
  const char *between = luaL_optlstring(L, 2, "", &size);
  lua_Integer first = luaL_optinteger(L, 3, 1);
  lua_Integer count = spend_on_range(L, first, luaL_optinteger(L, 4, length));
  luaL_Buffer text;

  luaL_buffinit(L, &text);
  for (lua_Integer i = 0; i < count; i++) {
    vm_spend(L, 1);
    luaL_addlstring(&text, between, i > 0 ? size : 0);
    lua_geti(L, 1, first + i);
    if (!lua_isstring(L, -1))
      return luaL_error(L, "invalid value (%s) at index %I in table for 'concat'",
                        luaL_typename(L, -1), first + i);
    luaL_addvalue(&text);
  }
  luaL_pushresult(&text);
  return 1;
}

static int unpack_list(lua_State *L)
{
  lua_Integer first = luaL_optinteger(L, 2, 1);
  lua_Integer last = lua_isnoneornil(L, 3) ? length_of(L) : luaL_checkinteger(L, 3);
  lua_Integer wanted = spend_on_range(L, first, last);
  int count = (int)MIN(wanted, LUAI_MAXSTACK);

  luaL_checkstack(L, count + 2, "too many results to unpack");
  for (int i = 0; i < count; i++) {
    vm_spend(L, 1);
    lua_geti(L, 1, first + i);
  }
  return count;
}

void tables_open(lua_State *L)
{
  static const luaL_Reg functions[] = {
      {"concat", concat},   {"insert", insert},      {"move", move}, {"remove", remove_item},
      {"sort", order_sort}, {"unpack", unpack_list}, {NULL},
  };

  luaL_setfuncs(L, functions, 0);
}
