#include "vm.h"

#include <string.h>

enum {
  MIB = 1 << 20,
  STEPS = 20 * 1000 * 1000,
  BYTES = 64 * MIB,
  SECONDS = 5,
  STEPS_AN_OBJECT = 1000,
  BYTES_AN_OBJECT = 2048,
  LONGEST_STRING = MIB,
  STRIDE = 200, /* instructions between two counts */
};

#define NO_MEMORY "it used more memory than one call may"
#define TOO_LONG "it made a string of over 1 MiB, which is more memory than one may have"

/* ---- Errors ---------------------------------------------------------------------------------- */

const char *vm_place(Vm *vm)
{
  lua_Debug frame;
  int line = 0;

  for (int level = 0; line <= 0 && lua_getstack(vm->L, level, &frame); level++)
    line = lua_getinfo(vm->L, "l", &frame) ? frame.currentline : 0;
  line = line > 0 ? line : vm->function_line;
  g_snprintf(vm->place, sizeof vm->place, line > 0 ? "%s:%d" : "%s", vm->script->base, line);
  return vm->place;
}

int vm_stop(lua_State *L, const char *format, ...)
{
  Vm *vm = vm_of(L);
  va_list arguments;

  vm->stopped = true;
  va_start(arguments, format);
  const char *message = lua_pushvfstring(L, format, arguments);
  va_end(arguments);

  if (!vm->failure)
    vm->failure = g_strdup_printf("%s: %s", vm_place(vm), message);
  return lua_error(L);
}

void vm_check(lua_State *L)
{
  Vm *vm = vm_of(L);

  if (vm->stopped)
    vm_stop(L, "%s", vm->excess ? vm->excess : "the run has stopped");
}

const char *vm_push_suggestion(lua_State *L, const char *word, int table)
{
  enum { MOST = 256 };
  const char *keys[MOST];
  size_t count = 0;

  table = lua_absindex(L, table);
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    if (lua_type(L, -2) != LUA_TSTRING || count == MOST)
      continue;

    /* In order, so that the same one wins a tie on every run. */
    size_t at = count++;

    for (; at > 0 && strcmp(keys[at - 1], lua_tostring(L, -2)) > 0; at--)
      keys[at] = keys[at - 1];
    keys[at] = lua_tostring(L, -2);
  }

  const char *nearest =
      count < MOST ? vm_of(L)->script->services->nearest_word(word, keys, count) : NULL;

  return nearest && strcmp(nearest, word) != 0 ? lua_pushfstring(L, "; did you mean '%s'?", nearest)
                                               : lua_pushstring(L, "");
}

/* Advice on one of Lua's own messages, such as "attempt to call a nil value (method 'kil')". */
static const char *push_advice(lua_State *L, const char *message)
{
  static const char *const missing[] = {"io",        "os",   "debug",          "package",
                                        "require",   "load", "loadfile",       "dofile",
                                        "coroutine", "dump", "collectgarbage", NULL};
  const char *about = strstr(message, "a nil value (");
  const char *start = about ? strchr(about, '\'') : NULL;
  const char *end = start ? strchr(start + 1, '\'') : NULL;

  if (!end)
    return "";

  const char *name = lua_pushlstring(L, start + 1, end - start - 1);

  if (g_strv_contains(missing, name))
    return lua_pushfstring(L, "; a plugin runs in a sandbox, which has no '%s'", name);
  if (!strstr(about, "(method") && !strstr(about, "(field"))
    return "";
  vm_push_slot(L, strstr(message, "attempt to call") ? SLOT_CALLS : SLOT_MEMBERS);
  return vm_push_suggestion(L, name, -1);
}

static int describe_error(lua_State *L)
{
  Vm *vm = vm_of(L);
  const char *message = lua_isstring(L, 1) ? lua_tostring(L, 1) : "it raised an error with no text";

  if (vm->stopped)
    return 1;
  if (!g_str_has_prefix(message, vm->script->base))
    message = lua_pushfstring(L, "%s: %s", vm_place(vm), message);
  lua_pushfstring(L, "%s%s", message, push_advice(L, message));
  return 1;
}

/* ---- Time ------------------------------------------------------------------------------------ */

static bool is_out_of_time(Vm *vm)
{
  struct timespec used;
  time_t now = time(NULL);

  /* Reading the thread's clock is a system call, so it waits for the wall's to move. */
  if (now == vm->looked_at)
    return false;
  vm->looked_at = now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);

  double seconds = (double)used.tv_sec + (double)used.tv_nsec * 1e-9;

  if (vm->began < 0)
    vm->began = seconds;
  return seconds - vm->began > vm->budget.seconds;
}

void vm_spend(lua_State *L, int64_t steps)
{
  Vm *vm = vm_of(L);

  vm_check(L);
  if (steps > vm->budget.steps - vm->spent.steps)
    vm_stop(L, "it ran past its budget of %I instructions for one call; is a loop endless?",
            (lua_Integer)vm->budget.steps);
  vm->spent.steps += steps;
  if (vm->spent.steps < vm->next_look)
    return;
  vm->next_look = vm->spent.steps + STRIDE;
  if (is_out_of_time(vm))
    vm_stop(L, "its instructions ran past their budget of %d seconds for one call",
            (int)vm->budget.seconds);
}

static void count_instructions(lua_State *L, G_GNUC_UNUSED lua_Debug *event)
{
  vm_spend(L, STRIDE);
}

/* ---- Memory ---------------------------------------------------------------------------------- */

