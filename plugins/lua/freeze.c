#include "freeze.h"

#include <math.h>
#include <string.h>

#define USE_STATE                                                                                  \
  "would keep it from one call to the next, where a rewind cannot undo it; keep it in `state`, "   \
  "as "                                                                                            \
  "in self.state.NAME, or in a local of the hook"

/* SLOT_UPVALUES has these three for each upvalue that is watched. */
enum { CLOSURE = 1, NUMBER, VALUE, WATCH_SIZE = VALUE };

/* Pushes table[key] for a table in the registry, or else the key. Says whether it was there. */
static bool push_mapped(lua_State *L, int slot, int key)
{
  key = lua_absindex(L, key);
  vm_push_slot(L, slot);
  lua_pushvalue(L, key);

  bool found = lua_rawget(L, -2) != LUA_TNIL;

  lua_copy(L, found ? -1 : key, -2);
  lua_pop(L, 1);
  return found;
}

static void map(lua_State *L, int slot, int key, int value)
{
  vm_push_slot(L, slot);
  lua_pushvalue(L, key);
  lua_pushvalue(L, value);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}

bool freeze_push_contents(lua_State *L, int index)
{
  return push_mapped(L, SLOT_CONTENTS, index);
}

static bool is_frozen(lua_State *L, int index)
{
  bool frozen = freeze_push_contents(L, index);

  lua_pop(L, 1);
  return frozen;
}

/* ---- Facades --------------------------------------------------------------------------------- */

int freeze_refuse_write(lua_State *L)
{
  const char *key = lua_isstring(L, 2) ? lua_tostring(L, 2) : "?";

  lua_pushglobaltable(L);
  if (lua_rawequal(L, 1, -1))
    return vm_stop(L, "setting the global '%s' " USE_STATE, key);
  return vm_stop(L, "setting '%s' in a table that outlives the call " USE_STATE, key);
}

static int length_of_contents(lua_State *L)
{
  freeze_push_contents(L, 1);
  lua_pushinteger(L, (lua_Integer)lua_rawlen(L, -1));
  return 1;
}

/* Calls the script's own __index with the facade, since it must never get hold of the contents. */
static int index_as_facade(lua_State *L)
{
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_pushvalue(L, 2);
  lua_call(L, 2, 1);
  return 1;
}

/* Gives the contents the __index of the script's own metatable, and the facade all else. */
static void inherit(lua_State *L, int table, int contents, int guard, int own)
{
  for (lua_pushnil(L); lua_next(L, own); lua_pop(L, 1)) {
    vm_spend(L, 1);
    if (lua_type(L, -2) == LUA_TSTRING && g_str_has_prefix(lua_tostring(L, -2), "__")) {
      lua_pushvalue(L, -2);
      lua_pushvalue(L, -2);
      lua_rawset(L, guard);
    }
  }
  lua_pushnil(L);
  lua_setfield(L, guard, "__gc"); /* it may have been added after setmetatable() looked */
  lua_createtable(L, 0, 1);
  if (lua_getfield(L, guard, "__index") == LUA_TFUNCTION) {
    lua_pushvalue(L, table);
    lua_pushcclosure(L, index_as_facade, 2);
  }
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, contents);
}

static void make_facade(lua_State *L, int table)
{
  int top = lua_gettop(L), contents = top + 1, guard = top + 2, own = top + 3;

  freeze_push_contents(L, table);
  lua_createtable(L, 0, 4);
  lua_pushcfunction(L, length_of_contents);
  lua_setfield(L, guard, "__len");
  if (lua_getmetatable(L, table)) {
    freeze_push_contents(L, own);
    inherit(L, table, contents, guard, own + 1);
    lua_pushvalue(L, own);
  } else {
    lua_pushboolean(L, false);
  }
  lua_rawseti(L, guard, 1); /* for getmetatable() */
  lua_pushvalue(L, contents);
  lua_setfield(L, guard, "__index");
  lua_pushcfunction(L, freeze_refuse_write);
  lua_setfield(L, guard, "__newindex");
  lua_settop(L, guard);
  lua_setmetatable(L, table);
  lua_settop(L, top);
}

