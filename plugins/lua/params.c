#include "params.h"

#include "order.h"

#include <math.h>
#include <string.h>

const char *const role_words[] = {
    "",         "makes-kind",  "needs-kind",   "makes-cause", "needs-cause",   "counter", "key",
    "own-prop", "others-prop", "spawned-type", "makes-prop",  "attached-type", "axis",    NULL};

static const char *const kind_words[] = {"",      "number", "integer",  "bool",   "choice", "text",
                                         "point", "type",   "selector", "amount", NULL};
static const char *const form_words[] = {"one", "list", "map", NULL};
static const char *const long_keys[] = {"default", "kind", "range",   "help",     "form", "role",
                                        "min",     "max",  "choices", "required", NULL};

/* Kinds that stand for a kind with a form or a role, as plugin.h's macros do, or by Lua's name. */
static const struct {
  const char *name;
  CaromParam param;
} other_kinds[] = {
    {"texts", {.kind = CAROM_PARAM_TEXT, .form = CAROM_MANY}},
    {"spawned", {.kind = CAROM_PARAM_TYPE, .role = CAROM_SPAWNED_TYPE}},
    {"boolean", {.kind = CAROM_PARAM_BOOL}},
    {"string", {.kind = CAROM_PARAM_TEXT}},
};

/* ---- Values as a file writes them ------------------------------------------------------------ */

static void push_yaml(lua_State *L, int index, int depth);

/* YAML refuses these, or takes them for the end of a line, unless they are escaped. */
static bool needs_escape(gunichar c)
{
  return g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 || c == 0xfffe || c == 0xffff;
}

static bool has_escapes(const char *text)
{
  for (const char *at = g_utf8_validate(text, -1, NULL) ? text : ""; *at; at = g_utf8_next_char(at))
    if (needs_escape(g_utf8_get_char(at)))
      return true;
  return false;
}

static void push_escaped(lua_State *L, const char *text)
{
  luaL_Buffer buffer;
  char escape[sizeof "\\u10ffff"];

  luaL_buffinit(L, &buffer);
  luaL_addchar(&buffer, '"');
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);

    if (needs_escape(c) || c == '"' || c == '\\')
      luaL_addlstring(&buffer, escape, (size_t)g_snprintf(escape, sizeof escape, "\\u%04x", c));
    else
      luaL_addlstring(&buffer, text, (size_t)(g_utf8_next_char(text) - text));
  }
  luaL_addchar(&buffer, '"');
  luaL_pushresult(&buffer);
}

static void push_quoted(lua_State *L, const char *text)
{
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

  if (g_ascii_isalpha(*text) && !text[strspn(text, plain)] && g_ascii_strcasecmp(text, "null") != 0)
    lua_pushstring(L, text);
  else if (has_escapes(text))
    push_escaped(L, text);
  else
    lua_pushfstring(L, "'%s'", luaL_gsub(L, text, "'", "''"));
}

/* Pushes the items of a table, or its keys and values, with a text between them. */
static void push_joined(lua_State *L, int table, const char *between, bool keyed, int depth)
{
  lua_Integer count = order_push_keys(L, table);
  int keys = lua_gettop(L), text = keys + 1;

  lua_pushliteral(L, "");
  for (lua_Integer i = 1; i <= count; i++) {
    lua_rawgeti(L, keys, i);
    lua_pushvalue(L, -1);
    lua_gettable(L, table);
    push_yaml(L, text + 1, depth);
    push_yaml(L, text + 2, depth);
    lua_pushfstring(L, "%s%s%s%s%s", lua_tostring(L, text), i > 1 ? between : "",
                    keyed ? lua_tostring(L, -2) : "", keyed ? ": " : "", lua_tostring(L, -1));
    lua_replace(L, text);
    lua_settop(L, text);
  }
  lua_remove(L, keys);
}

static bool has_field(lua_State *L, int table, const char *key)
{
  bool has = lua_getfield(L, table, key) != LUA_TNIL;

  lua_pop(L, 1);
  return has;
}

static bool is_list(lua_State *L, int index)
{
  return lua_istable(L, index) && luaL_len(L, index) > 0;
}

static bool is_named_point(lua_State *L, int table)
{
  bool is_pair = order_push_keys(L, table) == 2;

  lua_pop(L, 1);
  return is_pair && has_field(L, table, "x") && has_field(L, table, "y");
}