/* An allocator may neither raise an error nor look at the stack, so the next instruction does. */
static void note_excess(Vm *vm, const char *excess)
{
  if (!vm->stopped)
    vm->excess = excess;
  vm->stopped = true;
  lua_sethook(vm->L, count_instructions, LUA_MASKCOUNT, 1);
}

/* What is freed is not credited, so the budget does not depend on when garbage is collected. */
static bool may_allocate(Vm *vm, size_t more, bool is_string)
{
  enum { STRING_OVERHEAD = 25 }; /* Lua's header, and the zero at the end */

  if (vm->depth == 0)
    return true;
  if (is_string && more > LONGEST_STRING + STRING_OVERHEAD)
    note_excess(vm, TOO_LONG);
  if (more > (size_t)(2 * vm->budget.bytes - vm->spent.bytes)) {
    note_excess(vm, NO_MEMORY);
    return false;
  }
  vm->spent.bytes += (int64_t)more;
  if (vm->spent.bytes > vm->budget.bytes)
    note_excess(vm, NO_MEMORY);
  return true;
}

static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
  Vm *vm = data;
  size_t had = block ? old_size : 0; /* for a new block, Lua passes the kind of object instead */

  if (size > had && !may_allocate(vm, size - had, !block && old_size == LUA_TSTRING))
    return NULL;
  return heap_resize(&vm->heap, block, had, size);
}

uint64_t vm_serial(lua_State *L, int index)
{
  return heap_serial(lua_topointer(L, index));
}

void vm_spend_bytes(lua_State *L, size_t bytes)
{
  may_allocate(vm_of(L), bytes, false);
  vm_check(L);
}

void vm_check_length(lua_State *L, double length)
{
  if (length > LONGEST_STRING)
    vm_stop(L, TOO_LONG);
}

/* Only between calls, so that no weak table can tell when. */
static void collect_garbage(Vm *vm)
{
  if (vm->heap.in_use < vm->collect_at)
    return;
  lua_gc(vm->L, LUA_GCCOLLECT);
  vm->collect_at = 2 * vm->heap.in_use + MIB / 4;
}

/* ---- Running --------------------------------------------------------------------------------- */

Vm *vm_new(const Script *script)
{
  Vm *vm = g_new0(Vm, 1);

  vm->script = script;
  vm->L = lua_newstate(allocate, vm);
  if (!vm->L) {
    heap_clear(&vm->heap);
    g_free(vm);
    return NULL;
  }
  vm->packed = g_byte_array_new();
  *(Vm **)lua_getextraspace(vm->L) = vm;
  lua_gc(vm->L, LUA_GCSTOP);
  return vm;
}

void vm_free(Vm *vm)
{
  if (!vm)
    return;
  lua_close(vm->L);
  heap_clear(&vm->heap);
  g_byte_array_unref(vm->packed);
  g_free(vm->failure);
  g_free(vm);
}

static void renew_budget(Vm *vm, uint64_t objects)
{
  int64_t steps = STEPS + STEPS_AN_OBJECT * (int64_t)objects;

  vm->budget =
      (Budget){steps, BYTES + BYTES_AN_OBJECT * (int64_t)objects, SECONDS * (double)steps / STEPS};
  vm->spent = (Budget){0};
  vm->next_look = STRIDE;
  vm->began = -1;
  vm->function_line = vm->last_line = 0;
  vm->stopped = false;
  vm->excess = NULL;
  g_clear_pointer(&vm->failure, g_free);
  lua_sethook(vm->L, count_instructions, LUA_MASKCOUNT, STRIDE);
}

/* The script is told only its base name, and the reader needs its folder too. */
static void keep_failure(Vm *vm, const char *raised)
{
  enum { LONGEST = 2000 };
  const Script *script = vm->script;
  g_autofree char *message = g_steal_pointer(&vm->failure);

  if (!message && raised && !vm->excess && g_str_has_prefix(raised, script->base))
    message = g_strdup(raised);
  if (!message)
    message = g_strdup_printf("%s: %s", vm_place(vm),
                              vm->excess ? vm->excess
                              : raised   ? raised
                                         : "the run has stopped");
  vm->stopped = true;
  vm->failure = vm->depth > 0 ? g_steal_pointer(&message)
                              : g_strdup_printf("%s%.*s", script->path, LONGEST,
                                                message + strlen(script->base));
}

const char *vm_run(Vm *vm, CaromCall *call, uint64_t objects, lua_CFunction function, void *data)
{
  lua_State *L = vm->L;
  CaromCall *outer = vm->call;
  int top = lua_gettop(L), function_line = vm->function_line, last_line = vm->last_line;

  if (!lua_checkstack(L, 3))
    return "its calls are nested too deep";

  locale_t locale = uselocale(vm->script->locale);

  if (vm->depth == 0)
    renew_budget(vm, objects);
  vm->depth++;
  vm->call = call;
  lua_pushcfunction(L, describe_error);
  lua_pushcfunction(L, function);
  lua_pushlightuserdata(L, data);

  bool raised = lua_pcall(L, 1, 0, top + 1) != LUA_OK;

  vm->depth--;
  if (raised || vm->stopped)
    keep_failure(vm, raised && lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL);
  lua_settop(L, top);
  vm->call = outer;
  if (vm->depth > 0) {
    vm->function_line = function_line;
    vm->last_line = last_line;
  } else {
    collect_garbage(vm);
  }
  uselocale(locale);
  return vm->stopped ? vm->failure : NULL;
}
