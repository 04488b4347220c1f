/* Planning the broad phase, so that it looks at paired types alone, and in few searches. */
#pragma once

#include "rules/rule-set.h"

/* Appends searches that cover each pair of types that these rules pair exactly once. The rules are
 * all of one range, and there is at least one. */
void plan_searches(Searches *searches, const RuleList *rules, uint32_t type_count);
