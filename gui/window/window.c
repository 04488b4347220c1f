#include "window/window.h"

#include <inttypes.h>

#include "panels/changes-bar.h"
#include "panels/matrix-panel.h"
#include "panels/object-panel.h"
#include "panels/tune-panel.h"
#include "panels/why-panel.h"
#include "run/words.h"
#include "widgets/banner.h"
#include "widgets/breakpoint.h"
#include "widgets/keys.h"
#include "widgets/mouse.h"
#include "widgets/tool-bar.h"
#include "widgets/transport.h"
#include "window/actions.h"
#include "window/editing.h"
#include "window/files.h"
#include "window/saves.h"

G_DEFINE_FINAL_TYPE(ViewWindow, window, GTK_TYPE_APPLICATION_WINDOW)

Player *window_player(ViewWindow *self)
{
  return self->player;
}

/* ---- What is shown --------------------------------------------------------------------------- */

static void show_title(ViewWindow *self, const RunSource *source, const RunState *state)
{
  g_autofree char *base = source ? g_filename_display_basename(source->path) : NULL;
  g_autofree char *file = carom_printable(base ? base : "");
  g_autofree char *name = carom_printable(state  ? carom_scenario_info(state->scenario)->name
                                          : base ? base
                                                 : "Carom");
  guint trials = source_trial_count(source);
  g_autoptr(GString) subtitle = g_string_new(state && !g_str_has_suffix(name, file) ? file : "");
  if (state && state->source->save) {
    g_autofree char *save = g_filename_display_basename(state->source->save_path);
    g_autofree char *printable = carom_printable(save);
    g_string_append_printf(subtitle, "%s %s", subtitle->len ? ", from" : "From", printable);
  }
  if (trials)
    g_string_append_printf(subtitle, "%s%u %s", subtitle->len ? ", with " : "", trials,
                           trials == 1 ? "change" : "changes");

  label_show(self->title, name);
  label_show(self->subtitle, subtitle->str);
  if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), name) != 0)
    gtk_window_set_title(GTK_WINDOW(self), name);
}

static void show_keys(ViewWindow *self)
{
  const RunState *state = player_state(self->player);
  const char *const *keys = state ? carom_scenario_info(state->scenario)->keys : NULL;
  if (!keys || !keys[0]) {
    label_show(self->keys, NULL);
    return;
  }
  g_autofree char *list = g_strjoinv(", ", (char **)keys);
  g_autofree char *hint = g_strconcat(
      gtk_widget_is_focus(GTK_WIDGET(self->canvas)) ? "Keys: " : "Click the picture to play with ",
      list, NULL);
  g_autofree char *text = carom_printable(hint);
  label_show(self->keys, text);
}

static void enable_actions(ViewWindow *self, const RunSource *source, const RunState *state)
{
  static const char *const for_a_run[] = {
      "play",    "step",     "step-back", "seek", "seek-end",       "restart",
      "zoom-in", "zoom-out", "fit",       "find", "save-recording", "select-next",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(for_a_run); i++)
    window_enable(self, for_a_run[i], state != NULL);
  window_enable(self, "reload", source != NULL);
  window_enable(self, "examples", source != NULL);
  window_enable(self, "next-hit", state && player_options(self->player)->selected[0]);
  window_enable(self, "copy-flags",
                source && (source_trial_count(source) > 0 || source->flags.settings));
  window_enable(self, "reset-trials", source_trial_count(source) > 0);
}

static void on_changed(ViewWindow *self)
{
  const RunSource *source = player_source(self->player);
  const RunState *state = player_state(self->player);
  const char *page = state ? "run" : player_error(self->player) ? "refused" : "loading";
  bool was_running = g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "run") == 0;
  gtk_stack_set_visible_child_name(self->pages, source ? page : "welcome");
  if (state && !was_running)
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));

  gtk_widget_set_visible(self->camera_tools, state != NULL);
  show_title(self, source, state);
  show_keys(self);
  enable_actions(self, source, state);
}

