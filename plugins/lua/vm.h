/* One script's interpreter in one world: its budgets, and how its errors are told. */
#pragma once

#include "heap.h"
#include "script.h"

#include <lauxlib.h>
#include <limits.h>
#include <lua.h>
#include <time.h>

/* What the interpreter keeps in Lua's registry. */
enum {
  SLOT_PLUGIN = LUA_RIDX_LAST + 1, /* the table that the file returned */
  SLOT_HOOKS,                      /* its functions, by CaromHookKind */
  SLOT_CALLS,                      /* the host calls, by name */
  SLOT_MEMBERS,                    /* an object's fields and methods, by name */
  SLOT_TYPES,                      /* from a type's name to its number */
  SLOT_CONTENTS,                   /* from a frozen table to the one that holds its contents */
  SLOT_FACADES,                    /* and back */
  SLOT_UPVALUES,                   /* see freeze.c */
  SLOT_WITH,                       /* see with.c */
  SLOT_DEFAULTS,                   /* see state.c */
  SLOT_OPEN,                       /* likewise */
  SLOT_COUNT
};

typedef struct {
  int64_t steps, bytes;
  double
      seconds; /* of the thread's time, for instructions that are slow, such as on long strings */
} Budget;

typedef struct {
  lua_State *L;
  const Script *script;
  CaromCall *call; /* the innermost; NULL while the file loads */
  int depth;       /* of vm_run() */

  Budget budget, spent; /* of the outermost call */
  int64_t next_look;    /* the step at which to look at the clock again */
  time_t looked_at;
  double began;
  Heap heap;
  size_t collect_at;

  const char *excess;  /* the limit that an allocation passed, until an error can be raised */
  bool stopped;        /* the call is over, whatever catches its error */
  char *failure;       /* the first message since then */
  char place[128];     /* "FILE:LINE" */
  char told[PATH_MAX]; /* the same with its folder, for the host */
  int function_line, last_line; /* of the running hook, for errors with no line of their own */

  double exponent;    /* see library/numbers.c */
  int watched;        /* see freeze.c */
  lua_Integer opened; /* see state.c */
  GByteArray *packed;
} Vm;

/* An interpreter with empty globals; NULL if there is no memory for it. */
Vm *vm_new(const Script *script);
void vm_free(Vm *vm);

/* Runs a function, with `data` as a light userdata, on behalf of a call, which may be NULL. The
 * budget grows with `objects`. Returns NULL, or an error that lasts until the next run. */
const char *vm_run(Vm *vm, CaromCall *call, uint64_t objects, lua_CFunction function, void *data);

/* "FILE:LINE" of what is running. It lasts until the next such call. */
const char *vm_place(Vm *vm);

/* Raises an error that `pcall` cannot catch. It takes the formats of lua_pushfstring(). */
int vm_stop(lua_State *L, const char *format, ...);

/* Raises again the error that stopped the call, if one has. */
void vm_check(lua_State *L);

/* Counts work that C does on the script's behalf, and memory that the host will. */
void vm_spend(lua_State *L, int64_t steps);
void vm_spend_bytes(lua_State *L, size_t bytes);

/* Stops the call if a string of this length is more than may be made. */
void vm_check_length(lua_State *L, double length);

/* The order in which a table or a Lua function was made. */
uint64_t vm_serial(lua_State *L, int index);

/* Pushes "; did you mean 'KEY'?" for the nearest key of a table, or "". */
const char *vm_push_suggestion(lua_State *L, const char *word, int table);

static inline Vm *vm_of(lua_State *L)
{
  return *(Vm **)lua_getextraspace(L);
}

static inline int vm_push_slot(lua_State *L, int slot)
{
  return lua_rawgeti(L, LUA_REGISTRYINDEX, slot);
}
