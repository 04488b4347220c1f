#include "state.h"

#include "pack.h"

#include <string.h>

enum { MAX_STATE_SIZE = 1 << 20, SMALLEST_BLOCK = 32, HEAD = 1, BLOCK_OVERHEAD = 64 };

static const char *const titles[] = {"state", "rule_state", "contact_state", "a block",
                                     "a pair block"};

/* ---- The host's bytes ------------------------------------------------------------------------ */

/* A subject's state is its block 0, and the rule's is the block 0 that has no holder. A block's
 * first byte is the logarithm of its size, which follows from what it holds and from nothing else,
 * so equal states have equal hashes. A contact's bytes and a pair's have one size, and no head. */

typedef struct {
  uint8_t *bytes;
  size_t size;
} Room;

static bool is_small(StateKey key)
{
  return key.kind == STATE_CONTACT || key.kind == STATE_PAIR;
}

static Room find_room(CaromCall *call, StateKey key)
{
  if (key.kind == STATE_CONTACT)
    return (Room){call->contact_state, SMALL_STATE_SIZE};

  /* Asking again by size has the host check it, since a save may hold anything. */
  if (key.kind == STATE_PAIR)
    return carom_pair_block(call, key.holder, key.key, 0)
               ? (Room){carom_pair_block(call, key.holder, key.key, SMALL_STATE_SIZE),
                        SMALL_STATE_SIZE}
               : (Room){0};

  uint8_t *block = carom_block(call, key.holder, key.key, 0);
  uint32_t size = block ? UINT32_C(1) << (*block & 31) : 0;

  block = block ? carom_block(call, key.holder, key.key, size) : NULL;
  return block ? (Room){block + HEAD, size - HEAD} : (Room){0};
}

static Room make_room(lua_State *L, StateKey key, size_t length)
{
  CaromCall *call = vm_of(L)->call;
  Room room = find_room(call, key);
  unsigned bits = g_bit_storage(MAX(HEAD + length, SMALLEST_BLOCK) - 1);
  uint32_t size = is_small(key) ? SMALL_STATE_SIZE : UINT32_C(1) << bits;

  if (room.bytes && (is_small(key) || HEAD + room.size == size))
    return room;
  vm_spend_bytes(L, size + BLOCK_OVERHEAD);
  if (is_small(key))
    return (Room){carom_pair_block(call, key.holder, key.key, size), size};
  carom_drop_block(call, key.holder, key.key);

  uint8_t *block = carom_block(call, key.holder, key.key, size);

  if (!block)
    return (Room){0};
  *block = (uint8_t)bits;
  return (Room){block + HEAD, size - HEAD};
}

/* ---- Defaults -------------------------------------------------------------------------------- */

static size_t most_bytes(StateKey key)
{
  return is_small(key) ? SMALL_STATE_SIZE : MAX_STATE_SIZE - HEAD;
}

void state_declare(lua_State *L, StateKind kind)
{
  const GByteArray *packed = vm_of(L)->packed;

  if (lua_isnil(L, -1)) {
    lua_newtable(L);
    lua_replace(L, -2);
  }
  if (!lua_istable(L, -1))
    luaL_error(L, "'%s' must be a table of what it starts as, such as {hits = 0}", titles[kind]);
  pack(L, -1, most_bytes((StateKey){kind}), titles[kind]);
  vm_push_slot(L, SLOT_DEFAULTS);
  lua_pushlstring(L, (const char *)packed->data, packed->len);
  lua_rawseti(L, -2, kind + 1);
  lua_pop(L, 2);
}

/* The registry keeps the bytes. */
static Room default_of(lua_State *L, StateKey key)
{
  Room room;

  vm_push_slot(L, SLOT_DEFAULTS);
  lua_rawgeti(L, -1, key.kind + 1);
  room.bytes = (uint8_t *)lua_tolstring(L, -1, &room.size);
  lua_pop(L, 2);
  return room;
}

/* ---- The tables in use ----------------------------------------------------------------------- */

/* SLOT_OPEN lists their keys, as strings, and maps each to its table. A hook that another has
 * caused, as a hit causes `hurt`, thus shares the tables of the first. */

/* Pushes that list, the key, and the table or nil. */
static bool look_up(lua_State *L, StateKey *key)
{
  Vm *vm = vm_of(L);

  key->rule = vm->call->rule;
  vm_push_slot(L, SLOT_OPEN);
  lua_pushlstring(L, (const char *)key, sizeof *key);
  lua_pushvalue(L, -1);
  if (lua_rawget(L, -3) != LUA_TNIL)
    return true;
  lua_pushvalue(L, -2);
  lua_rawseti(L, -4, ++vm->opened);
  return false;
}

