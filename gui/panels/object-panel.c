#include "panels/object-panel.h"

#include <inttypes.h>
#include <string.h>

#include "panels/event-list.h"
#include "run/words.h"
#include "widgets/rows.h"

/* Each takes two labels, and thousands of those would stall the window. */
enum { MOST_LISTED_PROPS = 24 };

struct _ObjectPanel {
  Panel parent;
  GtkStack *stack;
  GtkLabel *name, *status;
  GtkGrid *fields;
  GtkEditable *prop_filter;
  GtkListBox *rules;
  EventList *hits;

  CaromId id;
  CaromType type;
  const char *object_name; /* interned */
  int field_count;
};

G_DEFINE_FINAL_TYPE(ObjectPanel, object_panel, VIEW_TYPE_PANEL)

/* ---- Fields ---------------------------------------------------------------------------------- */

static GtkLabel *field_label(ObjectPanel *self, int column)
{
  GtkWidget *label = gtk_grid_get_child_at(self->fields, column, self->field_count);
  if (!label) {
    label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand",
                         column == 1, NULL);
    gtk_widget_add_css_class(label, column == 0 ? "dim-label" : "numeric");
    gtk_grid_attach(self->fields, label, column, self->field_count, 1, 1);
  }
  return GTK_LABEL(label);
}

static void add_field(ObjectPanel *self, const char *name, const char *value)
{
  g_autofree char *safe_name = carom_printable(name);
  g_autofree char *safe_value = carom_printable(value);
  label_show(field_label(self, 0), safe_name);
  label_show(field_label(self, 1), safe_value);
  self->field_count++;
}

static void add_number(ObjectPanel *self, const char *name, double number)
{
  g_autofree char *text = words_for_number(number);
  add_field(self, name, text);
}

static void add_pair(ObjectPanel *self, const char *name, double first, const char *joint,
                     double second)
{
  g_autofree char *first_text = words_for_number(first);
  g_autofree char *second_text = words_for_number(second);
  g_autofree char *text = g_strconcat(first_text, joint, second_text, NULL);
  add_field(self, name, text);
}

static void add_object(ObjectPanel *self, const char *name, const ObjectRef *ref,
                       const CaromScenario *scenario)
{
  g_autofree char *text = words_for_object(ref, scenario);
  add_field(self, name, text);
}

static void add_family(ObjectPanel *self, const ObjectDetails *details,
                       const CaromScenario *scenario)
{
  if (details->parent.id)
    add_object(self, "parent", &details->parent, scenario);
  for (unsigned i = 0; i < MIN(details->part_count, MOST_LISTED_PARTS); i++)
    add_object(self, i == 0 ? "parts" : "", &details->parts[i], scenario);
  if (details->part_count > MOST_LISTED_PARTS) {
    g_autofree char *rest = g_strdup_printf("and %u more", details->part_count - MOST_LISTED_PARTS);
    add_field(self, "", rest);
  }
}

static void add_props(ObjectPanel *self, const GArray *props)
{
  const char *wanted =
      props->len > MOST_LISTED_PROPS ? gtk_editable_get_text(self->prop_filter) : "";
  guint found = 0;
  for (guint i = 0; i < props->len; i++) {
    const PropValue *prop = &g_array_index(props, PropValue, i);
    if (strstr(prop->name, wanted) && found++ < MOST_LISTED_PROPS)
      add_number(self, prop->name, prop->value);
  }
  if (found > MOST_LISTED_PROPS) {
    g_autofree char *rest = g_strdup_printf("and %u more props", found - MOST_LISTED_PROPS);
    add_field(self, "", rest);
  }
}

