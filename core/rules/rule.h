/* A rule: a plugin, its parameters, and whom it applies to. */
#pragma once

#include "formula/formula.h"

#include <carom/registry.h>

enum { MAX_RULES = 65535, HOOK_COUNT = CAROM_HOOK_RESUME + 1 };

/* Under `between` a condition's first and second are the two sides. Under `for` they are the
 * subject and the source of the hit, if there is one. */
typedef enum {
  IF_TEAMMATES, /* both are in one team */
  IF_OWNER,     /* either owns the other */
  IF_PROP,      /* the prop `name` of one is in `range`; one that it lacks is 0 */
  IF_HEALTH,    /* the health of one is */
  IF_COUNTER,   /* the counter `name` is */
  IF_SIDE,      /* the first touches one of the `sides` of the second */
  IF_FORMULA,   /* `formula` is not 0 */
} ConditionKind;

typedef struct {
  ConditionKind kind;
  bool negated;
  bool of_second;
  CaromName name;
  Interval range;
  uint32_t sides;
  const Formula *formula;
  const char *text; /* in words, for the `skipped` event */
} Condition;

typedef struct {
  /* The reader fills these, and all of `info` but `number` and `pairs`. Selectors that are written
   * alike should be one pointer. */
  CaromRuleInfo info;
  const CaromSelector *first, *second; /* no second under `for` */

  /* A side that names objects has above all the types that they may have, and here just what it
   * says. Any other has one selector for both. rule_set_add() fills the last two. */
  struct {
    const CaromSelector *first, *second, *subjects, *others;
  } exact;
  void *user_data;
  void *params;
  const bool *given;           /* for each of the plugin's params */
  const Condition *conditions; /* all must hold */
  uint32_t condition_count;
  const Formula *chance;                 /* or NULL, for info.chance */
  const Formula *const *formulas;        /* those of its `with` */
  uint32_t first_formula, formula_count; /* they are numbered through all the rules */

  /* rule_set_add() fills these. */
  const CaromSelector *subjects, *others;
  CaromHook hooks[HOOK_COUNT];
  bool moves_both_sides, has_names;
  uint64_t stream; /* a key for its random stream that other rules do not affect */

  /* rule_set_close() fills these. */
  uint32_t range;                /* its `within`, in RuleSet.ranges */
  uint32_t instance;             /* its plugin's, in RuleSet.openers, from 1; or 0 */
  const struct MoveStage *stage; /* if it has a `move` hook */
  uint32_t state_offset;         /* of its rule_state among all rules', in words */
} Rule;

static inline bool rule_has_chance(const Rule *rule)
{
  return rule->info.chance < 1 || rule->chance;
}

/* Whether a name, `if` or `chance` can keep the rule from running. */
static inline bool rule_is_gated(const Rule *rule)
{
  return rule->has_names || rule->condition_count > 0 || rule_has_chance(rule);
}

/* Whether its `between` has these two types in this order. */
static inline bool rule_is_written_for(const Rule *rule, CaromType one, CaromType other)
{
  return rule->second && selector_has(rule->first, one) && selector_has(rule->second, other);
}

/* The ways round that a rule matches two types. */
CaromMatch rule_match(const Rule *rule, CaromType first, CaromType second);

/* All that decides which rules an object has. */
typedef struct {
  CaromType type;
  CaromName name;
} Bearer;

/* The same for two objects. */
CaromMatch rule_match_exactly(const Rule *rule, Bearer first, Bearer second);

/* Whether its `between` has these two objects in this order. */
bool rule_is_written_exactly_for(const Rule *rule, Bearer one, Bearer other);

/* A hook's name in the descriptor. */
const char *hook_name(CaromHookKind hook);
