#include "widgets/panel.h"

enum { READABLE_MILLISECONDS = 125 };
enum { PROP_PLAYER = 1 };

typedef struct {
  Player *player;
  CaromScenario *scenario; /* as last refreshed */
  guint timer;
} PanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(Panel, panel, GTK_TYPE_WIDGET)

Player *panel_player(void *self)
{
  PanelPrivate *private = panel_get_instance_private(VIEW_PANEL(self));
  return private->player;
}

void panel_refresh(void *self)
{
  PanelPrivate *private = panel_get_instance_private(VIEW_PANEL(self));
  g_clear_handle_id(&private->timer, g_source_remove);
  if (!VIEW_PANEL_GET_CLASS(self)->refresh || !private->player || !player_state(private->player) ||
      !gtk_widget_get_mapped(self))
    return;

  g_autoptr(RunState) state = run_state_ref(player_state(private->player));
  g_autoptr(CaromScenario) earlier = private->scenario;
  private->scenario = carom_scenario_ref(state->scenario);
  VIEW_PANEL_GET_CLASS(self)->refresh(self, state, earlier != state->scenario);
}

static gboolean on_timer(void *self)
{
  PanelPrivate *private = panel_get_instance_private(self);
  private->timer = 0;
  panel_refresh(self);
  return G_SOURCE_REMOVE;
}

static void on_changed(Panel *self, Player *player)
{
  PanelPrivate *private = panel_get_instance_private(self);
  RunState *state = player_state(player);
  if (VIEW_PANEL_GET_CLASS(self)->animated || !player_is_playing(player) ||
      player_is_loading(player) || (state && state->scenario != private->scenario))
    panel_refresh(self);
  else if (!private->timer)
  private->timer = g_timeout_add(READABLE_MILLISECONDS, on_timer, self);
}

static void panel_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(panel_parent_class)->map(widget);

  /* Children may not come and go while GTK is walking them to map them. */
  PanelPrivate *private = panel_get_instance_private(VIEW_PANEL(widget));
  g_clear_handle_id(&private->timer, g_source_remove);
  private->timer = g_idle_add_full(G_PRIORITY_HIGH, on_timer, widget, NULL);
}

static void panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object(value, panel_player(object));
}

static void panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PanelPrivate *private = panel_get_instance_private(VIEW_PANEL(object));
  if (g_set_object(&private->player, g_value_get_object(value)) && private->player)
    g_signal_connect_object(private->player, "changed", G_CALLBACK(on_changed), object,
                            G_CONNECT_SWAPPED);
}

static void panel_dispose(GObject *object)
{
  PanelPrivate *private = panel_get_instance_private(VIEW_PANEL(object));
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  g_clear_handle_id(&private->timer, g_source_remove);
  g_clear_pointer(&private->scenario, carom_scenario_unref);
  g_clear_object(&private->player);
  G_OBJECT_CLASS(panel_parent_class)->dispose(object);
}

static void panel_class_init(PanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = panel_get_property;
  object_class->set_property = panel_set_property;
  object_class->dispose = panel_dispose;
  g_object_class_install_property(object_class, PROP_PLAYER,
                                  g_param_spec_object("player", NULL, NULL, VIEW_TYPE_PLAYER,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  GTK_WIDGET_CLASS(class)->map = panel_map;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void panel_init(Panel *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_box_layout_new(GTK_ORIENTATION_VERTICAL));
}

CaromTheme widget_theme(GtkWidget *widget)
{
  GdkRGBA text;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
  return text.red + text.green + text.blue > 1.7F ? CAROM_THEME_DARK : CAROM_THEME_LIGHT;
}

GdkRGBA rgba_from_color(CaromColor color)
{
  return (GdkRGBA){(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                   (float)(color & 0xff) / 255, (float)(color >> 24) / 255};
}

void label_show(GtkLabel *label, const char *text)
{
  if (g_strcmp0(gtk_label_get_text(label), text ? text : "") != 0)
    gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void widget_set_label(void *widget, const char *text)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GSimpleAction *widget_add_toggle(GtkWidget *widget, const char *prefix, const char *name)
{
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_autoptr(GSimpleAction) action =
      g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
  return action;
}
