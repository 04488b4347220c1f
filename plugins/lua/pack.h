/* Plain data as bytes: the same bytes for equal values, on any machine.
 *
 * A value is a tag byte and then: for an integer, a float or an object, 8 bytes; for a string, a
 * length of 4 bytes and the text; for a table, keys and values in the order of `pairs`, and then a
 * 0. Numbers are little-endian. Saves hold these bytes, so the tags must keep their meanings. */
#pragma once

#include "vm.h"

/* Packs a value into the interpreter's `packed`. It is an error if the value is not plain data, or
 * takes over `room` bytes. `what` names it for the message. */
void pack(lua_State *L, int index, size_t room, const char *what);

/* Pushes the value that the bytes begin with: nil if they are zeros. It is an error if they are
 * damaged. */
void unpack(lua_State *L, const void *bytes, size_t size);
