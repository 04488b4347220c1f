#include "order.h"

#include "freeze.h"

#include <string.h>

/* Whether the value at `a` goes before that at `b`. */
typedef bool (*Precedes)(lua_State *L, int a, int b);

/* ---- Sorting --------------------------------------------------------------------------------- */

/* Merges from[start, middle) and from[middle, end) into `to`. Places count from 0. */
static void merge(lua_State *L, int from, int to, const lua_Integer bounds[3], Precedes precedes)
{
  lua_Integer left = bounds[0], middle = bounds[1], right = middle, end = bounds[2];
  int top = lua_gettop(L);

  for (lua_Integer at = left; at < end; at++, lua_settop(L, top)) {
    vm_spend(L, 1);
    lua_rawgeti(L, from, left + 1);
    lua_rawgeti(L, from, right + 1);
    if (left == middle || (right < end && precedes(L, top + 2, top + 1))) {
      right++;
    } else {
      lua_pop(L, 1);
      left++;
    }
    lua_rawseti(L, to, at + 1);
  }
}

/* Replaces the list on top of the stack with one in order, in which equals keep theirs. */
static void sort_list(lua_State *L, lua_Integer count, Precedes precedes)
{
  int from = lua_gettop(L), to = from + 1;

  if (count < 2)
    return;
  lua_createtable(L, (int)count, 0);
  for (lua_Integer run = 1; run < count; run *= 2, lua_insert(L, from))
    for (lua_Integer at = 0; at < count; at += 2 * run)
      merge(L, from, to, (lua_Integer[]){at, MIN(at + run, count), MIN(at + 2 * run, count)},
            precedes);
  lua_pop(L, 1);
}

static bool is_less(lua_State *L, int a, int b)
{
  if (lua_isnil(L, 2))
    return lua_compare(L, a, b, LUA_OPLT);
  lua_pushvalue(L, 2);
  lua_pushvalue(L, a);
  lua_pushvalue(L, b);
  lua_call(L, 2, 1);

  bool less = lua_toboolean(L, -1);

  lua_pop(L, 1);
  return less;
}

/* Lua's own takes its pivots from the clock. */
int order_sort(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TTABLE);
  if (!lua_isnoneornil(L, 2))
    luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_settop(L, 2);

  lua_Integer count = luaL_len(L, 1);

  vm_spend(L, MAX(count, 0));
  lua_newtable(L);
  for (lua_Integer i = 1; i <= count; i++) {
    vm_spend(L, 1);
    lua_geti(L, 1, i);
    lua_rawseti(L, 3, i);
  }
  sort_list(L, count, is_less);
  for (lua_Integer i = 1; i <= count; i++) {
    vm_spend(L, 1);
    lua_rawgeti(L, 3, i);
    lua_seti(L, 1, i);
  }
  return 0;
}

/* ---- Keys ------------------------------------------------------------------------------------ */

enum { NUMBERS, STRINGS, BOOLEANS, OBJECTS, BY_AGE };

static int rank_of(lua_State *L, int key)
{
  switch (lua_type(L, key)) {
  case LUA_TNUMBER:
    return NUMBERS;
  case LUA_TSTRING:
    return STRINGS;
  case LUA_TBOOLEAN:
    return BOOLEANS;
  case LUA_TLIGHTUSERDATA:
    return OBJECTS;
  default:
    if (lua_iscfunction(L, key) || lua_isuserdata(L, key))
      luaL_error(L, "a key that is a library's function or a selector has no fixed order");
    return BY_AGE;
  }
}

static bool text_precedes(lua_State *L, int a, int b)
{
  size_t a_length = 0, b_length = 0;
  const char *first = lua_tolstring(L, a, &a_length), *second = lua_tolstring(L, b, &b_length);
  int order = memcmp(first, second, MIN(a_length, b_length));

  return order < 0 || (order == 0 && a_length < b_length);
}

static bool key_precedes(lua_State *L, int a, int b)
{
  int rank = rank_of(L, a), others = rank_of(L, b);

  if (rank != others)
    return rank < others;
  switch (rank) {
  case NUMBERS:
    return lua_compare(L, a, b, LUA_OPLT);
  case STRINGS:
    return text_precedes(L, a, b);
  case BOOLEANS:
    return lua_toboolean(L, a) < lua_toboolean(L, b);
  case OBJECTS:
    return (uintptr_t)lua_touserdata(L, a) < (uintptr_t)lua_touserdata(L, b);
  default:
    return vm_serial(L, a) < vm_serial(L, b);
  }
}

lua_Integer order_push_keys(lua_State *L, int table)
{
  int contents = lua_gettop(L) + 1;
  lua_Integer count = 0;

  luaL_checkstack(L, 10, NULL);
  freeze_push_contents(L, table);
  lua_createtable(L, 4, 0);
  for (lua_pushnil(L); lua_next(L, contents);) {
    lua_copy(L, -2, -1);
    lua_rawseti(L, contents + 1, ++count);
  }
  vm_spend(L, count);
  lua_remove(L, contents);
  sort_list(L, count, key_precedes);
  return count;
}

int order_stack_keys(lua_State *L, int table)
{
  int bottom = lua_gettop(L) + 1, count = 0;

  for (lua_pushnil(L); lua_next(L, table); count++) {
    int key = bottom + count, place = key;

    if (count == ORDER_FEW) {
      lua_settop(L, bottom - 1);
      return -1;
    }
    while (place > bottom && key_precedes(L, place - 1, key))
      place--;
    lua_copy(L, key, key + 1);
    lua_insert(L, place);
  }
  vm_spend(L, count);
  return count;
}

/* Its upvalues are the table, its keys, and how many of those it has given. */
static int next_pair(lua_State *L)
{
  lua_Integer at = lua_tointeger(L, lua_upvalueindex(3));

  lua_settop(L, 0);
  freeze_push_contents(L, lua_upvalueindex(1));
  for (; lua_geti(L, lua_upvalueindex(2), ++at) != LUA_TNIL; lua_settop(L, 1)) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, 1) != LUA_TNIL) {
      lua_pushinteger(L, at);
      lua_replace(L, lua_upvalueindex(3));
      return 2;
    }
    vm_spend(L, 1);
  }
  return 1;
}

int order_pairs(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 1);
  if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
    lua_insert(L, 1);
    lua_call(L, 1, 3);
    return 3;
  }
  lua_pushvalue(L, 1);
  order_push_keys(L, 1);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, next_pair, 3);
  lua_insert(L, 1);
  lua_pushnil(L);
  return 3;
}

/* With nowhere to keep its place, it looks at every key. */
int order_next(lua_State *L)
{
  enum { TABLE = 1, AFTER, CONTENTS, BEST, KEY };

  luaL_checktype(L, TABLE, LUA_TTABLE);
  lua_settop(L, AFTER);
  freeze_push_contents(L, TABLE);
  lua_pushnil(L);
  for (lua_pushnil(L); lua_next(L, CONTENTS); lua_pop(L, 1)) {
    vm_spend(L, 1);
    if ((lua_isnil(L, AFTER) || key_precedes(L, AFTER, KEY)) &&
        (lua_isnil(L, BEST) || key_precedes(L, KEY, BEST)))
      lua_copy(L, KEY, BEST);
  }
  if (lua_isnil(L, BEST))
    return 1;
  lua_pushvalue(L, BEST);
  lua_rawget(L, CONTENTS);
  return 2;
}
