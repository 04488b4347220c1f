/* A rule's `with`, as a table.
 *
 * It is made once in each world, and frozen. A formula in it is worked out, for the hook's `self`,
 * when a call first reads it. */
#pragma once

#include "values.h"

/* Pushes the table for a rule's parameters. */
void with_push(lua_State *L, const void *params);

/* In `configure`: notes which parameters are to be nil. */
void with_note_absent(lua_State *L);

/* Pushes the rule's parameters, and above them a copy that `configure` may change. */
void with_push_draft(lua_State *L);

/* Keeps the changes that were made to that copy. */
void with_take_draft(lua_State *L, int table);

/* Pushes the value, for any object, of the parameter that the next argument names. */
int with_push_amount(Args *args, CaromId id);
