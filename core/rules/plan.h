/* Planning the broad phase, so that it looks at paired types alone, and in few searches. */
#pragma once

#include "rules/partners.h"

typedef ARRAY(CaromType) TypeList;

/* Types that are all paired with each other, or each with each of `second`, at one `within`. */
typedef struct {
  TypeList first, second; /* no second, for the first among themselves */
  uint32_t range;
  CaromSelector *selectors[2]; /* the two lists as sets; both the first, if there is no second */
} Search;

typedef ARRAY(Search) Searches;

Search search_copy(const Search *search);
void search_clear(Search *search);

/* Takes some types from one of its two sides. If that leaves none, it empties the other too. */
void search_remove(Search *search, bool second, const TypeList *types);

/* Appends searches that cover each pair of types that these rules pair exactly once. The rules are
 * all of one range, and there is at least one. */
void plan_searches(Searches *searches, const RuleList *rules, uint32_t type_count);
