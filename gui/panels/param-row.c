#include "panels/param-row.h"

#include <locale.h>
#include <math.h>
#include <string.h>

struct _ParamRow {
  GtkBox parent;
  GtkLabel *name, *help;
  GtkWidget *revert, *typed, *less, *more;
  GtkEntry *entry;
  GtkRange *slider;
  GtkSwitch *toggle;
  GtkDropDown *choice;

  char *path;
  char *value;   /* as last shown or tried; never NULL */
  GStrv choices; /* their names, or NULL; "" is for no value */
  CaromRange range;
  bool whole;
  bool sliding; /* so that all of one slide is undone together */
  bool showing; /* the controls are being set, not used */
};

G_DEFINE_FINAL_TYPE(ParamRow, param_row, GTK_TYPE_BOX)

static char *quoted(const char *name)
{
  GString *yaml = g_string_new(NULL);
  carom_append_json_string(yaml, name);
  return g_string_free(yaml, FALSE);
}

static guint find_choice(ParamRow *self, const char *yaml)
{
  for (guint i = 0; self->choices && self->choices[i]; i++) {
    g_autofree char *in_quotes = quoted(self->choices[i]);
    if (g_str_equal(yaml, self->choices[i]) || g_str_equal(yaml, in_quotes))
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static bool read_number(const char *text, double *number)
{
  char *end;
  *number = g_ascii_strtod(text, &end);
  return end > text && *end == '\0' && isfinite(*number);
}

/* ---- Trying ---------------------------------------------------------------------------------- */

static void show_value(ParamRow *self, const char *value)
{
  g_free(self->value);
  self->value = g_utf8_make_valid(value ? value : "", -1);
  self->showing = true;

  double number;
  bool is_number = read_number(self->value, &number);
  if (strcmp(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->value) != 0)
    gtk_editable_set_text(GTK_EDITABLE(self->entry), self->value);
  if (is_number)
    gtk_range_set_value(self->slider, number);
  gtk_widget_set_sensitive(self->less, is_number && number > self->range.min);
  gtk_widget_set_sensitive(self->more, is_number ? number < self->range.max : !*self->value);
  gtk_switch_set_active(self->toggle, g_ascii_strcasecmp(self->value, "true") == 0);
  gtk_drop_down_set_selected(self->choice, find_choice(self, self->value));
  self->showing = false;
}

void param_row_show(ParamRow *self, const char *value, const RunSource *source)
{
  bool tried = source_tries(source, self->path);
  gtk_widget_set_visible(self->revert, tried);
  show_value(self, value);
}

static void try_value(ParamRow *self, const char *value)
{
  if (self->showing || strcmp(value, self->value) == 0)
    return;
  show_value(self, value);
  gtk_widget_activate_action(GTK_WIDGET(self), self->sliding ? "win.amend" : "win.try", "(ss)",
                             self->path, self->value);
}

/* Rounded, so that three steps of 0.1 make 0.3. */
static void try_number(ParamRow *self, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  number = CLAMP(self->whole ? round(number) : number, self->range.min, self->range.max);
  if (!self->range.above || number > self->range.min)
    try_value(self, g_ascii_formatd(text, sizeof text, "%.14g", number + 0.0));
}

static double step_from(ParamRow *self, double number)
{
  if (self->whole)
    return 1;
  double scale = isfinite(self->range.max - self->range.min)
                     ? (self->range.max - self->range.min) / 2
                     : fabs(number);
  return scale >= 1 || scale == 0 ? 1 : pow(10, floor(log10(scale)));
}

static void on_step(ParamRow *self, GtkWidget *button)
{
  double number = 0;
  read_number(self->value, &number);
  if (button == self->more)
    try_number(self, number + step_from(self, number));
  else
    try_number(self, number - step_from(self, number * 0.99));
}

static gboolean on_slid(ParamRow *self, GtkScrollType scroll, double value)
{
  double grain = pow(10, floor(log10(self->range.max - self->range.min)) - 2);
  self->sliding = true;
  try_number(self, round(value / grain) * grain);
  self->sliding = false;
  return GDK_EVENT_STOP;
}

static void on_typed(ParamRow *self)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));

  /* Files have decimal points, but one who writes 0,5 for a single number may type that. */
  g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
  double number;
  bool has_comma = gtk_widget_get_visible(self->more) && *localeconv()->decimal_point == ',' &&
                   read_number(pointed, &number);
  try_value(self, has_comma ? pointed : text);
}

static void on_toggled(ParamRow *self)
{
  try_value(self, gtk_switch_get_active(self->toggle) ? "true" : "false");
}

static void on_choice(ParamRow *self)
{
  guint chosen = gtk_drop_down_get_selected(self->choice);
  if (!self->choices || chosen == GTK_INVALID_LIST_POSITION)
    return;
  const char *name = self->choices[chosen];
  g_autofree char *in_quotes = quoted(name);
  bool plain = !*name || is_plain_name(name);
  try_value(self, plain ? name : in_quotes);
}

/* ---- Making ---------------------------------------------------------------------------------- */

