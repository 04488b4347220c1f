#include "with.h"

#include "freeze.h"
#include "order.h"
#include "pack.h"
#include "params.h"

#include <string.h>

#define FORMULA "formula"

static const Script *script_of(lua_State *L)
{
  return vm_of(L)->script;
}

static const CaromParam *param_at(lua_State *L, guint place)
{
  return &g_array_index(script_of(L)->params, CaromParam, place);
}

/* ---- Values ---------------------------------------------------------------------------------- */

static size_t size_of(const CaromParam *param)
{
  static const size_t sizes[] = {
      [CAROM_PARAM_NUMBER] = sizeof(double),      [CAROM_PARAM_INTEGER] = sizeof(int64_t),
      [CAROM_PARAM_BOOL] = sizeof(bool),          [CAROM_PARAM_CHOICE] = sizeof(int32_t),
      [CAROM_PARAM_TEXT] = sizeof(const char *),  [CAROM_PARAM_POINT] = sizeof(CaromVec),
      [CAROM_PARAM_TYPE] = sizeof(CaromType),     [CAROM_PARAM_SELECTOR] = sizeof(void *),
      [CAROM_PARAM_AMOUNT] = sizeof(CaromAmount),
  };

  return sizes[param->kind];
}

/* A parameter's values, whatever its form, with keys only if it is a map. */
static CaromMap values_of(const CaromParam *param, const void *params)
{
  const ParamSlot *slot = (const ParamSlot *)((const char *)params + param->offset);

  if (param->form == CAROM_MANY)
    return (CaromMap){NULL, slot->list.items, slot->list.count};
  return param->form == CAROM_KEYED ? slot->map : (CaromMap){NULL, slot, 1};
}

static int push_choice(lua_State *L, const char *range, int32_t place)
{
  for (; place > 0; place--)
    range += strcspn(range, "|") + 1;
  lua_pushlstring(L, range, strcspn(range, "|"));
  return 1;
}

static int push_one(lua_State *L, const CaromParam *param, const void *value, CaromId id)
{
  switch ((CaromParamKind)param->kind) {
  case CAROM_PARAM_NUMBER:
    return push_number(L, *(const double *)value);
  case CAROM_PARAM_INTEGER:
    return push_count(L, *(const uint64_t *)value);
  case CAROM_PARAM_BOOL:
    return push_bool(L, *(const bool *)value);
  case CAROM_PARAM_CHOICE:
    return push_choice(L, param->range, *(const int32_t *)value);
  case CAROM_PARAM_TEXT:
    return push_text(L, *(const char *const *)value);
  case CAROM_PARAM_POINT:
    return push_point(L, *(const CaromVec *)value);
  case CAROM_PARAM_TYPE:
    return push_type(L, *(const CaromType *)value);
  case CAROM_PARAM_SELECTOR:
    return push_selector(L, *(const CaromSelector *const *)value);
  default:
    return push_number(L, carom_amount(vm_of(L)->call, id, *(const CaromAmount *)value));
  }
}

static int push_param(lua_State *L, const CaromParam *param, const void *params, CaromId id)
{
  CaromMap all = values_of(param, params);

  if (param->form == CAROM_ONE)
    return push_one(L, param, all.values, id);
  lua_newtable(L);
  for (uint64_t i = 0; i < all.count; i++) {
    vm_spend(L, 1);
    if (all.keys)
      push_text(L, all.keys[i]);
    else
      push_count(L, i + 1);
    push_one(L, param, (const char *)all.values + i * size_of(param), id);
    lua_rawset(L, -3);
  }
  return 1;
}

static bool holds_formula(const CaromParam *param, const void *params)
{
  CaromMap all = values_of(param, params);

  for (uint64_t i = 0; param->kind == CAROM_PARAM_AMOUNT && i < all.count; i++)
    if (((const CaromAmount *)all.values)[i].prop)
      return true;
  return false;
}

int with_push_amount(Args *args, CaromId id)
{
  if (lua_type(args->L, args->next) == LUA_TNUMBER)
    return push_number(args->L, arg_number(args));
  return push_param(args->L, params_arg(args), args->call->params, id);
}

/* ---- The table ------------------------------------------------------------------------------- */

/* What stands in the table for a parameter that holds a formula. */
typedef struct {
  const CaromParam *param;
  const void *params;
} Formula;

static ParamNotes *notes_of(lua_State *L, const void *params)
{
  return (ParamNotes *)((ParamSlot *)params + script_of(L)->params->len);
}

/* Says whether any is a formula. */
static bool push_given(lua_State *L, const void *params)
{
  bool has_formula = false;

  lua_newtable(L);
  for (guint i = 0; i < script_of(L)->params->len; i++) {
    const CaromParam *param = param_at(L, i);

    if (notes_of(L, params)->absent[i] && param->form == CAROM_ONE)
      continue;
    if (holds_formula(param, params)) {
      *(Formula *)lua_newuserdatauv(L, sizeof(Formula), 0) = (Formula){param, params};
      luaL_newmetatable(L, FORMULA);
      lua_setmetatable(L, -2);
      has_formula = true;
    } else {
      push_param(L, param, params, 0);
    }
    lua_setfield(L, -2, script_of(L)->param_keys->pdata[i]);
  }
  return has_formula;
}

