#include "panels/rules-panel.h"

#include <inttypes.h>

#include "edit/guides.h"
#include "panels/param-row.h"
#include "widgets/rows.h"

struct _RulesPanel {
  Panel parent;
  GtkWidget *list, *details;
  GtkSingleSelection *selection;
  GtkStringList *numbers; /* an item for each rule, which only counts them */
  GtkLabel *title, *help, *place;
  GtkBox *params, *own;

  CaromScenario *scenario; /* that the list shows */
  char *form;              /* all that the rows were made from */
  bool stale;              /* their values must be shown again */
  uint32_t wanted;         /* a rule to choose, or 0 */
};

G_DEFINE_FINAL_TYPE(RulesPanel, rules_panel, VIEW_TYPE_PANEL)

void rules_panel_show_rule(RulesPanel *self, uint32_t rule)
{
  self->wanted = rule;
  panel_refresh(self);
}

static void on_setup(RulesPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, GTK_WIDGET(row_new_unwrapped()));
}

static void on_bind(RulesPanel *self, GtkListItem *item)
{
  row_set_rule(VIEW_ROW(gtk_list_item_get_child(item)),
               carom_scenario_rule(self->scenario, gtk_list_item_get_position(item) + 1));
}

static void on_selected(RulesPanel *self)
{
  self->stale = true;
  if (self->scenario)
    panel_refresh(self);
}

static void list_rules(RulesPanel *self, CaromScenario *scenario)
{
  guint count = carom_scenario_info(scenario)->rule_count;
  guint selected = gtk_single_selection_get_selected(self->selection);
  if (!self->wanted && selected < count)
    self->wanted = selected + 1;

  g_autofree const char **blanks = g_new0(const char *, count + 1);
  for (guint i = 0; i < count; i++)
    blanks[i] = "";
  gtk_string_list_splice(self->numbers, 0, g_list_model_get_n_items(G_LIST_MODEL(self->numbers)),
                         NULL);
  g_clear_pointer(&self->scenario, carom_scenario_unref);
  self->scenario = carom_scenario_ref(scenario);
  gtk_string_list_splice(self->numbers, 0, 0, blanks);
}

/* Rows outlive a reload that leaves this as it was, so a slider can be dragged through many. */
static char *describe_form(const CaromScenario *scenario, const CaromRuleInfo *rule)
{
  GString *form = g_string_new(NULL);
  g_string_printf(form, "%u %s\n", rule->number, rule->name ? rule->name : "");
  for (uint32_t i = 0; i < rule->plugin->param_count; i++) {
    const CaromParam *param = &rule->plugin->params[i];
    g_string_append_printf(form, "%s %u %u %d %s %s\n", param->name, param->kind, param->form,
                           !param->fallback, param->range ? param->range : "",
                           param->help ? param->help : "");
  }
  for (CaromType type = 1; carom_scenario_type(scenario, type); type++)
    g_string_append_printf(form, "%s\n", carom_scenario_type(scenario, type)->name);
  return g_string_free(form, FALSE);
}

static void show_params(RulesPanel *self, const CaromRuleInfo *rule, const RunState *state)
{
  g_autofree char *earlier = self->form;
  self->form = describe_form(self->scenario, rule);
  if (g_strcmp0(earlier, self->form) != 0) {
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->params)));)
      gtk_box_remove(self->params, row);
    g_autofree char *stem = rule_path(rule);
    for (uint32_t i = 0; i < rule->plugin->param_count; i++) {
      const CaromParam *param = &rule->plugin->params[i];
      g_autofree char *path = g_strconcat(stem, ".with.", param->name, NULL);
      gtk_box_append(self->params, GTK_WIDGET(param_row_new(self->scenario, path, param)));
    }
  }

  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->params));
  for (uint32_t i = 0; row; i++, row = gtk_widget_get_next_sibling(row))
    param_row_show(VIEW_PARAM_ROW(row), rule->values[i], state->source);

  g_autoptr(GArray) own = tunables_of_rule(state, rule);
  param_rows_show(self->own, own, state);
}

static void show_heading(RulesPanel *self, const CaromRuleInfo *rule, uint64_t firings)
{
  g_autofree char *file = g_filename_display_basename(rule->place.file ? rule->place.file : "");
  g_autofree char *place = g_strdup_printf("%s:%u · fired %" PRIu64 " %s", file, rule->place.line,
                                           firings, firings == 1 ? "time" : "times");
  const char *texts[] = {rule->use, rule->plugin->help ? rule->plugin->help : "", place};
  GtkLabel *labels[] = {self->title, self->help, self->place};
  for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
    g_autofree char *text = carom_printable(texts[i]);
    label_show(labels[i], text);
  }
}

static void choose_rule(RulesPanel *self, RunState *state, bool new_scenario)
{
  g_signal_handlers_block_by_func(self->selection, on_selected, self);
  if (new_scenario)
    list_rules(self, state->scenario);
  if (self->wanted && carom_scenario_rule(self->scenario, self->wanted)) {
    gtk_single_selection_set_selected(self->selection, self->wanted - 1);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", self->wanted - 1);
  }
  self->stale = self->stale || new_scenario || self->wanted;
  self->wanted = 0;
  g_signal_handlers_unblock_by_func(self->selection, on_selected, self);
}

static void rules_panel_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  RulesPanel *self = VIEW_RULES_PANEL(panel);
  Player *player = panel_player(self);
  choose_rule(self, state, new_scenario);

  guint selected = gtk_single_selection_get_selected(self->selection);
  gtk_widget_set_visible(self->details, selected != GTK_INVALID_LIST_POSITION);
  if (selected == GTK_INVALID_LIST_POSITION)
    return;
  const CaromRuleInfo *rule = carom_scenario_rule(self->scenario, selected + 1);
  show_heading(self, rule, state->firings[selected]);

  /* During a load the controls are ahead of the scenario, and after a refusal they go back. */
  if (self->stale && !player_is_loading(player))
    show_params(self, rule, state);
  self->stale = player_is_loading(player);
}

static void rules_panel_finalize(GObject *object)
{
  RulesPanel *self = VIEW_RULES_PANEL(object);
  g_clear_pointer(&self->scenario, carom_scenario_unref);
  g_free(self->form);
  G_OBJECT_CLASS(rules_panel_parent_class)->finalize(object);
}

static void rules_panel_class_init(RulesPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = rules_panel_finalize;
  VIEW_PANEL_CLASS(class)->refresh = rules_panel_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "rules-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, list);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, details);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, own);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, selection);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, numbers);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, title);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, help);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, place);
  gtk_widget_class_bind_template_child(widget_class, RulesPanel, params);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void rules_panel_init(RulesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
