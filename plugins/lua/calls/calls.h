/* The host calls. A script has carom_NAME(call, ...) as carom.NAME(...), and can make those that
 * begin with an object as its methods. */
#pragma once

#include "values.h"

#include <math.h>

/* About what the host takes to keep one more object, name or the like. */
enum { HOST_RECORD_SIZE = 256 };

/* An entry in a list of calls. */
#define CALL(name)                                                                                 \
  {                                                                                                \
#name, call_##name                                                                             \
  }

/* The names of CAROM_SIDE_*, by bit. */
extern const char *const side_words[];

/* Pushes a number, or for NaN, which stands for a prop that is absent, the given argument. */
static inline int push_or_default(const Args *args, double number, int fallback)
{
  if (isnan(number))
    lua_pushvalue(args->L, fallback);
  else
    lua_pushnumber(args->L, number);
  return 1;
}

/* Makes the global `carom`, and gives objects their fields and methods. */
void calls_open(lua_State *L);

/* The calls, by the file that has them. */
extern const luaL_Reg world_calls[], object_calls[], change_calls[], query_calls[], move_calls[],
    hook_calls[];

/* A field of CaromField, by its name. */
CaromField arg_field(Args *args);

/* Gives objects their metatable. SLOT_CALLS must be filled. */
void objects_open(lua_State *L);

/* Pushes the motions as they are, and above them the list that `move` and `reroute` are given. */
void movers_push(lua_State *L);

/* Takes back the motions that were changed in that list. */
void movers_take(lua_State *L, int list);