int state_push(lua_State *L, StateKey key)
{
  int list = lua_gettop(L) + 1;
  Room room = key.kind == STATE_CONTACT ? find_room(vm_of(L)->call, key) : (Room){0};

  if (key.kind == STATE_CONTACT && !room.bytes)
    return luaL_error(L, "contact_state is for `contact`, `jostle` and `end`, in a plugin that "
                         "declares it, as in contact_state = {landed = false}");
  if (!look_up(L, &key)) {
    room = find_room(vm_of(L)->call, key);
    room = room.bytes && room.size > 0 && *room.bytes ? room : default_of(L, key);
    unpack(L, room.bytes, room.size);
    if (!lua_istable(L, -1))
      vm_stop(L, "its state is damaged");
    lua_pushvalue(L, list + 1);
    lua_pushvalue(L, -2);
    lua_rawset(L, list);
  }
  lua_replace(L, list);
  lua_settop(L, list);
  return 1;
}

StateKey state_saved_key(const CaromCall *call)
{
  const CaromSaved *saved = call->saved;

  if (saved->kind == CAROM_BLOCK_STATE && saved->key == 0)
    return (StateKey){call->self ? STATE_OBJECT : STATE_RULE, .holder = call->self};
  if (saved->kind == CAROM_BLOCK_STATE)
    return (StateKey){STATE_BLOCK, .holder = call->self, .key = saved->key};
  return (StateKey){saved->kind == CAROM_PAIR_STATE ? STATE_PAIR : STATE_CONTACT,
                    .holder = call->self, .key = call->other};
}

/* Every version of a script packs its tables in the same way, so the bytes need only be put back.
 */
void state_push_saved(lua_State *L)
{
  CaromCall *call = vm_of(L)->call;
  const CaromSaved *saved = call->saved;
  StateKey key = state_saved_key(call);
  void *place = saved->state;

  if (saved->kind == CAROM_PAIR_STATE)
    place = carom_pair_block(call, key.holder, key.key, (uint32_t)saved->size);
  else if (saved->kind == CAROM_BLOCK_STATE)
    place = carom_block(call, key.holder, key.key, (uint32_t)saved->size);
  if (!place || (key.kind == STATE_CONTACT && saved->size != SMALL_STATE_SIZE))
    vm_stop(L, "its state is damaged");
  else
    memcpy(place, saved->bytes, saved->size);
  state_push(L, key);
}

void state_replace(lua_State *L, StateKey key, int table)
{
  if (!lua_istable(L, table))
    luaL_error(L, "%s must be a table, not %s", titles[key.kind], luaL_typename(L, table));

  /* A copy, since the table may be frozen, or another object's. */
  pack(L, table, most_bytes(key), titles[key.kind]);
  look_up(L, &key);
  lua_pop(L, 1);
  unpack(L, vm_of(L)->packed->data, vm_of(L)->packed->len);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}

static void write_back(lua_State *L, StateKey key, int table)
{
  CaromCall *call = vm_of(L)->call;
  const GByteArray *packed = vm_of(L)->packed;
  Room start = default_of(L, key), room;

  pack(L, table, most_bytes(key), titles[key.kind]);

  /* What is as it started takes no memory. */
  size_t length = start.size == packed->len && memcmp(start.bytes, packed->data, start.size) == 0
                      ? 0
                      : packed->len;

  if (length == 0 && !is_small(key)) {
    carom_drop_block(call, key.holder, key.key);
    return;
  }
  room = length > 0 ? make_room(L, key, length) : find_room(call, key);
  if (room.bytes) {
    memcpy(room.bytes, packed->data, length);
    memset(room.bytes + length, 0, room.size - length);
  }
}

lua_Integer state_open(lua_State *L)
{
  Vm *vm = vm_of(L);

  /* An error left these behind. */
  if (vm->depth == 1 && vm->opened > 0) {
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_OPEN);
    vm->opened = 0;
  }
  return vm->opened;
}

void state_close(lua_State *L, lua_Integer mark)
{
  Vm *vm = vm_of(L);
  int list = lua_gettop(L) + 1;

  vm_push_slot(L, SLOT_OPEN);
  for (lua_Integer i = mark + 1; i <= vm->opened; i++) {
    StateKey key;

    lua_rawgeti(L, list, i);
    memcpy(&key, lua_tostring(L, -1), sizeof key);
    lua_pushvalue(L, -1);
    if (lua_rawget(L, list) == LUA_TTABLE)
      write_back(L, key, list + 2);
    lua_pop(L, 1);
    lua_pushnil(L);
    lua_rawset(L, list);
    lua_pushnil(L);
    lua_rawseti(L, list, i);
  }
  vm->opened = mark;
  lua_pop(L, 1);
}
