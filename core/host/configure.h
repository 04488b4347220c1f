/* Running the `configure` hooks of a scenario that is being read. */
#pragma once

#include "rules/scenario.h"

/* Strings last only for the call. */
typedef struct {
  /* A rule was refused, for one parameter or, with NULL, as a whole. */
  void (*rejected)(const Rule *rule, const char *param, const char *message, void *data);
  /* A rule uses a name that none of its parameters gives. */
  void (*declared)(const Rule *rule, CaromRole role, const char *name, void *data);
  void *data;
} ConfigureReport;

/* Configures every rule, in order, going on past those that are refused. */
void configure_rules(CaromScenario *scenario, const ConfigureReport *report);