/* The draft is a list of two tables: the values that were set, and the keys that became nil. */
enum { CHANGED = 1, REMOVED };

static void apply_draft(lua_State *L, const void *params)
{
  int table = lua_gettop(L), draft = table + 1;

  unpack(L, notes_of(L, params)->draft, sizeof notes_of(L, params)->draft);
  for (int part = CHANGED; lua_istable(L, draft) && part <= REMOVED; part++, lua_pop(L, 1)) {
    lua_rawgeti(L, draft, part);
    for (lua_pushnil(L); lua_next(L, draft + 1); lua_pop(L, 1)) {
      lua_pushvalue(L, -2);
      if (part == CHANGED)
        lua_pushvalue(L, -2);
      else
        lua_pushnil(L);
      lua_rawset(L, table);
    }
  }
  lua_settop(L, table);
}

/* The __index of a call's own table, whose upvalue is the rule's. */
static int work_out(lua_State *L)
{
  lua_settop(L, 2);
  lua_pushvalue(L, 2);
  lua_gettable(L, lua_upvalueindex(1));

  const Formula *formula = luaL_testudata(L, 3, FORMULA);

  if (formula) {
    lua_pushvalue(L, 2);
    push_param(L, formula->param, formula->params, vm_of(L)->call->self);
    lua_copy(L, -1, 3);
    lua_rawset(L, 1);
  }
  return 1;
}

static int work_out_all(lua_State *L)
{
  lua_Integer count = order_push_keys(L, lua_upvalueindex(1));
  int keys = lua_gettop(L);

  lua_pushcfunction(L, order_pairs);
  lua_newtable(L);
  for (lua_Integer i = 1; i <= count; i++) {
    lua_rawgeti(L, keys, i);
    lua_pushvalue(L, -1);
    lua_gettable(L, 1);
    lua_rawset(L, -3);
  }
  lua_call(L, 1, 3);
  return 3;
}

/* Pushes the rule's table, or if it has formulas, a list of the metatable for each call's. */
static void push_new(lua_State *L, const void *params)
{
  static const luaL_Reg metamethods[] = {{"__index", work_out},
                                         {"__pairs", work_out_all},
                                         {"__newindex", freeze_refuse_write},
                                         {NULL}};
  bool has_formula = push_given(L, params);

  apply_draft(L, params);
  freeze(L, -1);
  if (!has_formula)
    return;
  lua_createtable(L, 1, 0);
  lua_createtable(L, 0, 4);
  SET(L, "__metatable", bool, false);
  lua_rotate(L, -3, -1);
  luaL_setfuncs(L, metamethods, 1);
  lua_rawseti(L, -2, 1);
}

void with_push(lua_State *L, const void *params)
{
  int cache = lua_gettop(L) + 1, entry = cache + 1;

  vm_push_slot(L, SLOT_WITH);
  if (lua_rawgetp(L, cache, params) == LUA_TNIL) {
    luaL_checkstack(L, 16, NULL);
    lua_pop(L, 1);
    push_new(L, params);
    lua_pushvalue(L, entry);
    lua_rawsetp(L, cache, params);
  }
  if (lua_rawlen(L, entry) > 0) { /* a frozen table is empty */
    lua_newtable(L);
    lua_rawgeti(L, entry, 1);
    lua_setmetatable(L, -2);
  }
  lua_replace(L, cache);
  lua_settop(L, cache);
}

/* ---- In `configure` -------------------------------------------------------------------------- */

void with_note_absent(lua_State *L)
{
  CaromCall *call = vm_of(L)->call;

  for (guint i = 0; i < script_of(L)->params->len; i++)
    notes_of(L, call->draft)->absent[i] =
        !param_at(L, i)->fallback && !carom_given(call, param_at(L, i)->name);
}

void with_push_draft(lua_State *L)
{
  CaromCall *call = vm_of(L)->call;
  int given = lua_gettop(L) + 1;

  push_given(L, call->params);
  freeze(L, given);
  freeze_push_contents(L, given);
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, given + 1);)
    lua_setfield(L, given + 2, lua_tostring(L, -2));
  lua_remove(L, given);
}

/* Pushes a table of the entries of one table that another does not share. */
static void push_difference(lua_State *L, int table, int other, bool only_missing)
{
  int difference = lua_gettop(L) + 1, key = difference + 1, value = key + 1;

  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
    lua_pushvalue(L, key);
    if (lua_rawget(L, other) != LUA_TNIL && (only_missing || lua_rawequal(L, value, -1)))
      continue;
    lua_pushvalue(L, key);
    if (only_missing)
      lua_pushboolean(L, true);
    else
      lua_pushvalue(L, value);
    lua_rawset(L, difference);
  }
}

void with_take_draft(lua_State *L, int table)
{
  const GByteArray *packed = vm_of(L)->packed;
  ParamNotes *notes = notes_of(L, vm_of(L)->call->draft);

  lua_createtable(L, 2, 0);
  push_difference(L, table, table - 1, false);
  lua_rawseti(L, -2, CHANGED);
  push_difference(L, table - 1, table, true);
  lua_rawseti(L, -2, REMOVED);
  pack(L, -1, sizeof notes->draft, "what `configure` put in `with`");
  memcpy(notes->draft, packed->data, packed->len);
  lua_pop(L, 1);
}
