/* Telling a watcher of each chance that one rule had to act, and what came of it. */
#pragma once

#include "sim/world.h"

static inline bool attempt_is_watched(const CaromWorld *world, const Rule *rule)
{
  return G_UNLIKELY(world->rule_watch.rule == rule);
}

/* Only for the watched rule. */
void attempt_tell(CaromWorld *world, CaromAttempt attempt);

/* The same, with a call's hook and objects. */
void attempt_tell_of_call(const Call *call, CaromAttempt attempt);

/* Tells of a contact that another rule has refused, if it is one of the watched rule's. */
void attempt_tell_refusal(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                          uint32_t refuser);

/* As the move ends: tells of a side that has no objects, or else of a nearer miss than any yet. */
void attempt_look_for_misses(CaromWorld *world);
