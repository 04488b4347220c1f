/* The objects that a selector holds, by type or by name. NULL holds all. */
#pragma once

#include "state/extra.h"

/* Whether it holds an object, living or not. */
static inline bool select_has(const State *state, const CaromSelector *among, Slot slot)
{
  const CaromType type = state->store.type[slot];

  return !among || selector_has(among, type) ||
         (among->name_count > 0 && selector_holds(among, type, extra_of(state, slot)->name));
}

/* The living object that it holds by one of its names and not by type; or NO_SLOT. */
Slot select_named(const State *state, const CaromSelector *among, uint32_t index);

/* Fills `slots` with the living, in id order. */
void select_all(State *state, const CaromSelector *among, Slots *slots);

/* How many those are. */
size_t select_count(const State *state, const CaromSelector *among);

#define SELECT_FOREACH_NAMED(slot, state, among)                                                   \
  for (Slot slot, slot##_index = 0; (among) && slot##_index < (among)->name_count; slot##_index++) \
    if (((slot) = select_named(state, among, slot##_index)) != NO_SLOT)
