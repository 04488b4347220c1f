/* A script's `params`, as a descriptor declares them. */
#pragma once

#include "values.h"

/* The names of CaromRole. */
extern const char *const role_words[];

/* Fills the script's parameters from the table, or nil, on top of the stack, and pops it. */
void params_declare(lua_State *L, Script *script);

/* The parameter that the next argument names. */
const CaromParam *params_arg(Args *args);
