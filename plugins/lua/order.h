/* A fixed order for a table's keys. Lua's own follows addresses, which differ from run to run. */
#pragma once

#include "vm.h"

/* Pushes a list of the keys of a table, which may be frozen, and returns how many there are:
 * numbers, then strings, booleans and objects, each ascending, then tables and functions by age. */
lua_Integer order_push_keys(lua_State *L, int table);

enum { ORDER_FEW = 8 };

/* The same for a table that is not frozen, with no list: it pushes the keys themselves, the first
 * on top. If there are more than a few it pushes none, and returns -1. */
int order_stack_keys(lua_State *L, int table);

/* `pairs`, `next` and `table.sort`. */
int order_pairs(lua_State *L);
int order_next(lua_State *L);
int order_sort(lua_State *L);
