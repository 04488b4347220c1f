/* Whom rules pair each type with. */
#pragma once

#include "rules/rule.h"

typedef ARRAY(const Rule *) RuleList;

typedef struct {
  CaromSelector *types; /* NULL if no rule pairs it */
  double reach;         /* the greatest `within` that does; negative if none */
} Partners;

/* For each type, from 0, by some rules that have two sides. */
Partners *partners_find(const RuleList *rules, uint32_t type_count);

/* NULL is harmless. */
void partners_free(Partners *partners, uint32_t type_count);
