/* Keeping a script from remembering anything from one call to the next.
 *
 * All that outlives the loading of the file is frozen. A frozen table is an empty facade, whose
 * metatable reads from a hidden table of contents and refuses writes. Lua has no such guard for
 * upvalues, so those that the text may assign to are compared after each call. */
#pragma once

#include "vm.h"

/* Freezes all that can be reached from a value. */
void freeze(lua_State *L, int index);

/* Pushes the table that holds a table's contents: itself, unless it is frozen. Says which. */
bool freeze_push_contents(lua_State *L, int index);

/* The __newindex of a frozen table. */
int freeze_refuse_write(lua_State *L);

/* Stops the call if an upvalue has changed. */
void freeze_check_upvalues(lua_State *L);

/* Undoes such changes, as after an error. It raises none. */
void freeze_restore_upvalues(lua_State *L);

/* The base library's functions that would see through a facade, or be fooled by one. */
extern const luaL_Reg freeze_functions[];
