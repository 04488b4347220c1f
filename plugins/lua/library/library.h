/* The part of Lua's standard library that a script gets. Whatever could run long is counted, and
 * whatever could differ from run to run is replaced. */
#pragma once

#include "vm.h"

/* Fills the globals. */
void library_open(lua_State *L);

/* Its parts. Each changes the stock library that is on top of the stack. */
void numbers_open(lua_State *L);
void tables_open(lua_State *L);
void patterns_open(lua_State *L);
