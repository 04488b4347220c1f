#include "pack.h"

#include "freeze.h"
#include "order.h"
#include "values.h"

#include <math.h>
#include <string.h>

enum { NOTHING, NO, YES, INTEGER, FLOAT, STRING, OBJECT, TABLE };

enum { MAX_DEPTH = 32 };

typedef union {
  double number;
  uint64_t bits;
} Float;

/* ---- Packing --------------------------------------------------------------------------------- */

typedef struct {
  lua_State *L;
  GByteArray *out;
  size_t room;
  const char *what;
} Packer;

static void put_bytes(const Packer *packer, const void *bytes, size_t count)
{
  if (count > packer->room - packer->out->len)
    vm_stop(packer->L, "%s would take more memory than the %d bytes that it may", packer->what,
            (int)packer->room);
  g_byte_array_append(packer->out, bytes, (guint)count);
}

static void put(const Packer *packer, uint8_t tag, uint64_t number, size_t size)
{
  uint8_t bytes[1 + sizeof number] = {tag};

  number = GUINT64_TO_LE(number);
  memcpy(bytes + 1, &number, sizeof number);
  put_bytes(packer, bytes, 1 + size);
}

static void refuse(const Packer *packer, const char *held)
{
  luaL_error(packer->L,
             "%s holds %s, but the host keeps only numbers, strings, booleans, objects and plain "
             "tables of those",
             packer->what, held);
}

static void put_value(const Packer *packer, int index, int depth);

/* Packs the key on top of the stack, and its value, and pops it. */
static void put_entry(const Packer *packer, int contents, int depth)
{
  lua_State *L = packer->L;
  int key = lua_gettop(L);

  if (lua_istable(L, key))
    refuse(packer, "a key that is a table");
  put_value(packer, key, depth + 1);
  lua_rawget(L, contents);
  put_value(packer, key, depth + 1);
  lua_pop(L, 1);
}

static void put_table(const Packer *packer, int table, int depth)
{
  lua_State *L = packer->L;
  int top = lua_gettop(L), contents = top + 1;

  if (depth == MAX_DEPTH)
    refuse(packer, "a table that holds itself, or tables nested over 32 deep");
  luaL_checkstack(L, ORDER_FEW + 8, NULL);
  if (!lua_getmetatable(L, table)) {
    lua_pushvalue(L, table);
  } else {
    lua_pop(L, 1);
    freeze_push_contents(L, table);
    if (lua_getmetatable(L, contents))
      refuse(packer, "a table with a metatable");
  }
  put(packer, TABLE, 0, 0);

  int few = order_stack_keys(L, contents);
  lua_Integer many = few < 0 ? order_push_keys(L, contents) : 0;

  for (; few > 0; few--)
    put_entry(packer, contents, depth);
  for (lua_Integer i = 1; i <= many; i++) {
    lua_rawgeti(L, contents + 1, i);
    put_entry(packer, contents, depth);
  }
  put(packer, NOTHING, 0, 0);
  lua_settop(L, top);
}

static void put_value(const Packer *packer, int index, int depth)
{
  lua_State *L = packer->L;

  switch (lua_type(L, index)) {
  case LUA_TBOOLEAN:
    put(packer, lua_toboolean(L, index) ? YES : NO, 0, 0);
    break;
  case LUA_TNUMBER:
    if (lua_isinteger(L, index))
      put(packer, INTEGER, (uint64_t)lua_tointeger(L, index), 8);
    else if (isnan(lua_tonumber(L, index)))
      refuse(packer, "NaN");
    else
      put(packer, FLOAT, (Float){lua_tonumber(L, index)}.bits, 8);
    break;
  case LUA_TSTRING:
    put(packer, STRING, lua_rawlen(L, index), 4);
    put_bytes(packer, lua_tostring(L, index), lua_rawlen(L, index));
    break;
  case LUA_TLIGHTUSERDATA:
    put(packer, OBJECT, to_object(L, index), 8);
    break;
  case LUA_TTABLE:
    put_table(packer, index, depth);
    break;
  default:
    refuse(packer, lua_isfunction(L, index) ? "a function" : "a selector or a formula");
  }
}

void pack(lua_State *L, int index, size_t room, const char *what)
{
  Packer packer = {L, g_byte_array_set_size(vm_of(L)->packed, 0), room, what};

  put_value(&packer, lua_absindex(L, index), 0);
}

/* ---- Unpacking ------------------------------------------------------------------------------- */

typedef struct {
  lua_State *L;
  const char *at, *end;
} Unpacker;

static const char *take_bytes(Unpacker *unpacker, size_t count)
{
  if (count > (size_t)(unpacker->end - unpacker->at))
    vm_stop(unpacker->L, "its state is damaged");
  unpacker->at += count;
  return unpacker->at - count;
}

static uint64_t take(Unpacker *unpacker, size_t size)
{
  uint64_t number = 0;

  memcpy(&number, take_bytes(unpacker, size), size);
  return GUINT64_FROM_LE(number);
}

/* Returns false if what it pushed is nil. */
static bool take_value(Unpacker *unpacker, int depth)
{
  lua_State *L = unpacker->L;
  uint64_t tag = take(unpacker, 1), length = tag == STRING ? take(unpacker, 4) : 0;

  if (tag > TABLE || depth > MAX_DEPTH)
    vm_stop(L, "its state is damaged");
  if (tag == NOTHING)
    lua_pushnil(L);
  else if (tag == NO || tag == YES)
    lua_pushboolean(L, tag == YES);
  else if (tag == INTEGER)
    lua_pushinteger(L, (lua_Integer)take(unpacker, 8));
  else if (tag == FLOAT)
    lua_pushnumber(L, (Float){.bits = take(unpacker, 8)}.number);
  else if (tag == STRING)
    lua_pushlstring(L, take_bytes(unpacker, length), length);
  else if (tag == OBJECT)
    push_object(L, take(unpacker, 8));
  if (tag != TABLE)
    return tag != NOTHING;

  luaL_checkstack(L, 5, NULL);
  lua_createtable(L, 0, 2);
  while (take_value(unpacker, depth + 1)) {
    vm_spend(L, 1);
    take_value(unpacker, depth + 1);
    lua_rawset(L, -3);
  }
  lua_pop(L, 1);
  return true;
}

void unpack(lua_State *L, const void *bytes, size_t size)
{
  take_value(&(Unpacker){L, bytes, (const char *)bytes + size}, 0);
}
