/* The matrix: from a pair of types to the rules that run when they meet.
 *
 * Sixteen million pairs are possible, so a cell is worked out when its types first meet, and types
 * that no rule tells apart share theirs. A cell never changes once made. Each world has its own
 * matrix, so that none needs a lock. */
#pragma once

#include "rules/rule-set.h"

/* A rule, and where it keeps its state within a subject's. Offsets here are in words. */
typedef struct {
  const Rule *rule;
  uint32_t offset;
} SubjectRule;

/* What the rules have to do with one type. */
typedef struct {
  ARRAY(SubjectRule) as_subject; /* the rules that it is a subject of, in order */
  uint32_t hooks;                /* a bit for each hook that one of those has */
  uint32_t state_words;
  const CaromSelector *partners; /* the types that a rule pairs it with; NULL if there are none */
  double reach;                  /* the greatest `within` that pairs it; negative if none does */
} TypeRules;

/* One run of a rule on a pair. */
typedef struct {
  SubjectRule subject;     /* of the object that is `self` */
  bool swapped;            /* that is the second of the pair */
  uint32_t contact_offset; /* a gated rule has one word of the core's before the plugin's */
} PairRule;

typedef ARRAY(PairRule) PairRules;

/* A cell's rules of one `within`. */
typedef struct {
  uint32_t range;
  PairRules rules;
  uint32_t hooks;
  uint32_t state_words;
  bool is_for_all; /* one of them names no objects, and so is for every such pair */
} RangeRules;

typedef struct {
  PairRules admits;
  PairRules moving; /* those with a `move` hook */
  bool is_ungated;  /* nothing can keep one of those from a pair */
  ARRAY(RangeRules) ranges;
} Cell;

typedef struct Matrix Matrix;

/* It adds to `rules_tried` for each rule that it tries against types. */
Matrix *matrix_new(const RuleSet *rule_set, uint64_t *rules_tried);
void matrix_free(Matrix *matrix);

const TypeRules *matrix_type_rules(Matrix *matrix, CaromType type);

/* The cell of two objects' types, the lower id's first. */
const Cell *matrix_cell(Matrix *matrix, CaromType first, CaromType second);

/* A cell's rules of a range, or NULL. */
const RangeRules *cell_range(const Cell *cell, uint32_t range);

/* A rule's entry among a type's, or NULL if the type is not its subject. */
const SubjectRule *type_rules_find(const TypeRules *rules, const Rule *rule);
