#include "host/configure.h"

#include "host/host.h"

typedef struct {
  Call call;
  Rule *rule;
  const ConfigureReport *report;
  bool refused;
} Configuring;

bool host_given(CaromCall *call, const char *param)
{
  const Rule *rule = call_of(call)->rule;
  const CaromPlugin *plugin = rule->info.plugin;

  for (uint32_t i = 0; i < plugin->param_count; i++)
    if (g_strcmp0(plugin->params[i].name, param) == 0)
      return rule->given[i];
  return host_complain(call, __func__, "the plugin has no such parameter");
}

void host_refuse_rule(CaromCall *call, const char *param, const char *message)
{
  Configuring *self = (Configuring *)call;

  if (self->call.hook == CAROM_HOOK_CLOSE)
    return;
  if (!self->refused)
    self->report->rejected(self->rule, param, message, self->report->data);
  self->refused = true;
}

void host_reject(CaromCall *call, const char *param, const char *message)
{
  if (host_enter(call, CONFIGURING, __func__, message ? NULL : "the message is NULL"))
    host_refuse_rule(call, param, message);
}

void host_declare(CaromCall *call, uint32_t role, const char *name)
{
  Configuring *self = (Configuring *)call;
  bool sound = name && role > CAROM_NO_ROLE && role <= CAROM_AXIS && role != CAROM_SPAWNED_TYPE;

  if (host_enter(call, CONFIGURING, __func__, sound ? NULL : "it needs a role and a name"))
    self->report->declared(self->rule, (CaromRole)role, name, self->report->data);
}

void host_unhook(CaromCall *call, uint32_t hook)
{
  if (host_enter(call, CONFIGURING, __func__, hook < HOOK_COUNT ? NULL : "there is no such hook"))
    ((Configuring *)call)->rule->hooks[hook] = NULL;
}

void host_move_both_sides(CaromCall *call)
{
  if (host_enter(call, CONFIGURING, __func__, NULL))
    ((Configuring *)call)->rule->moves_both_sides = true;
}

void configure_rules(CaromScenario *scenario, const ConfigureReport *report)
{
  const Model *model = &scenario->model;

  /* All that `configure` may ask about is in the model, so the rest of the world can be empty. */
  CaromWorld world = {.model = model,
                      .rule_set = &scenario->rule_set,
                      .instances = g_new0(void *, scenario->rule_set.openers.count + 1),
                      .host = &host_table,
                      .move.period = model_period(model)};

  for (size_t i = 0; i < scenario->rule_set.rules.count; i++) {
    Configuring self = {.rule = &scenario->rule_set.rules.items[i], .report = report};

    if (self.rule->instance && scenario->rule_set.openers.items[self.rule->instance - 1] == i)
      call_open(&self.call, &world, self.rule);
    if (self.refused || !self.rule->hooks[CAROM_HOOK_CONFIGURE])
      continue;
    call_prepare(&self.call, &world, self.rule, CAROM_HOOK_CONFIGURE);
    self.call.open.draft = self.rule->params;
    call_make(&self.call);
  }
  call_close_all(&world);
  array_clear(&world.answers);
}
