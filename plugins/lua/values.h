/* Carom's values as a script has them.
 *
 * An object is a light userdata that holds its id, so it costs nothing to make, and can be a key.
 * Types, teams and names are strings, and points are tables. What C has as 0 or NULL is nil. */
#pragma once

#include "vm.h"

/* The arguments of a host call, which are read in turn. */
typedef struct {
  lua_State *L;
  CaromCall *call;
  int next;
  const char *key; /* if what is read is a table's field, and no argument */
  int count;       /* the place of the last */
} Args;

/* Either begins a host call. That is an error while the file loads. */
CaromCall *call_of(lua_State *L);
Args args_of(lua_State *L);

/* Whether the next is left out or nil, and if so passes it. */
bool args_skip(Args *args);

/* Each raises an error for what is not of its kind. */
double arg_number(Args *args);  /* not NaN */
double arg_setting(Args *args); /* a number, or a boolean as 0 or 1 */
const char *arg_text(Args *args);
CaromName arg_name(Args *args); /* or nil */
CaromId arg_object(Args *args); /* or nil */
CaromId arg_self(Args *args);   /* not nil */
CaromType arg_type(Args *args); /* a name */
CaromVec arg_point(Args *args); /* {x = X, y = Y}, {X, Y}, two numbers, or an object's centre */
CaromOrigin arg_origin(Args *args);
const CaromSelector *arg_selector(Args *args); /* a parameter, a type's or tag's name, or nil */

/* The place of a word in a NULL-terminated list, where - and _ are alike. */
int arg_choice(Args *args, const char *const *words);

/* The reader of a table's field as an argument. The value stays on the stack. */
Args *args_field(Args *field, const Args *args, int table, const char *key);

/* The same for an item of a list, which `name` stands for in errors. */
Args *args_item(Args *item, const Args *args, int list, lua_Integer place, const char *name);

/* A string that the host may keep: UTF-8, with no NUL. */
const char *check_text(lua_State *L, int index);

/* Each pushes one value, and returns 1. */
int push_number(lua_State *L, double number);
int push_count(lua_State *L, uint64_t count);
int push_bool(lua_State *L, bool truth);
int push_text(lua_State *L, const char *text);
int push_name(lua_State *L, CaromName name);
int push_type(lua_State *L, CaromType type);
int push_point(lua_State *L, CaromVec point);
int push_origin(lua_State *L, CaromOrigin origin);
int push_selector(lua_State *L, const CaromSelector *selector);

/* Pushes a table that has true for the word of each bit that is set. */
int push_bits(lua_State *L, uint32_t bits, const char *const *words);

/* Sets a field of the table on top of the stack, as in SET(L, "at", point, leg.at). */
#define SET(L, key, kind, value) (push_##kind(L, value), lua_setfield(L, -2, key))

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline int push_object(lua_State *L, CaromId id)
{
  if (id)
    lua_pushlightuserdata(L, (void *)(uintptr_t)id);
  else
    lua_pushnil(L);
  return 1;
}

static inline CaromId to_object(lua_State *L, int index)
{
  return lua_islightuserdata(L, index) ? (uintptr_t)lua_touserdata(L, index) : 0;
}

/* The place of a word in such a list, or -1. */
int words_find(const char *const *words, const char *word);

/* Pushes what to add to an error about a word that is not in a list. */
const char *words_push_advice(lua_State *L, const char *const *words, const char *word);
