/* Working out formulas in a world. */
#pragma once

#include "formula/formula.h"
#include "sim/world.h"

/* Whom a formula is about. Either slot may be NO_SLOT. */
typedef struct {
  const Rule *rule; /* NULL for one about the world alone */
  Slot self, other;
  uint64_t *random; /* the stream to draw from */
} Scope;

/* A formula's result, within its range. If it comes to no number, this stops the run, and gives
 * what 0 would. */
double compute(CaromWorld *world, const Formula *formula, const Scope *scope);

/* The same for one that is about the world alone. Its random numbers follow from the seed, the
 * tick and its text, so it changes nothing. */
double compute_for_world(CaromWorld *world, const Formula *formula);

/* The same, but it never stops the run and tells no watcher. The result may be NaN or infinite. */
double compute_unchecked(CaromWorld *world, const Formula *formula);

/* Says that all of the store's edits since it had `before` changed only this prop, or with 0 only
 * velocities, so that sums which read neither still stand. Only if the world has `formulas`. */
void compute_note_edits(CaromWorld *world, uint64_t before, CaromName prop);

/* The same for `health` and `max-health`, in any world. No formula may be worked out in between. */
void compute_note_health(CaromWorld *world, uint64_t before);

/* The scope of a rule's formulas, with its own random stream. */
static inline Scope compute_scope(CaromWorld *world, const Rule *rule, Slot self, Slot other)
{
  return (Scope){rule, self, other, &world->state.rules.items[rule->info.number - 1].random};
}