static void push_yaml(lua_State *L, int index, int depth)
{
  int top = lua_gettop(L), type = lua_type(L, index);
  char number[32];

  luaL_checkstack(L, 10, NULL);
  if (type == LUA_TNUMBER && !isnan(lua_tonumber(L, index))) {
    lua_pushstring(L, vm_of(L)->script->services->format_number(number, lua_tonumber(L, index)));
  } else if (type == LUA_TBOOLEAN) {
    lua_pushstring(L, lua_toboolean(L, index) ? "true" : "false");
  } else if (type == LUA_TSTRING) {
    push_quoted(L, check_text(L, index));
  } else if (type == LUA_TTABLE && depth < 2) {
    bool keyed = !is_list(L, index) && !is_named_point(L, index);

    push_joined(L, index, ", ", keyed, depth + 1);
    lua_pushfstring(L, keyed ? "{%s}" : "[%s]", lua_tostring(L, -1));
  } else {
    luaL_error(L, "a parameter's default or range cannot hold this %s", luaL_typename(L, index));
  }
  lua_copy(L, -1, top + 1);
  lua_settop(L, top + 1);
}

/* ---- One parameter --------------------------------------------------------------------------- */

static const char *keep(lua_State *L, Script *script)
{
  return g_string_chunk_insert_const(script->texts, lua_tostring(L, -1));
}

/* A number may be a formula, unless the script says otherwise. */
static void infer_kind(lua_State *L, int value, CaromParam *param)
{
  int type = lua_type(L, value);

  if (type == LUA_TTABLE && !is_named_point(L, value)) {
    bool is_pair = luaL_len(L, value) == 2;

    type = lua_geti(L, value, 1);
    param->kind = type == LUA_TNUMBER && is_pair ? CAROM_PARAM_POINT
                  : type == LUA_TNUMBER          ? CAROM_PARAM_NUMBER
                  : type == LUA_TTABLE           ? CAROM_PARAM_POINT
                                                 : CAROM_PARAM_TEXT;
    param->form = type == LUA_TNUMBER && is_pair ? CAROM_ONE : CAROM_MANY;
    return;
  }
  param->kind = type == LUA_TBOOLEAN  ? CAROM_PARAM_BOOL
                : type == LUA_TSTRING ? CAROM_PARAM_TEXT
                : type == LUA_TTABLE  ? CAROM_PARAM_POINT
                                      : CAROM_PARAM_AMOUNT;
}

static void read_kind(Args *field, CaromParam *param)
{
  for (size_t i = 0; i < G_N_ELEMENTS(other_kinds); i++)
    if (g_strcmp0(lua_tostring(field->L, field->next), other_kinds[i].name) == 0) {
      *param = other_kinds[i].param;
      return;
    }
  *param = (CaromParam){.kind = (uint32_t)arg_choice(field, kind_words)};
}

/* A range is not YAML, so its words are never quoted. */
static void push_choices(lua_State *L, int list)
{
  lua_pushliteral(L, "");
  for (lua_Integer i = 1; lua_geti(L, list, i) != LUA_TNIL; i++) {
    if (lua_type(L, -1) != LUA_TSTRING) {
      push_yaml(L, lua_gettop(L), 2);
      lua_remove(L, -2);
    }
    if (strchr(check_text(L, -1), '|'))
      luaL_error(L, "a choice cannot hold '|', as '%s' does", lua_tostring(L, -1));
    lua_pushstring(L, i > 1 ? "|" : "");
    lua_insert(L, -2);
    lua_concat(L, 3);
  }
  lua_pop(L, 1);
}

/* Pushes the range as C writes it, or nil. */
static void push_range(const Args *args, int table)
{
  lua_State *L = args->L;
  Args field;

  if (lua_getfield(L, table, "choices") == LUA_TTABLE) {
    push_choices(L, lua_gettop(L));
  } else if (lua_getfield(L, table, "range") == LUA_TTABLE) {
    push_joined(L, lua_gettop(L), "..", false, 1);
    lua_pushfstring(L, luaL_len(L, -2) == 1 ? "%s.." : "%s", lua_tostring(L, -1));
  } else if (!lua_isnil(L, -1)) {
    lua_pushstring(L, arg_text(args_field(&field, args, table, "range")));
  } else if (has_field(L, table, "min") || has_field(L, table, "max")) {
    for (const char *const *key = WORDS("min", "max"); *key; key++, lua_remove(L, -2)) {
      if (lua_getfield(L, table, *key) == LUA_TNIL)
        lua_pushliteral(L, "");
      else
        push_yaml(L, lua_gettop(L), 2);
    }
    lua_pushfstring(L, "%s..%s", lua_tostring(L, -2), lua_tostring(L, -1));
  }
}

