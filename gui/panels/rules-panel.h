/* The rules, and controls to try other values for the parameters of one. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_RULES_PANEL (rules_panel_get_type())
G_DECLARE_FINAL_TYPE(RulesPanel, rules_panel, VIEW, RULES_PANEL, Panel)

void rules_panel_show_rule(RulesPanel *self, uint32_t rule);