static void offer_choices(ParamRow *self, const CaromParam *param, const char *const *names)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
  if (!param->fallback) {
    g_strv_builder_add(choices, "");
    gtk_string_list_append(labels, "not set");
  }
  for (const char *const *name = names; *name; name++) {
    g_strv_builder_add(choices, *name);
    gtk_string_list_take(labels, carom_printable(*name));
  }
  gtk_drop_down_set_model(self->choice, G_LIST_MODEL(labels));
  self->choices = g_strv_builder_end(choices);
}

static void offer_types(ParamRow *self, const CaromParam *param, const CaromScenario *scenario)
{
  uint32_t count = carom_scenario_info(scenario)->type_count;
  g_autofree const char **names = g_new0(const char *, count + 1);
  for (CaromType type = 1; type <= count; type++)
    names[type - 1] = carom_scenario_type(scenario, type)->name;
  offer_choices(self, param, names);
}

static void offer_numbers(ParamRow *self, const CaromParam *param)
{
  self->range = carom_param_range(param);
  self->whole = param->kind == CAROM_PARAM_INTEGER;
  gtk_widget_show(self->less);
  gtk_widget_show(self->more);
  double width = self->range.max - self->range.min;
  if (width > 0 && width <= 1000) {
    gtk_range_set_range(self->slider, self->range.min, self->range.max);
    gtk_range_set_increments(self->slider, self->whole ? 1 : width / 100, width / 10);
    gtk_widget_show(GTK_WIDGET(self->slider));
  }
}

static GtkWidget *make_control(ParamRow *self, const CaromScenario *scenario,
                               const CaromParam *param)
{
  if (param->form != CAROM_ONE)
    return self->typed;

  switch (param->kind) {
  case CAROM_PARAM_BOOL:
    return GTK_WIDGET(self->toggle);
  case CAROM_PARAM_CHOICE: {
    g_auto(GStrv) names = g_strsplit(param->range, "|", -1);
    offer_choices(self, param, (const char *const *)names);
    return GTK_WIDGET(self->choice);
  }
  case CAROM_PARAM_TYPE:
    offer_types(self, param, scenario);
    return GTK_WIDGET(self->choice);
  case CAROM_PARAM_NUMBER:
  case CAROM_PARAM_INTEGER:
  case CAROM_PARAM_AMOUNT:
    offer_numbers(self, param);
    return self->typed;
  default:
    return self->typed;
  }
}

ParamRow *param_row_new(const CaromScenario *scenario, const char *path, const CaromParam *param)
{
  ParamRow *self = g_object_new(VIEW_TYPE_PARAM_ROW, NULL);
  g_autofree char *name = carom_printable(param->name);
  g_autofree char *help = carom_printable(param->help ? param->help : "");
  self->path = g_strdup(path);
  label_show(self->name, name);
  label_show(self->help, help);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->revert), "(ss)", self->path, "");
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->revert), "win.try");
  void *controls[] = {self->entry, self->slider, self->toggle, self->choice};
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++)
    gtk_accessible_update_property(controls[i], GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
  gtk_widget_show(make_control(self, scenario, param));
  return self;
}

static bool rows_are_for(GtkBox *box, const GArray *tunables)
{
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box));
  guint i = 0;
  for (; row && i < tunables->len; i++, row = gtk_widget_get_next_sibling(row))
    if (!g_str_equal(VIEW_PARAM_ROW(row)->path, g_array_index(tunables, Tunable, i).path))
      return false;
  return !row && i == tunables->len;
}

void param_rows_show(GtkBox *box, const GArray *tunables, const RunState *state)
{
  if (!rows_are_for(box, tunables)) {
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(box)));)
      gtk_box_remove(box, row);
    for (guint i = 0; i < tunables->len; i++) {
      const Tunable *tunable = &g_array_index(tunables, Tunable, i);
      gtk_box_append(box,
                     GTK_WIDGET(param_row_new(state->scenario, tunable->path, &tunable->param)));
    }
  }
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box));
  for (guint i = 0; row; i++, row = gtk_widget_get_next_sibling(row))
    param_row_show(VIEW_PARAM_ROW(row), g_array_index(tunables, Tunable, i).value, state->source);
}

static void param_row_finalize(GObject *object)
{
  ParamRow *self = VIEW_PARAM_ROW(object);
  g_free(self->path);
  g_free(self->value);
  g_strfreev(self->choices);
  G_OBJECT_CLASS(param_row_parent_class)->finalize(object);
}

static void param_row_class_init(ParamRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = param_row_finalize;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "param-row.ui");
  gtk_widget_class_bind_template_child(widget_class, ParamRow, name);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, help);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, revert);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, typed);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, less);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, more);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, entry);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, slider);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, toggle);
  gtk_widget_class_bind_template_child(widget_class, ParamRow, choice);
  gtk_widget_class_bind_template_callback(widget_class, on_step);
  gtk_widget_class_bind_template_callback(widget_class, on_slid);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_choice);
}

static void param_row_init(ParamRow *self)
{
  self->value = g_strdup("");
  self->showing = true;
  gtk_widget_init_template(GTK_WIDGET(self));
}