/* ---- Finding all that is kept ---------------------------------------------------------------- */

typedef struct {
  int seen, queue;
  lua_Integer count;
} Walk;

/* Pops a value, and queues it if it can hold others. */
static void reach(lua_State *L, Walk *walk)
{
  int type = lua_type(L, -1);

  vm_spend(L, 1);
  if (type == LUA_TFUNCTION || (type == LUA_TTABLE && !is_frozen(L, -1))) {
    if (lua_rawgetp(L, walk->seen, lua_topointer(L, -1)) == LUA_TNIL) {
      lua_pushboolean(L, true);
      lua_rawsetp(L, walk->seen, lua_topointer(L, -3));
      lua_pushvalue(L, -2);
      lua_rawseti(L, walk->queue, ++walk->count);
    }
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
}

static void move_contents(lua_State *L, Walk *walk, int table)
{
  int contents = table + 1, key = table + 2, value = table + 3;

  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, table);) {
    lua_pushvalue(L, key);
    lua_pushvalue(L, value);
    lua_rawset(L, contents);
    reach(L, walk);
    lua_pushvalue(L, key);
    reach(L, walk);
    lua_pushvalue(L, key);
    lua_pushnil(L);
    lua_rawset(L, table);
  }
  map(L, SLOT_CONTENTS, table, contents);
  map(L, SLOT_FACADES, contents, table);
  if (lua_getmetatable(L, table))
    reach(L, walk);
}

/* The only C functions that change an upvalue are iterators, which keep their place in one. */
static bool may_change(lua_State *L, int closure, const char *name)
{
  return lua_iscfunction(L, closure)
             ? lua_isinteger(L, -1)
             : g_hash_table_contains(vm_of(L)->script->source.assigned, name);
}

static void watch_upvalues(lua_State *L, Walk *walk, int closure)
{
  const char *name = NULL;

  vm_push_slot(L, SLOT_UPVALUES);
  for (int number = 1; (name = lua_getupvalue(L, closure, number)); number++) {
    void *id = lua_upvalueid(L, closure, number);
    bool changes = may_change(L, closure, name);

    if (lua_rawgetp(L, closure + 1, id) == LUA_TNIL && changes) {
      lua_Integer at = (lua_Integer)WATCH_SIZE * vm_of(L)->watched++;

      lua_pushboolean(L, true);
      lua_rawsetp(L, closure + 1, id);
      lua_pushvalue(L, closure);
      lua_rawseti(L, closure + 1, at + CLOSURE);
      lua_pushinteger(L, number);
      lua_rawseti(L, closure + 1, at + NUMBER);
      lua_pushvalue(L, -2);
      lua_rawseti(L, closure + 1, at + VALUE);
    }
    lua_pop(L, 1);
    reach(L, walk);
  }
}

void freeze(lua_State *L, int index)
{
  int top = lua_gettop(L), item = top + 3;
  Walk walk = {top + 1, top + 2};

  index = lua_absindex(L, index);
  luaL_checkstack(L, 16, NULL);
  lua_newtable(L);
  lua_newtable(L);
  lua_pushvalue(L, index);
  reach(L, &walk);
  for (lua_Integer i = 1; i <= walk.count; i++, lua_settop(L, walk.queue)) {
    if (lua_rawgeti(L, walk.queue, i) == LUA_TTABLE)
      move_contents(L, &walk, item);
    else
      watch_upvalues(L, &walk, item);
  }
  for (lua_Integer i = 1; i <= walk.count; i++, lua_settop(L, walk.queue))
    if (lua_rawgeti(L, walk.queue, i) == LUA_TTABLE)
      make_facade(L, item);
  lua_settop(L, top);
}

/* ---- Upvalues -------------------------------------------------------------------------------- */

/* Unlike ==, it tells 1 from 1.0 and 0.0 from -0.0, and takes NaN for itself. */
static bool is_same(lua_State *L, int first, int second)
{
  if (lua_type(L, first) != LUA_TNUMBER || lua_type(L, second) != LUA_TNUMBER)
    return lua_rawequal(L, first, second);
  if (lua_isinteger(L, first) != lua_isinteger(L, second))
    return false;

  double a = lua_tonumber(L, first), b = lua_tonumber(L, second);

  return !signbit(a) == !signbit(b) && (lua_rawequal(L, first, second) || (isnan(a) && isnan(b)));
}

