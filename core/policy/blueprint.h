/* What a CaromScenario is made of. A reader builds one in this order:
 *
 *   blueprint_new(), the types, model_close_types(), policy_add_rule() for each rule,
 *   configure_rules(), policy_close(), and the rest of the model at any time. */
#pragma once

#include "policy/policy.h"

#include <stdatomic.h>

struct CaromScenario {
  atomic_uint references;
  CaromRegistry *registry; /* keeps the plugins loaded */
  Model model;
  Policy policy;
  const struct Remarks *remarks; /* the reader's own, such as expectations; kept by the model */
};

CaromScenario *blueprint_new(CaromRegistry *registry);
