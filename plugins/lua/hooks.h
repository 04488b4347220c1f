/* Calling a script's hooks. */
#pragma once

#include "vm.h"

/* Their names, by CaromHookKind. One that no script has is "". */
extern const char *const hook_words[];

/* Gives the script's descriptor a hook of this kind, if its file has one, or needs one. */
void hooks_connect(lua_State *L, Script *script, CaromHookKind kind);
