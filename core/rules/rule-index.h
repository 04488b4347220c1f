/* Rules filed by type, so that finding a type's does not mean trying them all. */
#pragma once

#include "rules/rule.h"

typedef ARRAY(uint16_t) RuleNumbers; /* rising */

/* Each rule is filed under the types of one selector; or if those are a good part of all there are,
 * once, under 0. */
typedef struct {
  RuleNumbers *by_type;
  uint32_t type_count;
} RuleIndex;

/* By their subjects. */
RuleIndex rule_index_of_subjects(const Rule *rules, size_t count, uint32_t type_count);

/* Those with two sides, each by the side that fewer others have. */
RuleIndex rule_index_of_pairs(const Rule *rules, size_t count, uint32_t type_count);

void rule_index_clear(RuleIndex *index);

typedef struct {
  struct {
    const uint16_t *next;
    size_t left;
  } lists[3];
} RuleCursor;

/* Goes through the rules that may be about either of two types, which may be the same. */
RuleCursor rule_index_find(const RuleIndex *index, CaromType one, CaromType other);

/* The next number, in order and each once; then 0. */
uint32_t rule_cursor_next(RuleCursor *cursor);
