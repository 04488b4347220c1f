/* Loading a script: once to learn what it declares, and then once for each world. */
#include "script.h"

#include "calls/calls.h"
#include "freeze.h"
#include "hooks.h"
#include "library/library.h"
#include "order.h"
#include "params.h"
#include "state.h"

#include <string.h>

static const char *const plugin_keys[] = {
    "state", "rule_state", "contact_state", "name",          "help",
    "form",  "params",     "move_order",    "state_version", NULL};

/* ---- Running the file ------------------------------------------------------------------------ */

static int push_raw(lua_State *L, int table, const char *key)
{
  lua_pushstring(L, key);
  return lua_rawget(L, table);
}

static void take_hooks(lua_State *L, int plugin)
{
  int hooks = lua_gettop(L) + 1;

  vm_push_slot(L, SLOT_HOOKS);
  for (int kind = 0; hook_words[kind]; kind++, lua_settop(L, hooks)) {
    int type = push_raw(L, plugin, hook_words[kind]);

    /* `end` is a keyword. */
    if (type == LUA_TNIL && kind == CAROM_HOOK_END)
      type = push_raw(L, plugin, "end_");
    if (type != LUA_TNIL && type != LUA_TFUNCTION)
      luaL_error(L, "the hook '%s' must be a function", hook_words[kind]);
    lua_rawseti(L, hooks, kind + 1);
  }
  lua_pop(L, 1);
}

/* Lua shows a character that it does not know by its first byte, as in '<\195>'. */
static void compile(lua_State *L, const Script *script)
{
  const Source *source = &script->source;
  const char *name = lua_pushfstring(L, "=%s", script->base);

  if (luaL_loadbufferx(L, source->text->str, source->text->len, name, "t")) {
    char code[sizeof "U+FFFFFFFF"];

    if (!g_unichar_validate(source->stray) || !source->stray ||
        !strstr(lua_tostring(L, -1), "near '<\\"))
      lua_error(L);
    g_snprintf(code, sizeof code, "U+%04X", source->stray);
    luaL_error(L, "%s, which is '%U' (%s); outside strings and comments, Lua takes only ASCII",
               lua_tostring(L, -1), (long)source->stray, code);
  }
  if (source->loose_accent_line)
    luaL_error(L,
               "%s:%d: this string has an accent as a character of its own, so it would not equal "
               "a name as it is typed; type it again, or write the accent as in \\u{301}",
               script->base, source->loose_accent_line);
}

static int run_file(lua_State *L)
{
  for (int slot = SLOT_PLUGIN; slot < SLOT_COUNT; slot++) {
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, slot);
  }
  lua_pushboolean(L, false);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_TYPES); /* until there is a host to ask */
  library_open(L);
  calls_open(L);
  lua_settop(L, 0);
  lua_getglobal(L, "string"); /* which every string leads to, even if the global is changed */
  lua_pushglobaltable(L);
  compile(L, vm_of(L)->script);
  lua_call(L, 0, 1);
  if (!lua_istable(L, -1))
    return luaL_error(L, "it must return a table of its hooks, as in "
                         "return {contact = function(self, other, with) ... end}");

  int plugin = lua_gettop(L);

  take_hooks(L, plugin);
  for (int kind = STATE_OBJECT; kind <= STATE_PAIR; kind++) {
    if (kind < DECLARED_STATES)
      push_raw(L, plugin, plugin_keys[kind]);
    else
      lua_pushnil(L);
    state_declare(L, (StateKind)kind);
  }

  for (int i = 1; i <= plugin; i++)
    freeze(L, i);
  lua_pushvalue(L, plugin);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_PLUGIN);
  return 0;
}

static void open_world(CaromCall *call)
{
  Vm *vm = vm_new(call->user_data);
  const char *failure = vm ? vm_run(vm, NULL, 0, run_file, NULL) : "there is no memory for Lua";

  if (failure) {
    carom_fail(call, failure);
    vm_free(vm);
  } else {
    call->instance = vm;
  }
}

static void close_world(CaromCall *call)
{
  vm_free(call->instance);
}

/* ---- The descriptor -------------------------------------------------------------------------- */

/* A misspelt hook would never run. A script's own helpers may begin with _. */
static void check_keys(lua_State *L, int plugin)
{
  const InterpreterServices *services = vm_of(L)->script->services;
  lua_Integer count = order_push_keys(L, plugin);

  for (lua_Integer i = 1; i <= count; i++, lua_pop(L, 1)) {
    const char *key = lua_rawgeti(L, -1, i) == LUA_TSTRING ? lua_tostring(L, -1) : "";

    if (*key == '_' || g_strv_contains(plugin_keys, key) || words_find(hook_words, key) >= 0 ||
        g_str_equal(key, "end_"))
      continue;
    if (g_str_equal(key, "open") || g_str_equal(key, "close"))
      luaL_error(L, "a script has no '%s': its file is run anew for each world", key);

    bool is_setting =
        services->nearest_word(key, plugin_keys, g_strv_length((char **)plugin_keys)) != NULL;

    luaL_error(L, "its table has the unknown key '%s'%s", key,
               words_push_advice(L, is_setting ? plugin_keys : hook_words, key));
  }
  lua_pop(L, 1);
}