static void on_caught(ViewWindow *self, const HistoryEntry *entry)
{
  g_auto(GStrv) words = words_for_entry(entry, player_state(self->player)->scenario);
  g_autofree char *text = g_strdup_printf("Paused at tick %" PRId64 ": %s", entry->tick, words[0]);
  window_toast(self, text);
}

/* With little width the panels go under the picture, and the header keeps only what no menu has. */
static void on_narrow(ViewWindow *self, GParamSpec *property, Breakpoint *breakpoint)
{
  bool narrow = breakpoint_is_narrow(breakpoint);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->run),
                                 narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_paned_set_position(self->run, -1);
  gtk_paned_set_resize_end_child(self->run, narrow);
  (narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->run),
                                                                    "narrow");
  gtk_widget_set_visible(self->file_buttons, !narrow);
  gtk_widget_set_visible(self->zoom_buttons, !narrow);
}

/* ---- Opening --------------------------------------------------------------------------------- */

ViewWindow *window_new(GtkApplication *app, RunSource *source, bool paused)
{
  ViewWindow *self = g_object_new(VIEW_TYPE_WINDOW, "application", app, NULL);
  self->defaults = source_ref(source);
  if (source->path)
    window_open(self, source, paused);
  else
    window_show_examples(self);
  return self;
}

/* ---- The widget ------------------------------------------------------------------------------ */

static void window_dispose(GObject *object)
{
  ViewWindow *self = VIEW_WINDOW(object);
  g_signal_handlers_disconnect_by_data(self->player, self);
  g_signal_handlers_disconnect_by_func(self, show_keys, NULL);
  g_clear_handle_id(&self->toast_timer, g_source_remove);
  g_clear_pointer(&self->defaults, source_unref);
  g_clear_object(&self->chooser);
  g_clear_pointer(&self->leave_target, g_variant_unref);

  /* GTK may keep a closed window's actions, and these two would keep its widgets and its run. */
  g_action_map_remove_action(G_ACTION_MAP(self), "follow");
  g_action_map_remove_action(G_ACTION_MAP(self), "sidebar");
  g_action_map_remove_action(G_ACTION_MAP(self), "chart");
  G_OBJECT_CLASS(window_parent_class)->dispose(object);
}

static void window_class_init(ViewWindowClass *class)
{
  G_OBJECT_CLASS(class)->dispose = window_dispose;

  const GType used[] = {
      VIEW_TYPE_PLAYER,      VIEW_TYPE_BANNER,       VIEW_TYPE_CANVAS,       VIEW_TYPE_TRANSPORT,
      VIEW_TYPE_LIVE_CHART,  VIEW_TYPE_WELCOME,      VIEW_TYPE_OBJECT_PANEL, VIEW_TYPE_WHY_PANEL,
      VIEW_TYPE_RULES_PANEL, VIEW_TYPE_MATRIX_PANEL, VIEW_TYPE_EVENTS_PANEL, VIEW_TYPE_TUNE_PANEL,
      VIEW_TYPE_CHANGES_BAR, VIEW_TYPE_TOOL_BAR,     VIEW_TYPE_BREAKPOINT,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(used); i++)
    g_type_ensure(used[i]);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "window.ui");
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, player);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, title);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, panels);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, welcome);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, canvas);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, camera_tools);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, chart);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, tabs);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, rules);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, events);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, keys);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, toast);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, toast_text);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, run);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, tool_bar);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, file_buttons);
  gtk_widget_class_bind_template_child(widget_class, ViewWindow, zoom_buttons);
  gtk_widget_class_bind_template_callback(widget_class, on_narrow);
}

static void window_init(ViewWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  window_add_actions(self);
  window_add_file_actions(self);
  window_add_save_actions(self);
  window_add_editing_actions(self);
  keys_attach(GTK_WIDGET(self->canvas), self->player);
  mouse_attach(self->canvas, self->player);

  /* Looking at another panel must not take the keyboard from a game. */
  for (GtkWidget *tab = gtk_widget_get_first_child(self->tabs); tab;
       tab = gtk_widget_get_next_sibling(tab))
    gtk_widget_set_focus_on_click(tab, FALSE);

  g_signal_connect_swapped(self->player, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(self->player, "caught", G_CALLBACK(on_caught), self);
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(show_keys), NULL);
}