static void read_long_form(lua_State *L, Script *script, int table, CaromParam *param)
{
  Args args = {L}, field;

  if (!args_skip(args_field(&field, &args, table, "kind")))
    read_kind(&field, param);
  if (!args_skip(args_field(&field, &args, table, "form")))
    param->form = (uint32_t)arg_choice(&field, form_words);
  if (!args_skip(args_field(&field, &args, table, "role")))
    param->role = (uint32_t)arg_choice(&field, role_words);
  if (!args_skip(args_field(&field, &args, table, "help")) && arg_text(&field))
    param->help = keep(L, script);
  push_range(&args, table);
  param->range = lua_isnil(L, -1) ? NULL : keep(L, script);
  if (param->range && (strchr(param->range, '|') || has_field(L, table, "choices")) &&
      !has_field(L, table, "kind"))
    param->kind = CAROM_PARAM_CHOICE;
  if (lua_getfield(L, table, "required") != LUA_TNIL && lua_toboolean(L, -1))
    param->fallback = CAROM_REQUIRED;
}

/* Whether a table is a declaration, and not just a default. If it is, its keys are checked. */
static bool is_long_form(lua_State *L, int table, const char *name)
{
  if (!lua_istable(L, table) || is_named_point(L, table))
    return false;

  lua_Integer count = order_push_keys(L, table);
  bool has_words = false;

  for (lua_Integer i = 1; i <= count; i++, lua_pop(L, 1)) {
    const char *key = lua_rawgeti(L, -1, i) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;

    if (key && words_find(long_keys, key) < 0)
      luaL_error(L, "parameter '%s' has the unknown key '%s'%s", name, key,
                 words_push_advice(L, long_keys, key));
    has_words |= key != NULL;
  }
  return has_words;
}

static CaromParam read_param(lua_State *L, Script *script, const char *name, int entry)
{
  CaromParam param = {0};
  bool is_long = is_long_form(L, entry, name);

  if (!is_long)
    lua_pushvalue(L, entry);
  else if (lua_getfield(L, entry, "default") == LUA_TNIL)
    lua_geti(L, entry, 1);

  int fallback = lua_gettop(L);

  infer_kind(L, fallback, &param);
  if (is_long)
    read_long_form(L, script, entry, &param);
  if (!lua_isnil(L, fallback) && !param.fallback) {
    push_yaml(L, fallback, 0);
    param.fallback = keep(L, script);
  }

  /* An empty table is a list or a map, whichever is wanted. */
  if (g_strcmp0(param.fallback, "{}") == 0 && param.form == CAROM_MANY)
    param.fallback = "[]";
  if (param.kind == CAROM_PARAM_AMOUNT && param.form != CAROM_KEYED && !param.role)
    param.role = CAROM_OWN_PROP;
  return param;
}

void params_declare(lua_State *L, Script *script)
{
  int table = lua_gettop(L), keys = table + 1;

  if (!lua_isnil(L, table) && !lua_istable(L, table))
    luaL_error(L, "'params' must be a table of defaults, such as {bite = 1}");

  lua_Integer count = lua_istable(L, table) ? order_push_keys(L, table) : 0;

  if (count > MAX_PARAMS)
    luaL_error(L, "it has over %d parameters", MAX_PARAMS);
  for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
    luaL_checkstack(L, 32, NULL);
    if (lua_rawgeti(L, keys, i) != LUA_TSTRING)
      luaL_error(L, "each of 'params' needs a name, as in {bite = 1}");
    check_text(L, -1);

    const char *name = keep(L, script);

    lua_gettable(L, table);

    CaromParam param = read_param(L, script, name, keys + 1);

    g_ptr_array_add(script->param_keys, (char *)name);
    luaL_gsub(L, name, "_", "-");
    lua_pushlstring(L, lua_tostring(L, -1), strlen(name) - g_str_has_suffix(name, "_"));
    param.name = keep(L, script);
    param.offset = script->params->len * sizeof(ParamSlot);
    g_array_append_val(script->params, param);
  }
  lua_settop(L, table - 1);
}

const CaromParam *params_arg(Args *args)
{
  const Script *script = vm_of(args->L)->script;

  return &g_array_index(script->params, CaromParam,
                        arg_choice(args, (const char *const *)script->param_keys->pdata));
}
