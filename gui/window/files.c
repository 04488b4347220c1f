#include "window/files.h"

#include <errno.h>
#include <glib/gstdio.h>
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
  if (file)
    use_file(self, g_object_get_data(G_OBJECT(chooser), "then"), file);
}

void window_choose_file(ViewWindow *self, const char *title, const char *then,
                        const char *name_to_save, GtkFileFilter *filter)
{
  g_autoptr(GtkFileFilter) taken = filter;
  if (self->chooser)
    return;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      title, GTK_WINDOW(self),
      name_to_save ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
  gtk_file_chooser_add_filter(chooser, taken);
  if (name_to_save)
    gtk_file_chooser_set_current_name(chooser, name_to_save);

  /* GTK holds no reference to a native dialog. */
  self->chooser = GTK_NATIVE_DIALOG(chooser);
  g_object_set_data_full(G_OBJECT(chooser), "then", g_strdup(then), g_free);
  g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), self);
  gtk_native_dialog_set_modal(self->chooser, TRUE);
  gtk_native_dialog_show(self->chooser);
}

static void choose_scenario(ViewWindow *self, const char *title, const char *then,
                            const char *name_to_save)
{
  static const char *const levels[] = {"tmx", "tmj", "ldtk", "ldtkl"};
  GtkFileFilter *scenarios = gtk_file_filter_new();
  gtk_file_filter_set_name(scenarios, name_to_save ? "Scenarios" : "Scenarios and levels");
  gtk_file_filter_add_suffix(scenarios, "yaml");
  gtk_file_filter_add_suffix(scenarios, "yml");
  gtk_file_filter_add_suffix(scenarios, "json");
  for (size_t i = 0; i < G_N_ELEMENTS(levels) && !name_to_save; i++)
    gtk_file_filter_add_suffix(scenarios, levels[i]);
  window_choose_file(self, title, then, name_to_save, scenarios);
}

char *window_name_beside(ViewWindow *self, const char *ending)
{
  g_autofree char *stem = g_filename_display_basename(player_source(self->player)->path);
  char *dot = strrchr(stem, '.');
  if (dot)
    *dot = '\0';
  return g_strconcat(stem, ending, NULL);
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void ask_to_open(GSimpleAction *action, GVariant *value, void *self)
{
  choose_scenario(self, "Open a Scenario", "open-path", NULL);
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
  g_autofree char *name = g_file_get_basename(g_value_get_object(file));
  bool is_save = name && g_str_has_suffix(name, "." SAVE_SUFFIX);
  return use_file(self, is_save ? "open-save-path" : "open-path", g_value_get_object(file));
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

/* ---- Starting -------------------------------------------------------------------------------- */

static void ask_for_new(GSimpleAction *action, GVariant *value, void *self)
{
  choose_scenario(self, "New Scenario", "new-path", "scenario.yaml");
}

static bool write_starter(ViewWindow *self, const char *path)
{
  g_autoptr(GBytes) starter = g_resources_lookup_data(RESOURCE_PATH "starter.yaml", 0, NULL);
  g_autoptr(GError) error = NULL;
  if (!g_file_set_contents(path, g_bytes_get_data(starter, NULL), -1, &error))
    window_complain(self, "The scenario was not written", error->message);
  return !error;
}

static void new_path(GSimpleAction *action, GVariant *target, void *data)
{
  ViewWindow *self = data;
  const char *path = g_variant_get_bytestring(target);
  g_autoptr(RunSource) source = source_for_file(self->defaults, path);
  if (window_may_leave(self, "new-path", target) && write_starter(self, path))
    window_open(self, source, true);
}

/* Whether what is open is a scenario that has yet to be begun. */
static bool is_blank(ViewWindow *self)
{
  const RunSource *source = player_source(self->player);
  GStatBuf status;
  if (!source || player_state(self->player) || carom_is_map_file(source->path))
    return false;
  return g_stat(source->path, &status) == 0 ? S_ISREG(status.st_mode) && status.st_size == 0
                                            : errno == ENOENT;
}

static void fill_blank(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  if (!is_blank(self))
    return;
  g_autoptr(RunSource) source = source_ref(player_source(self->player));
  if (write_starter(self, source->path))
    window_open(self, source, true);
}

static void on_changed(ViewWindow *self)
{
  window_enable(self, "fill-blank", is_blank(self));
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static void ask_for_copy(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  g_autofree char *name = g_filename_display_basename(player_source(self->player)->path);
  choose_scenario(self, "Write to a Copy", "write-copy-to", name);
}

static void ask_to_save(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  g_autofree char *name = window_name_beside(self, "-play.yaml");
  player_set_playing(self->player, false);
  choose_scenario(self, "Save What Was Played", "save-recording-to", name);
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
      {"open", ask_to_open},
      {"open-path", open_path, "ay"},
      {"reload", reload},
      {"examples", examples},
      {"save-recording", ask_to_save},
      {"save-recording-to", save_to, "ay"},
      {"new", ask_for_new},
      {"new-path", new_path, "ay"},
      {"fill-blank", fill_blank},
      {"write-copy", ask_for_copy},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(self->player, "changed", G_CALLBACK(on_changed), self);

  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