/* Returns the name of one that had changed, or NULL. */
static const char *restore(lua_State *L)
{
  const char *changed = NULL;
  int list = lua_gettop(L) + 1;

  vm_push_slot(L, SLOT_UPVALUES);
  for (lua_Integer i = 0; i < vm_of(L)->watched; i++, lua_settop(L, list)) {
    for (int part = CLOSURE; part <= VALUE; part++)
      lua_rawgeti(L, list, i * WATCH_SIZE + part);

    int number = (int)lua_tointeger(L, list + NUMBER);
    const char *name = lua_getupvalue(L, list + CLOSURE, number);

    if (!is_same(L, -1, list + VALUE)) {
      lua_pop(L, 1);
      lua_setupvalue(L, list + CLOSURE, number);
      changed = !changed || strcmp(name, changed) < 0 ? name : changed;
    }
  }
  lua_pop(L, 1);
  return changed;
}

void freeze_restore_upvalues(lua_State *L)
{
  if (lua_checkstack(L, WATCH_SIZE + 2))
    restore(L);
}

void freeze_check_upvalues(lua_State *L)
{
  Vm *vm = vm_of(L);
  const char *name = vm->watched > 0 ? restore(L) : NULL;

  vm_spend(L, vm->watched);
  if (name && !*name)
    vm_stop(L, "advancing an iterator that outlives the call " USE_STATE);
  if (name) {
    vm->function_line =
        source_assignment(&vm->script->source, name, vm->function_line, vm->last_line);
    vm_stop(L, "setting the upvalue '%s' " USE_STATE, name);
  }
}

/* ---- The base library ------------------------------------------------------------------------ */

static int raw_get(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checkany(L, 2);
  freeze_push_contents(L, 1);
  lua_pushvalue(L, 2);
  lua_rawget(L, -2);
  return 1;
}

static int raw_set(lua_State *L)
{
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checkany(L, 3);
  if (is_frozen(L, 1))
    return freeze_refuse_write(L);
  lua_settop(L, 3);
  lua_rawset(L, 1);
  return 1;
}

static int raw_length(lua_State *L)
{
  luaL_argexpected(L, lua_istable(L, 1) || lua_type(L, 1) == LUA_TSTRING, 1, "table or string");
  return length_of_contents(L);
}

/* Those of strings, booleans and objects are shared, and so are not shown. */
static int get_metatable(lua_State *L)
{
  luaL_checkany(L, 1);
  if (lua_istable(L, 1) && luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
    return 1;
  if (!lua_istable(L, 1) || !lua_getmetatable(L, 1) ||
      (is_frozen(L, 1) && lua_rawgeti(L, -1, 1) != LUA_TTABLE))
    lua_pushnil(L);
  else
    push_mapped(L, SLOT_FACADES, -1);
  return 1;
}

static int set_metatable(lua_State *L)
{
  static const char *const refused[] = {"__gc", "__pow"};

  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
  if (is_frozen(L, 1))
    return vm_stop(L, "setting the metatable of a table that outlives the call " USE_STATE);
  if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
    return luaL_error(L, "cannot change a protected metatable");

  /* Lua reads metamethods raw, so it must be given the contents. */
  freeze_push_contents(L, 2);
  for (size_t i = 0; lua_istable(L, 2) && i < G_N_ELEMENTS(refused); i++, lua_pop(L, 1)) {
    lua_pushstring(L, refused[i]);
    if (lua_rawget(L, -2) != LUA_TNIL)
      return luaL_error(L, "a plugin runs in a sandbox, which has no '%s'", refused[i]);
  }
  lua_setmetatable(L, 1);
  lua_settop(L, 1);
  return 1;
}

const luaL_Reg freeze_functions[] = {
    {"rawget", raw_get},
    {"rawset", raw_set},
    {"rawlen", raw_length},
    {"getmetatable", get_metatable},
    {"setmetatable", set_metatable},
    {NULL},
};
