/* Testing a rule's `if`, and working out its `chance`. */
#pragma once

#include "sim/world.h"

/* One of the two that a condition is about. It may be gone, or nobody at all. */
typedef struct {
  Slot slot;
  CaromId id, owner;
  CaromName team;
} Participant;

Participant participant_of(const CaromWorld *world, Slot slot);

/* The source of a hit. */
Participant participant_behind(const CaromWorld *world, const CaromOrigin *origin);

/* The first of a rule's conditions that does not hold, or NULL. */
const Condition *condition_failing(CaromWorld *world, const Rule *rule, Participant first,
                                   Participant second);

/* The same, before a hook that it would keep from running, which a watcher of the rule is told. */
const Condition *condition_bars(CaromWorld *world, const Rule *rule, CaromHookKind hook,
                                Participant first, Participant second);

/* The sides of the second at which all would hold, were the first to touch it there. */
uint32_t condition_open_sides(CaromWorld *world, const Rule *rule, Participant first,
                              Participant second);

/* The rule's `chance` for two objects, of which the second may be NO_SLOT. */
double condition_chance(CaromWorld *world, const Rule *rule, Slot first, Slot second);
