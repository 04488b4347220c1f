/* One parameter of a rule, with a control made from its declaration. Using the control runs
 * win.try with the parameter's path and the new value as YAML. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_PARAM_ROW (param_row_get_type())
G_DECLARE_FINAL_TYPE(ParamRow, param_row, VIEW, PARAM_ROW, GtkBox)

/* It keeps no pointer into the rule or the scenario. */
ParamRow *param_row_new(const CaromScenario *scenario, const CaromRuleInfo *rule,
                        const CaromParam *param);

/* Shows a value, as YAML or NULL, and whether it is one of a source's trials. */
void param_row_show(ParamRow *self, const char *value, const RunSource *source);
