/* Rows of plain text for short lists. Clicking one runs an action of the window. */
#pragma once

#include "widgets/panel.h"

/* A badge, a title and a smaller detail, side by side. */
#define VIEW_TYPE_ROW (row_get_type())
G_DECLARE_FINAL_TYPE(TextRow, row, VIEW, ROW, GtkBox)

/* A row that cuts long lines short. Wrapping them takes GTK many times as long. */
TextRow *row_new_unwrapped(void);

/* The badge and the detail may be NULL. */
void row_set(TextRow *self, const char *badge, const char *title, const char *detail);
void row_set_rule(TextRow *self, const CaromRuleInfo *rule);

/* Fills a list with a row for the rule of each CaromMatch, which leads to its parameters. */
void rows_show_rules(GtkListBox *list, const CaromScenario *scenario, const GArray *matches);

/* Appends a row that runs an action, or with NULL none. It takes a floating target. */
TextRow *rows_add(GtkListBox *list, const char *action, GVariant *target);

void rows_clear(GtkListBox *list);
