#include "app.h"

#include "widgets/panel.h"

#define APP_ID "org.carom.View"

/* GTK gives these to the window before the focus sees them, so none may be a key that is typed or
 * played. The plain keys are in window.ui and canvas.ui. */
static const struct {
  const char *action;
  const char *keys[4];
} accelerators[] = {
    {"win.open", {"<Control>o"}},
    {"win.examples", {"<Control>e"}},
    {"win.reload", {"F5"}},
    {"win.save-recording", {"<Control>s"}},
    {"win.make-save", {"F6"}},
    {"win.open-save", {"F7"}},
    {"win.play", {"<Control>p", "Pause"}},
    {"win.restart", {"<Control>r"}},
    {"win.next-hit", {"<Control>h"}},
    {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.fit", {"<Control>0"}},
    {"win.follow", {"<Control>l"}},
    {"win.show-paths", {"<Control>1"}},
    {"win.show-contacts", {"<Control>2"}},
    {"win.show-ranges", {"<Control>3"}},
    {"win.show-names", {"<Control>4"}},
    {"win.show-trails", {"<Control>5"}},
    {"win.panel::object", {"<Alt>1"}},
    {"win.panel::why", {"<Alt>2"}},
    {"win.panel::rules", {"<Alt>3"}},
    {"win.panel::matrix", {"<Alt>4"}},
    {"win.panel::events", {"<Alt>5"}},
    {"win.chart", {"<Control>m"}},
    {"win.panel::tune", {"<Alt>6"}},
    {"win.tool::move", {"F2"}},
    {"win.tool::place", {"F3"}},
    {"win.tool::erase", {"F4"}},
    {"win.new", {"<Control>n"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.write", {"<Control>Return", "<Control>KP_Enter"}},
    {"win.sidebar", {"F9"}},
    {"win.find", {"<Control>f"}},
    {"win.copy-flags", {"<Control><Shift>c"}},
    {"win.show-help-overlay", {"<Control>question", "F1"}},
    {"app.dark", {"<Control>d"}},
    {"app.quit", {"<Control>q", "<Control>w"}},
};

static void quit(GSimpleAction *action, GVariant *value, void *app)
{
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(app));
  for (GList *each = windows; each; each = each->next)
    gtk_window_close(each->data);
}

static void about(GSimpleAction *action, GVariant *value, void *app)
{
  gtk_show_about_dialog(gtk_application_get_active_window(app), "program-name", "Carom", "version",
                        carom_version(), "comments", "See what happens when objects meet, and why.",
                        "license-type", GTK_LICENSE_MIT_X11, "logo-icon-name", APP_ID, NULL);
}

/* Plain GTK leaves the desktop's choice of a dark style to each program. */
static bool desktop_prefers_dark(void)
{
  GSettingsSchemaSource *schemas = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      schemas ? g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE)
              : NULL;
  if (!schema || !g_settings_schema_has_key(schema, "color-scheme"))
    return false;
  g_autoptr(GSettings) desktop = g_settings_new_full(schema, NULL, NULL);
  g_autofree char *scheme = g_settings_get_string(desktop, "color-scheme");
  return g_str_equal(scheme, "prefer-dark");
}

static void set_up_style(GtkApplication *app)
{
  static const char property[] = "gtk-application-prefer-dark-theme";
  GtkSettings *settings = gtk_settings_get_default();
  if (desktop_prefers_dark())
    g_object_set(settings, property, TRUE, NULL);
  g_autoptr(GPropertyAction) dark = g_property_action_new("dark", settings, property);
  g_action_map_add_action(G_ACTION_MAP(app), G_ACTION(dark));

  g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(css, RESOURCE_PATH "style.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_set_default_icon_name(APP_ID);
}

static void on_startup(GtkApplication *app)
{
  static const GActionEntry entries[] = {{"quit", quit}, {"about", about}};
  g_action_map_add_action_entries(G_ACTION_MAP(app), entries, G_N_ELEMENTS(entries), app);
  for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(app, accelerators[i].action, accelerators[i].keys);
  set_up_style(app);
}

GtkApplication *app_new(void)
{
  GtkApplication *app = gtk_application_new(APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect(app, "startup", G_CALLBACK(on_startup), NULL);
  return app;
}
