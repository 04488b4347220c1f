#include "window/files.h"

#include <string.h>

#include "run/recording.h"
#include "window/editing.h"

/* Runs an action whose target is a path. */
static bool use_file(ViewWindow *self, const char *action, GFile *file)
{
  const char *path = g_file_peek_path(file);
  if (path)
    g_action_group_activate_action(G_ACTION_GROUP(self), action, g_variant_new_bytestring(path));
  else
    window_complain(self, "That file is not on this computer", "Copy it to a local folder first.");
  return path != NULL;
}

/* ---- Choosing a file ------------------------------------------------------------------------- */

static void on_response(ViewWindow *self, int response)
{
  g_autoptr(GtkNativeDialog) dialog = g_steal_pointer(&self->chooser);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  bool saving = gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
  if (file)
    use_file(self, saving ? "save-recording-to" : "open-path", file);
}

static void choose_file(ViewWindow *self, const char *title, const char *name_to_save)
{
  static const char *const levels[] = {"tmx", "tmj", "ldtk", "ldtkl"};
  if (self->chooser)
    return;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      title, GTK_WINDOW(self),
      name_to_save ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));

  g_autoptr(GtkFileFilter) scenarios = gtk_file_filter_new();
  gtk_file_filter_set_name(scenarios, name_to_save ? "Scenarios" : "Scenarios and levels");
  gtk_file_filter_add_suffix(scenarios, "yaml");
  gtk_file_filter_add_suffix(scenarios, "yml");
  gtk_file_filter_add_suffix(scenarios, "json");
  for (size_t i = 0; i < G_N_ELEMENTS(levels) && !name_to_save; i++)
    gtk_file_filter_add_suffix(scenarios, levels[i]);
  gtk_file_chooser_add_filter(chooser, scenarios);
  if (name_to_save)
    gtk_file_chooser_set_current_name(chooser, name_to_save);

  /* GTK holds no reference to a native dialog. */
  self->chooser = GTK_NATIVE_DIALOG(chooser);
  g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), self);
  gtk_native_dialog_set_modal(self->chooser, TRUE);
  gtk_native_dialog_show(self->chooser);
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void ask_to_open(GSimpleAction *action, GVariant *value, void *self)
{
  choose_file(self, "Open a Scenario", NULL);
}

static void open_path(GSimpleAction *action, GVariant *path, void *data)
{
  ViewWindow *self = data;
  if (!window_may_leave(self, "open-path", path))
    return;
  g_autoptr(RunSource) source = source_for_file(self->defaults, g_variant_get_bytestring(path));
  window_open(self, source, false);
}

static gboolean on_drop(ViewWindow *self, const GValue *file)
{
  return use_file(self, "open-path", g_value_get_object(file));
}

static void reload(GSimpleAction *action, GVariant *value, void *self)
{
  player_reload(((ViewWindow *)self)->player);
}

static void examples(GSimpleAction *action, GVariant *value, void *self)
{
  if (window_may_leave(self, "examples", NULL))
    window_show_examples(self);
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static void ask_to_save(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  g_autofree char *stem = g_filename_display_basename(player_source(self->player)->path);
  char *dot = strrchr(stem, '.');
  if (dot)
    *dot = '\0';
  g_autofree char *name = g_strconcat(stem, "-play.yaml", NULL);
  player_set_playing(self->player, false);
  choose_file(self, "Save What Was Played", name);
}

static void save_to(GSimpleAction *action, GVariant *target, void *data)
{
  ViewWindow *self = data;
  const char *path = g_variant_get_bytestring(target);
  const RunState *state = player_state(self->player);
  g_autoptr(GError) error = NULL;
  if (!state)
    return;
  if (!recording_save(state, path, &error)) {
    window_complain(self, "The recording was not saved", error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strconcat("Saved ", name, NULL);
  window_toast(self, text);
}

void window_add_file_actions(ViewWindow *self)
{
  static const GActionEntry entries[] = {
      {"open", ask_to_open},  {"open-path", open_path, "ay"},  {"reload", reload},
      {"examples", examples}, {"save-recording", ask_to_save}, {"save-recording-to", save_to, "ay"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
