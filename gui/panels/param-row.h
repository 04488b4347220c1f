/* One value of a scenario, with a control made from its declaration. Using the control runs
 * win.try with its path and the new value as YAML. */
#pragma once

#include "edit/tunables.h"
#include "widgets/panel.h"

#define VIEW_TYPE_PARAM_ROW (param_row_get_type())
G_DECLARE_FINAL_TYPE(ParamRow, param_row, VIEW, PARAM_ROW, GtkBox)

/* It keeps no pointer to any of these. */
ParamRow *param_row_new(const CaromScenario *scenario, const char *path, const CaromParam *param);

/* Shows a value, as YAML or NULL, and whether it is one of a source's trials. */
void param_row_show(ParamRow *self, const char *value, const RunSource *source);

/* Fills a box with a row for each Tunable, keeping the rows that it has if they are for the same.
 */
void param_rows_show(GtkBox *box, const GArray *tunables, const RunState *state);