static uint32_t read_forms(lua_State *L, int plugin, const CaromPlugin *descriptor)
{
  const char *const *words = WORDS("for", "between", "mutual", "directed");
  static const uint32_t forms[] = {CAROM_FOR, CAROM_DIRECTED, CAROM_MUTUAL, CAROM_DIRECTED};
  Args args = {L}, field;
  uint32_t all = 0;

  if (args_skip(args_field(&field, &args, plugin, "form")))
    return descriptor->admit || descriptor->contact || descriptor->jostle || descriptor->end
               ? CAROM_DIRECTED
               : CAROM_FOR;
  if (!lua_istable(L, -1))
    all = forms[arg_choice(&field, words)];
  for (int list = lua_gettop(L), i = 1; lua_istable(L, list) && i <= 2; i++)
    if (!args_skip(args_item(&field, &args, list, i, "form")))
      all |= forms[arg_choice(&field, words)];
  if (!(all & ~CAROM_FOR) &&
      (descriptor->admit || descriptor->contact || descriptor->jostle || descriptor->end))
    luaL_error(L,
               "its hooks for contacts could never run; make its form \"between\" or \"mutual\"");
  return all;
}

static int describe(lua_State *L)
{
  enum { PLUGIN = 2 };
  Script *script = lua_touserdata(L, 1);
  CaromPlugin *descriptor = &script->descriptor;
  Args args = {L}, field;

  vm_push_slot(L, SLOT_PLUGIN);
  check_keys(L, PLUGIN);
  for (int kind = 0; hook_words[kind]; kind++)
    hooks_connect(L, script, (CaromHookKind)kind);
  descriptor->forms = read_forms(L, PLUGIN, descriptor);
  if (!args_skip(args_field(&field, &args, PLUGIN, "help")))
    descriptor->help = g_string_chunk_insert(script->texts, arg_text(&field));
  if (!args_skip(args_field(&field, &args, PLUGIN, "move_order"))) {
    double order = arg_number(&field);

    descriptor->move_order = (int64_t)CLAMP(order, -1e15, 1e15);
  }
  if (!args_skip(args_field(&field, &args, PLUGIN, "state_version"))) {
    double version = arg_number(&field);

    if (version < 0 || version > UINT32_MAX || version != (uint32_t)version)
      luaL_error(L, "its state_version must be a whole number, such as 2");
    descriptor->state_version = (uint64_t)version;
  }
  if (!args_skip(args_field(&field, &args, PLUGIN, "contact_state")))
    descriptor->contact_size = SMALL_STATE_SIZE;
  lua_getfield(L, PLUGIN, "params");
  params_declare(L, script);
  g_ptr_array_add(script->param_keys, NULL);
  descriptor->params = (const CaromParam *)script->params->data;
  descriptor->param_count = script->params->len;
  descriptor->params_size = sizeof(ParamSlot) * script->params->len + sizeof(ParamNotes);
  return 0;
}

/* ---- The module ------------------------------------------------------------------------------ */

static void script_free(Script *script)
{
  source_clear(&script->source);
  g_string_chunk_free(script->texts);
  g_array_unref(script->params);
  g_ptr_array_unref(script->param_keys);
  freelocale(script->locale);
  g_free(script);
}

static Script *script_new(const InterpreterServices *services, const char *name, const char *path)
{
  Script *script = g_new(Script, 1);
  GStringChunk *texts = g_string_chunk_new(1024);
  const char *slash = strrchr(path, G_DIR_SEPARATOR);

  *script = (Script){
      .services = services,
      .descriptor = {CAROM_PLUGIN_HEAD, .name = g_string_chunk_insert(texts, name),
                     .open = open_world, .close = close_world},
      .texts = texts,
      .path = g_string_chunk_insert(texts, path),
      .base = g_string_chunk_insert(texts, slash ? slash + 1 : path),
      .params = g_array_new(FALSE, FALSE, sizeof(CaromParam)),
      .param_keys = g_ptr_array_new(),
      .locale = newlocale(LC_ALL_MASK, "C", NULL),
  };
  return script;
}

static Script *script_load(const InterpreterServices *services, const char *name, const char *path,
                           const char *text, size_t length, char **error)
{
  Script *script = script_new(services, name, path);

  source_init(&script->source, text, length);

  Vm *vm = vm_new(script);
  const char *failure = vm ? vm_run(vm, NULL, 0, run_file, NULL) : "there is no memory for Lua";

  if (!failure)
    failure = vm_run(vm, NULL, 0, describe, script);
  *error = g_strdup(failure);
  vm_free(vm);
  if (*error)
    g_clear_pointer(&script, script_free);
  return script;
}

static const CaromPlugin *script_describe(const Script *script)
{
  return &script->descriptor;
}

CAROM_EXPORT extern const Interpreter carom_interpreter_1;
const Interpreter carom_interpreter_1 = {script_load, script_describe, script_free};
