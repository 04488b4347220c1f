/* What a CaromScenario is made of. A reader builds one in this order:
 *
 *   scenario_new(), the types, model_close_types(), rule_set_add() for each rule,
 *   configure_rules(), rule_set_close(), and the rest of the model at any time. */
#pragma once

#include "rules/rule-set.h"

#include <stdatomic.h>

struct CaromScenario {
  atomic_uint references;
  CaromRegistry *registry; /* keeps the plugins loaded */
  Model model;
  RuleSet rule_set;
  const struct Annotations
      *annotations;                /* the reader's own, such as expectations; kept by the model */
  const struct Measures *measures; /* likewise */
};

CaromScenario *scenario_new(CaromRegistry *registry);
