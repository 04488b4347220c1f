#include "panels/tune-panel.h"

#include <string.h>

#include "panels/param-row.h"

/* A row is a dozen widgets. */
enum { MOST_ROWS = 24 };

/* The list of subjects: these, and then each type. */
enum { WORLD, SELECTION, SCRIPT, ENDINGS, MEASURES, FIRST_TYPE };
static const char *const subjects[] = {"World", "Selected object", "Script", "Endings", "Measures"};
static const char *const sections[] = {[SCRIPT] = "script", "until", "measure"};

struct _TunePanel {
  Panel parent;
  GtkDropDown *subject;
  GtkEditable *filter;
  GtkBox *rows;
  GtkLabel *note;

  GStrv names;      /* in the list */
  CaromId selected; /* as last shown */
  bool stale;       /* the values must be shown again */
};

G_DEFINE_FINAL_TYPE(TunePanel, tune_panel, VIEW_TYPE_PANEL)

static void on_changed(TunePanel *self)
{
  self->stale = true;
  panel_refresh(self);
}

static void choose(TunePanel *self, GListModel *model, guint position)
{
  g_signal_handlers_block_by_func(self->subject, on_changed, self);
  if (model)
    gtk_drop_down_set_model(self->subject, model);
  gtk_drop_down_set_selected(self->subject, position);
  g_signal_handlers_unblock_by_func(self->subject, on_changed, self);
}

static void list_subjects(TunePanel *self, const CaromScenario *scenario)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
    g_strv_builder_add(builder, subjects[i]);
  for (CaromType type = 1; carom_scenario_type(scenario, type); type++) {
    g_autofree char *name = carom_printable(carom_scenario_type(scenario, type)->name);
    g_autofree char *label = g_strconcat("Type: ", name, NULL);
    g_strv_builder_add(builder, label);
  }

  g_auto(GStrv) earlier = self->names;
  self->names = g_strv_builder_end(builder);
  if (earlier && g_strv_equal((const char *const *)earlier, (const char *const *)self->names))
    return;
  guint position = WORLD;
  for (guint i = 0; earlier && self->names[i]; i++)
    if (g_str_equal(self->names[i], earlier[gtk_drop_down_get_selected(self->subject)]))
      position = i;
  g_autoptr(GtkStringList) list = gtk_string_list_new((const char *const *)self->names);
  choose(self, G_LIST_MODEL(list), position);
}

/* Sets `note` if there is something to say in place of them. */
static GArray *list_tunables(TunePanel *self, const RunState *state, const char **note)
{
  guint subject = gtk_drop_down_get_selected(self->subject);
  uint64_t entry = carom_scenario_find_entry(state->scenario, self->selected);
  if (subject == WORLD)
    return tunables_of_world(state);
  if (!state->document) {
    *note = "Only the world and the rules can be tuned in a level, or in a very large scenario.";
  } else if (subject >= FIRST_TYPE) {
    return tunables_of_type(state, subject - FIRST_TYPE + 1);
  } else if (subject != SELECTION) {
    return tunables_of_section(state, sections[subject]);
  } else if (entry) {
    return tunables_of_entry(state, entry);
  } else {
    *note = self->selected ? "No entry of the file made that object. Tune its type."
                           : "Click an object to tune its entry in the file.";
  }
  return g_array_new(FALSE, FALSE, sizeof(Tunable));
}

static void show_rows(TunePanel *self, const RunState *state)
{
  const char *note = "There are no numbers here.";
  g_autoptr(GArray) all = list_tunables(self, state, &note);
  g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(Tunable));
  const char *wanted = all->len > MOST_ROWS ? gtk_editable_get_text(self->filter) : "";
  guint found = 0;
  for (guint i = 0; i < all->len; i++) {
    const Tunable *tunable = &g_array_index(all, Tunable, i);
    if (strstr(tunable->param.name, wanted) && found++ < MOST_ROWS)
      g_array_append_vals(shown, tunable, 1);
  }
  param_rows_show(self->rows, shown, state);

  g_autofree char *rest = g_strdup_printf("and %u more", found - shown->len);
  label_show(self->note, found == 0 ? note : found > shown->len ? rest : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->filter), all->len > MOST_ROWS);
}

static void tune_panel_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  TunePanel *self = VIEW_TUNE_PANEL(panel);
  if (new_scenario)
    list_subjects(self, state->scenario);

  /* A new selection brings up its type, unless it is entries that are being tuned. */
  const ObjectRef *selected = &state->details[0].ref;
  if (selected->id != self->selected && selected->type &&
      gtk_drop_down_get_selected(self->subject) != SELECTION)
    choose(self, NULL, FIRST_TYPE + selected->type - 1);
  self->stale = self->stale || new_scenario || selected->id != self->selected;
  self->selected = selected->id;

  /* During a load the controls are ahead of the scenario, and after a refusal they go back. */
  bool loading = player_is_loading(panel_player(self));
  if (self->stale && !loading)
    show_rows(self, state);
  self->stale = loading;
}

static void tune_panel_finalize(GObject *object)
{
  g_strfreev(VIEW_TUNE_PANEL(object)->names);
  G_OBJECT_CLASS(tune_panel_parent_class)->finalize(object);
}

static void tune_panel_class_init(TunePanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = tune_panel_finalize;
  VIEW_PANEL_CLASS(class)->refresh = tune_panel_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "tune-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, TunePanel, subject);
  gtk_widget_class_bind_template_child(widget_class, TunePanel, filter);
  gtk_widget_class_bind_template_child(widget_class, TunePanel, rows);
  gtk_widget_class_bind_template_child(widget_class, TunePanel, note);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void tune_panel_init(TunePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
