#include "window/saves.h"

#include "text/text-file.h"
#include "window/files.h"

static GtkFileFilter *saves_filter(void)
{
  GtkFileFilter *filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, "Saves");
  gtk_file_filter_add_suffix(filter, SAVE_SUFFIX);
  return filter;
}

/* ---- Making ---------------------------------------------------------------------------------- */

static void ask_to_make(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  g_autofree char *name = window_name_beside(self, "." SAVE_SUFFIX);
  player_set_playing(self->player, false);
  window_choose_file(self, "Make a Save", "make-save-to", name, saves_filter());
}

static void on_made(GObject *window, GAsyncResult *result, void *data)
{
  ViewWindow *self = (ViewWindow *)window;
  g_autoptr(GError) error = NULL;
  gssize tick = g_task_propagate_int(G_TASK(result), &error);
  if (!self->defaults)
    return; /* the window has been closed */

  g_autofree char *name = g_filename_display_basename(g_task_get_task_data(G_TASK(result)));
  g_autofree char *text = g_strdup_printf("Saved tick %" G_GSSIZE_FORMAT " as %s", tick, name);
  if (error)
    window_complain(self, "The save was not written", error->message);
  else
    window_toast(self, text);
}

static void make_to(GSimpleAction *action, GVariant *target, void *data)
{
  ViewWindow *self = data;
  const char *path = g_variant_get_bytestring(target);
  const CaromScenarioInfo *info = carom_scenario_info(player_state(self->player)->scenario);
  for (const char *const *file = info->files; *file; file++)
    if (is_same_file(path, *file)) {
      window_complain(self, "The save was not written",
                      "The scenario is made of that file. Choose another name.");
      return;
    }
  player_save(self->player, path, g_task_new(self, NULL, on_made, NULL));
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void ask_to_open(GSimpleAction *action, GVariant *value, void *self)
{
  window_choose_file(self, "Open a Save", "open-save-path", NULL, saves_filter());
}

static void open_path(GSimpleAction *action, GVariant *path, void *data)
{
  ViewWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (!player_source(self->player))
    window_complain(self, "A save holds no scenario",
                    "Open its scenario first, and then the save.");
  else if (!player_resume(self->player, g_variant_get_bytestring(path), &error))
    window_complain(self, "The save was not opened", error->message);
}

static void leave(GSimpleAction *action, GVariant *value, void *self)
{
  player_resume(((ViewWindow *)self)->player, NULL, NULL);
}

static void on_changed(ViewWindow *self)
{
  const RunSource *source = player_source(self->player);
  window_enable(self, "make-save", player_state(self->player));
  window_enable(self, "make-save-to", player_state(self->player));
  window_enable(self, "open-save", source);
  window_enable(self, "leave-save", source && source->save);
}

void window_add_save_actions(ViewWindow *self)
{
  static const GActionEntry entries[] = {
      {"make-save", ask_to_make}, {"make-save-to", make_to, "ay"},
      {"open-save", ask_to_open}, {"open-save-path", open_path, "ay"},
      {"leave-save", leave},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(self->player, "changed", G_CALLBACK(on_changed), self);
}
