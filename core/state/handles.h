/* The embedder's handles of dead objects, kept until a plugin passes them on. */
#pragma once

#include "state/state.h"

/* Keeps the handle that an object has now, if it has one. */
void handle_keep(State *state, Slot slot);

/* Gives the handle that was kept for `from`, or else the one that it has, to the object in `to`,
 * which may be NO_SLOT. `from` is left with none. */
void handle_pass(State *state, CaromId from, Slot to);

/* The entry for an object whose handle is kept, or NULL. */
KeptHandle *handle_find_kept(const State *state, CaromId id);
