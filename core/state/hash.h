/* The state hash. */
#pragma once

#include "rules/matrix.h"
#include "state/state.h"

/* Covers all that can affect a later tick. It follows what the state means, not how it lies in
 * memory: objects by id, names by their text, shapes by their outlines, and nothing that has been
 * removed. The matrix says how much state the rules keep for each object and contact. */
uint64_t state_hash(const State *state, Matrix *matrix);
