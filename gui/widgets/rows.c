#include "widgets/rows.h"

#include "run/words.h"

struct _TextRow {
  GtkBox parent;
  GtkLabel *badge, *title, *detail;
};

G_DEFINE_FINAL_TYPE(TextRow, row, GTK_TYPE_BOX)

TextRow *row_new_unwrapped(void)
{
  TextRow *self = g_object_new(VIEW_TYPE_ROW, NULL);
  g_object_set(self->title, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set(self->detail, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  return self;
}

void row_set(TextRow *self, const char *badge, const char *title, const char *detail)
{
  label_show(self->badge, badge);
  label_show(self->title, title);
  label_show(self->detail, detail);
}

void row_set_rule(TextRow *self, const CaromRuleInfo *rule)
{
  g_autofree char *number = g_strdup_printf("%u", rule->number);
  g_autofree char *name =
      rule->name ? g_strdup_printf("%s (%s)", rule->name, rule->use) : g_strdup(rule->use);
  g_autofree char *title = carom_printable(name);
  g_autofree char *reach = words_for_reach(rule);
  row_set(self, number, title, reach);
  gtk_widget_add_css_class(GTK_WIDGET(self), "rule");
}

TextRow *rows_add(GtkListBox *list, const char *action, GVariant *target)
{
  TextRow *row = g_object_new(VIEW_TYPE_ROW, NULL);
  GtkWidget *holder =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", action != NULL, NULL);
  if (action) {
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(holder), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(holder), action);
  }
  gtk_list_box_append(list, holder);
  return row;
}

void rows_show_rules(GtkListBox *list, const CaromScenario *scenario, const GArray *matches)
{
  enum { MOST_ROWS = 100 };
  rows_clear(list);
  for (guint i = 0; i < MIN(matches->len, MOST_ROWS); i++) {
    uint32_t rule = g_array_index(matches, CaromMatch, i).rule;
    row_set_rule(rows_add(list, "win.show-rule", g_variant_new_uint32(rule)),
                 carom_scenario_rule(scenario, rule));
  }
  if (matches->len > MOST_ROWS) {
    g_autofree char *rest = g_strdup_printf("and %u more", matches->len - MOST_ROWS);
    row_set(rows_add(list, NULL, NULL), NULL, rest, NULL);
  }
  if (matches->len == 0)
    row_set(rows_add(list, NULL, NULL), NULL, NULL, "No rule applies.");
}

void rows_clear(GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void row_class_init(TextRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "row.ui");
  gtk_widget_class_bind_template_child(widget_class, TextRow, badge);
  gtk_widget_class_bind_template_child(widget_class, TextRow, title);
  gtk_widget_class_bind_template_child(widget_class, TextRow, detail);
}

static void row_init(TextRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
