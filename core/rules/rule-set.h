/* A scenario's rules, and all that follows from them alone. Fixed once closed. */
#pragma once

#include "rules/rule-index.h"
#include "rules/stages.h"

typedef struct {
  ARRAY(Rule) rules;        /* rule n is at n - 1 */
  ARRAY(double) ranges;     /* each distinct `within`, rising */
  ARRAY(uint32_t) behaving; /* the index of each rule with a `pulse` or a `tick` */
  MoveStages stages;
  ARRAY(uint32_t) openers; /* the index of the first rule of each plugin with `open` or `close` */
  Searches searches;       /* by range; they cover each paired pair of types exactly once */
  RuleIndex by_subject, by_pair;
  Partners *partners;   /* by type, from the rules that pair */
  uint32_t *type_class; /* for each type, a number shared by those that no rule tells apart */
  uint32_t class_count;
  uint32_t state_words; /* of all rules' rule_state */
  GHashTable *streams;  /* the keys given out, while rules are being added */
} RuleSet;

/* A rule set starts as all zeros. */
void rule_set_clear(RuleSet *rule_set);

/* Appends a copy of a rule, once the model's types are closed. */
void rule_set_add(RuleSet *rule_set, Model *model, const Rule *rule);

/* After the last rule is added and configured. */
void rule_set_close(RuleSet *rule_set, Model *model);
