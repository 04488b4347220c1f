/* Finding this tick's contacts: the broad phase for each search of the plan, then the exact test.
 */
#pragma once

#include "base/thread-pool.h"
#include "collide/surroundings.h"
#include "rules/rule-set.h"

typedef struct Finder Finder;

typedef struct {
  ThreadPool *pool;
  bool portable;
  uint64_t most; /* contacts */
} FindOptions;

Finder *finder_new(const RuleSet *rule_set, Nearby *nearby, SurroundingsCache *surroundings);
void finder_free(Finder *finder);

/* Fills `found` with the contacts from now to the end of the move, by a, b and range. Each has its
 * time and perhaps IS_HELD. The state's own list must be last tick's. False, with one of them in
 * `too_many`, if there are more than the most.
 */
bool find_contacts(Finder *finder, const FindOptions *options, Contacts *found, Contact *too_many);
