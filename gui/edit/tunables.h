/* The numbers of a scenario that are no plugin's parameters, each described as if it were one. */
#pragma once

#include "run/run-state.h"

typedef struct {
  char *path;
  char *value;      /* as YAML, or NULL */
  CaromParam param; /* its name is the end of `path` */
} Tunable;

/* Each of these returns an array of Tunable, for g_array_unref(). */

/* The seed, the length of the run, and the world's own numbers. */
GArray *tunables_of_world(const RunState *state);

/* A rule's `within` and `chance`, and the numbers in its `if`. */
GArray *tunables_of_rule(const RunState *state, const CaromRuleInfo *rule);

/* What a type or an entry of `objects` says, and what else it could. */
GArray *tunables_of_type(const RunState *state, CaromType type);
GArray *tunables_of_entry(const RunState *state, uint64_t entry);

/* Each number under a key at the top, such as "script". */
GArray *tunables_of_section(const RunState *state, const char *section);