static void add_fields(ObjectPanel *self, const ObjectDetails *details,
                       const CaromScenario *scenario)
{
  const CaromObject *object = &details->object;
  add_pair(self, "health", object->health, " of ", object->max_health);
  add_pair(self, "at", object->at.x, ", ", object->at.y);
  add_pair(self, "velocity", object->velocity.x, ", ", object->velocity.y);
  add_number(self, "angle", object->angle);
  if (object->spin != 0)
    add_number(self, "spin", object->spin);
  if (object->orbit != 0)
    add_number(self, "orbit", object->orbit);
  if (object->scale != 1)
    add_number(self, "scale", object->scale);
  if (object->lifetime > 0)
    add_pair(self, "age", (double)object->age, " of ", (double)object->lifetime);
  else
    add_number(self, "age", (double)object->age);
  if (object->team)
    add_field(self, "team", object->team);
  if (object->owner && object->owner != object->parent)
    add_object(self, "owner", &details->owner, scenario);
  add_family(self, details, scenario);
  add_props(self, details->props);
}

static void show_fields(ObjectPanel *self, const ObjectDetails *details,
                        const CaromScenario *scenario)
{
  self->field_count = 0;
  gtk_widget_set_visible(GTK_WIDGET(self->prop_filter), details->props->len > MOST_LISTED_PROPS);
  if (details->object.id)
    add_fields(self, details, scenario);
  while (gtk_grid_get_child_at(self->fields, 0, self->field_count))
    gtk_grid_remove_row(self->fields, self->field_count);
}

/* ---- The rest -------------------------------------------------------------------------------- */

static void show_heading(ObjectPanel *self, const ObjectDetails *details,
                         const CaromScenario *scenario)
{
  const CaromObject *object = &details->object;
  g_autoptr(GString) status = g_string_new(NULL);
  if (details->ref.name && details->ref.type)
    g_string_printf(status, "%s #%" PRIu64 " · ",
                    carom_scenario_type(scenario, details->ref.type)->name, details->ref.id);
  g_string_append(status, object->alive ? "alive" : object->id ? "dead" : "not alive at this tick");
  if (object->ghost)
    g_string_append(status, " · ghost");
  if (details->mirrored)
    g_string_append(status, " · mirrored");
  for (int i = 0; i < CAROM_MAX_LOOKS && object->looks[i]; i++)
    g_string_append_printf(status, " · %s", object->looks[i]);

  g_autofree char *name = words_for_object(&details->ref, scenario);
  g_autofree char *safe_status = carom_printable(status->str);
  label_show(self->name, name);
  label_show(self->status, safe_status);
}

static void show_rules(ObjectPanel *self, const CaromScenario *scenario)
{
  rows_clear(self->rules);
  if (!self->type)
    return;

  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(CaromMatch));
  for (uint32_t rule = 1; rule <= info->rule_count; rule++)
    if (carom_scenario_is_in_rule(scenario, rule, self->type, self->object_name))
      g_array_append_vals(matches, &(CaromMatch){.rule = rule}, 1);
  rows_show_rules(self->rules, scenario, matches);
}

static void object_panel_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  ObjectPanel *self = VIEW_OBJECT_PANEL(panel);
  const ObjectDetails *details = &state->details[0];
  gtk_stack_set_visible_child_name(self->stack, details->ref.id ? "object" : "none");
  show_heading(self, details, state->scenario);
  show_fields(self, details, state->scenario);

  if (new_scenario || details->ref.type != self->type || details->ref.name != self->object_name) {
    self->object_name = details->ref.name;
    self->type = details->ref.type;
    show_rules(self, state->scenario);
  }
  if (details->ref.id && details->ref.id != self->id) {
    self->id = details->ref.id;
    g_autoptr(EntryFilter) filter = filter_new(HARM, self->id, NULL);
    event_list_set_filter(self->hits, filter);
  }
}

static void object_panel_class_init(ObjectPanelClass *class)
{
  VIEW_PANEL_CLASS(class)->refresh = object_panel_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(VIEW_TYPE_EVENT_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "object-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, stack);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, name);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, status);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, fields);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, rules);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, hits);
  gtk_widget_class_bind_template_child(widget_class, ObjectPanel, prop_filter);
  gtk_widget_class_bind_template_callback(widget_class, panel_refresh);
}

static void object_panel_init(ObjectPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
