#include "widgets/tool-bar.h"

#include "edit/editor.h"

enum { PROP_COORDINATES = 1 };
enum { MOST_BRUSHES = 200 };

static const double snaps[] = {SNAP_AUTO, SNAP_OFF, 0.5, 1, 2, 4, 5, 8, 10, 16, 20, 25, 32, 50, 64};

struct _ToolBar {
  Panel parent;
  GtkMenuButton *brushes, *snaps;
  GtkLabel *brush, *snap, *coordinates;
  GtkWidget *tools;
  GMenu *cells, *types;
  GVariant *offered; /* the brushes in those two, as an array of (paints, name, label) */
};

G_DEFINE_FINAL_TYPE(ToolBar, tool_bar, VIEW_TYPE_PANEL)

/* A menu takes an underscore for a mnemonic. */
static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr(GString) escaped = g_string_new(label);
  g_string_replace(escaped, "_", "__", 0);
  g_autoptr(GMenuItem) item = g_menu_item_new(escaped->str, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

static GVariant *action_state(ToolBar *self, const char *name)
{
  return g_action_group_get_action_state(G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(self))),
                                         name);
}

/* ---- Brushes --------------------------------------------------------------------------------- */

static void list_legend(GVariantBuilder *brushes, const Tree *legend, GHashTable *seen)
{
  for (guint i = 0; i < tree_count(legend) && g_hash_table_size(seen) < MOST_BRUSHES; i++) {
    const Tree *entry = tree_item(legend, i);
    const char *character = tree_text(tree_key(legend, i));
    const char *type = tree_text(entry) ? tree_text(entry) : tree_text(tree_get(entry, "type"));
    if (!character || !g_hash_table_add(seen, (void *)character))
      continue;
    g_autofree char *words = g_strdup_printf("%s  %s", character, type ? type : "");
    g_autofree char *label = carom_printable(words);
    g_variant_builder_add(brushes, "(bss)", TRUE, character, label);
  }
}

static GVariant *list_brushes(const RunState *state)
{
  GVariantBuilder brushes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(bss)"));
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  const Tree *objects = tree_get(state->document ? state->document->tree : NULL, "objects");
  for (guint i = 0; i < tree_count(objects); i++)
    list_legend(&brushes, tree_get(tree_get(tree_item(objects, i), "map"), "legend"), seen);

  const CaromTypeInfo *type;
  for (CaromType i = 1; i <= MOST_BRUSHES && (type = carom_scenario_type(state->scenario, i));
       i++) {
    g_autofree char *label = carom_printable(type->name);
    g_variant_builder_add(&brushes, "(bss)", FALSE, type->name, label);
  }
  return g_variant_ref_sink(g_variant_builder_end(&brushes));
}

static void offer_brushes(ToolBar *self, const RunState *state)
{
  g_autoptr(GVariant) earlier = self->offered;
  self->offered = list_brushes(state);
  if (earlier && g_variant_equal(earlier, self->offered))
    return;

  g_menu_remove_all(self->cells);
  g_menu_remove_all(self->types);
  for (gsize i = 0; i < g_variant_n_children(self->offered); i++) {
    gboolean paints;
    const char *name, *label;
    g_variant_get_child(self->offered, i, "(b&s&s)", &paints, &name, &label);
    add_item(paints ? self->cells : self->types, label, "win.brush",
             g_variant_new("(bs)", paints, name));
  }
}

/* A brush that is no longer on offer gives way to the first that is. */
static void show_brush(ToolBar *self)
{
  g_autoptr(GVariant) chosen = action_state(self, "brush");
  for (gsize i = g_variant_n_children(self->offered); i-- > 0;) {
    gboolean paints;
    const char *name, *label;
    g_variant_get_child(self->offered, i, "(b&s&s)", &paints, &name, &label);
    g_autoptr(GVariant) brush = g_variant_ref_sink(g_variant_new("(bs)", paints, name));
    bool is_chosen = g_variant_equal(brush, chosen);
    if (!is_chosen && i > 0)
      continue;
    label_show(self->brush, label);
    if (!is_chosen)
      g_action_group_change_action_state(G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(self))),
                                         "brush", brush);
    return;
  }
}

/* ---- The widget ------------------------------------------------------------------------------ */

static char *describe_snap(double step)
{
  char number[CAROM_NUMBER_SIZE];
  return g_strconcat("Snap ",
                     step > 0           ? carom_format_number(number, step)
                     : step == SNAP_OFF ? "off"
                                        : "auto",
                     NULL);
}

static void tool_bar_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  ToolBar *self = VIEW_TOOL_BAR(panel);
  if (new_scenario)
    offer_brushes(self, state);
  show_brush(self);
  g_autoptr(GVariant) step = action_state(self, "snap");
  g_autofree char *snap = describe_snap(g_variant_get_double(step));
  label_show(self->snap, snap);
  gtk_widget_set_sensitive(self->tools, state->document != NULL);
}

static void tool_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  label_show(VIEW_TOOL_BAR(object)->coordinates, g_value_get_string(value));
}

static void tool_bar_finalize(GObject *object)
{
  g_clear_pointer(&VIEW_TOOL_BAR(object)->offered, g_variant_unref);
  G_OBJECT_CLASS(tool_bar_parent_class)->finalize(object);
}

static void tool_bar_class_init(ToolBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = tool_bar_set_property;
  object_class->finalize = tool_bar_finalize;
  g_object_class_install_property(object_class, PROP_COORDINATES,
                                  g_param_spec_string("coordinates", NULL, NULL, NULL,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  VIEW_PANEL_CLASS(class)->refresh = tool_bar_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "tool-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, ToolBar, tools);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, brushes);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, brush);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, snaps);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, snap);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, coordinates);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, cells);
  gtk_widget_class_bind_template_child(widget_class, ToolBar, types);
}

static void tool_bar_init(ToolBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GMenu) menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(snaps); i++) {
    g_autofree char *label = describe_snap(snaps[i]);
    add_item(menu, label, "win.snap", g_variant_new_double(snaps[i]));
  }
  gtk_menu_button_set_menu_model(self->snaps, G_MENU_MODEL(menu));
}
