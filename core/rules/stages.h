/* Planning the calls of `move` hooks. */
#pragma once

#include "rules/plan.h"

/* One call: for a `for` rule, or for all of a plugin's `between` rules. */
typedef struct MoveStage {
  RuleList rules;
  const void **params; /* by the rule's number */
  CaromSelector *movers;
  CaromSelector *others;  /* that can be a mover's second side */
  CaromSelector *unmoved; /* those of them that are not movers */
  CaromSelector *paired;  /* the movers that can be paired with movers */
} MoveStage;

typedef ARRAY(MoveStage) MoveStages;

/* Fills `stages`, in the order in which they run, and points each rule to its own. */
void stages_plan(MoveStages *stages, Rule *rules, size_t rule_count, uint32_t type_count);

void stages_clear(MoveStages *stages);
