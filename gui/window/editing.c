#include "window/editing.h"

#include <string.h>

#include "text/text-file.h"

enum { MOST_DOUBTS = 8 };

static Player *player_of(void *window)
{
  return ((ViewWindow *)window)->player;
}

static Editor *editor_of(void *window)
{
  return canvas_editor(((ViewWindow *)window)->canvas);
}

/* ---- Tools ----------------------------------------------------------------------------------- */

static void show_tools(ViewWindow *self)
{
  canvas_edited(self->canvas);
  panel_refresh(self->tool_bar);
}

static void set_tool(GSimpleAction *action, GVariant *value, void *self)
{
  const char *name = g_variant_get_string(value, NULL);
  g_simple_action_set_state(action, value);
  editor_of(self)->tool = g_str_equal(name, "place")   ? TOOL_PLACE
                          : g_str_equal(name, "erase") ? TOOL_ERASE
                                                       : TOOL_MOVE;
  show_tools(self);
}

/* Tools work at tick 0, so taking one up goes there. */
static void take_tool(GSimpleAction *action, GVariant *name, void *self)
{
  g_action_group_activate_action(self, "leave-save", NULL);
  player_seek(player_of(self), 0);
  set_tool(action, name, self);
  gtk_widget_grab_focus(GTK_WIDGET(((ViewWindow *)self)->canvas));
}

static void set_brush(GSimpleAction *action, GVariant *brush, void *self)
{
  Editor *editor = editor_of(self);
  gboolean paints;
  g_simple_action_set_state(action, brush);
  g_free(editor->brush);
  g_variant_get(brush, "(bs)", &paints, &editor->brush);
  editor->paints = paints;
}

static void take_brush(GSimpleAction *action, GVariant *brush, void *self)
{
  set_brush(action, brush, self);
  g_action_group_activate_action(self, "tool", g_variant_new_string("place"));
}

static void set_snap(GSimpleAction *action, GVariant *step, void *self)
{
  g_simple_action_set_state(action, step);
  editor_of(self)->snap = g_variant_get_double(step);
  show_tools(self);
}

static void delete_selected(GSimpleAction *action, GVariant *value, void *self)
{
  if (!editor_is_active(editor_of(self)))
    window_toast(self, "Objects are deleted at tick 0. F2 goes there.");
  editor_delete(editor_of(self), player_options(player_of(self))->selected[0]);
  show_tools(self);
}

/* ---- Changes --------------------------------------------------------------------------------- */

static void amend(GSimpleAction *action, GVariant *trial, void *self)
{
  const char *path, *value;
  g_variant_get(trial, "(&s&s)", &path, &value);
  player_amend(player_of(self), path, value);
}

static void undo(GSimpleAction *action, GVariant *value, void *self)
{
  editor_release(editor_of(self));
  player_undo(player_of(self));
}

static void redo(GSimpleAction *action, GVariant *value, void *self)
{
  editor_release(editor_of(self));
  player_redo(player_of(self));
}

static void on_lost(ViewWindow *self, const char *paths)
{
  g_autofree char *text = g_strconcat("The file's own change replaces yours: ", paths, NULL);
  window_toast(self, text);
}

static void toast(GSimpleAction *action, GVariant *text, void *self)
{
  window_toast(self, g_variant_get_string(text, NULL));
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void forget_leaving(ViewWindow *self)
{
  self->leave_by = NULL;
  g_clear_pointer(&self->leave_target, g_variant_unref);
}

static void go_on_leaving(ViewWindow *self)
{
  const char *action = g_steal_pointer(&self->leave_by);
  g_autoptr(GVariant) target = g_steal_pointer(&self->leave_target);
  if (action)
    g_action_group_activate_action(G_ACTION_GROUP(self), action, target);
}

static void on_doubts_answered(GtkWindow *dialog, int response, ViewWindow *self)
{
  gtk_window_destroy(dialog);
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action(G_ACTION_GROUP(self), "write-with-set", NULL);
  else
    forget_leaving(self);
}

static void offer_set(ViewWindow *self, const char *doubts)
{
  g_auto(GStrv) lines = g_strsplit(doubts, "\n", -1);
  guint count = g_strv_length(lines) - 1;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < MIN(count, MOST_DOUBTS); i++) {
    g_autofree char *line = carom_printable(lines[i]);
    g_string_append_printf(text, "%s\n", line);
  }
  if (count > MOST_DOUBTS)
    g_string_append_printf(text, "And %u more.\n", count - MOST_DOUBTS);
  g_string_append(text, "\nAn entry of ‘set’ in this file changes that one value, for this "
                        "scenario alone. Any other changes are written where they stand.");

  GtkDialog *dialog = window_ask(self,
                                 count == 1 ? "A change has no place of its own in the file"
                                            : "Some changes have no place of their own in the file",
                                 text->str);
  gtk_dialog_add_button(dialog, "Write with ‘_set’", GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
  g_signal_connect(dialog, "response", G_CALLBACK(on_doubts_answered), self);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_copy_answered(GtkWindow *dialog, int response, ViewWindow *self)
{
  gtk_window_destroy(dialog);
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action(G_ACTION_GROUP(self), "write-copy", NULL);
}

/* The examples, for one, are installed where a user may not write. */
static void offer_copy(ViewWindow *self, const GError *error)
{
  g_autofree char *why = carom_printable(error->message);
  GtkDialog *dialog = window_ask(self, "The changes were not written", why);
  gtk_dialog_add_button(dialog, "Write to a C_opy…", GTK_RESPONSE_ACCEPT);
  g_signal_connect(dialog, "response", G_CALLBACK(on_copy_answered), self);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void write_to(ViewWindow *self, const char *copy, GString *doubts)
{
  g_autoptr(GError) error = NULL;
  editor_release(editor_of(self));
  if (player_write(self->player, copy, doubts, &error)) {
    g_autofree char *file = g_filename_display_basename(player_source(self->player)->path);
    g_autofree char *text = g_strconcat("Wrote the changes to ", file, NULL);
    window_toast(self, text);
    go_on_leaving(self);
  } else if (error) {
    forget_leaving(self);
    if (error->domain == G_IO_ERROR && error->code != G_IO_ERROR_NOT_SUPPORTED)
      offer_copy(self, error);
    else
      window_complain(self, "The changes were not written", error->message);
  } else if (doubts) {
    offer_set(self, doubts->str);
  }
}

static void write_changes(GSimpleAction *action, GVariant *value, void *data)
{
  ViewWindow *self = data;
  const char *name = g_action_get_name(G_ACTION(action));
  g_autoptr(GString) doubts = g_str_equal(name, "write") ? g_string_new(NULL) : NULL;
  self->write_when_loaded = player_is_loading(self->player) ? g_intern_string(name) : NULL;
  if (!self->write_when_loaded)
    write_to(self, NULL, doubts);
}

static void write_copy_to(GSimpleAction *action, GVariant *target, void *self)
{
  const char *path = g_variant_get_bytestring(target);
  const RunState *state = player_state(player_of(self));
  if (!state)
    return;
  for (const char *const *file = carom_scenario_info(state->scenario)->files; *file; file++) {
    if (is_same_file(path, *file)) {
      window_complain(self, "The copy was not written",
                      "The scenario is made of that file. Choose another name.");
      return;
    }
  }
  write_to(self, path, NULL);
}

static void on_changed(ViewWindow *self)
{
  const RunState *state = player_state(self->player);
  bool has_changes = source_trial_count(player_source(self->player)) > 0;
  window_enable(self, "tool", state && state->document);
  window_enable(self, "delete", state && player_options(self->player)->selected[0]);
  window_enable(self, "undo", player_can_undo(self->player));
  window_enable(self, "redo", player_can_redo(self->player));
  window_enable(self, "write", has_changes);
  window_enable(self, "write-with-set", has_changes);
  window_enable(self, "write-copy", state && state->document);

  /* A tool that was forgotten during play would erase at the next click after a rewind. */
  if (editor_of(self)->tool != TOOL_MOVE &&
      (player_goal(self->player) > 0 || player_is_playing(self->player) || !state))
    g_action_group_change_action_state(G_ACTION_GROUP(self), "tool", g_variant_new_string("move"));

  /* A change that has just been taken back is news that the user should see first. */
  const char *write = player_is_loading(self->player) ? NULL : self->write_when_loaded;
  if (write)
    self->write_when_loaded = NULL;
  if (write && has_changes && !player_took_back(self->player))
    g_action_group_activate_action(G_ACTION_GROUP(self), write, NULL);
  else if (write)
    forget_leaving(self);
}

/* ---- Leaving --------------------------------------------------------------------------------- */

static void on_leaving_answered(GtkWindow *dialog, int response, ViewWindow *self)
{
  gtk_window_destroy(dialog);
  if (response == GTK_RESPONSE_ACCEPT) {
    g_action_group_activate_action(G_ACTION_GROUP(self), "write", NULL);
  } else if (response == GTK_RESPONSE_REJECT) {
    player_try(self->player, NULL, NULL);
    go_on_leaving(self);
  } else {
    forget_leaving(self);
  }
}

bool window_may_leave(ViewWindow *self, const char *action, GVariant *target)
{
  guint count = source_trial_count(player_source(self->player));
  if (count == 0)
    return true;
  forget_leaving(self);
  self->leave_by = g_intern_string(action);
  self->leave_target = target ? g_variant_ref_sink(target) : NULL;

  g_autofree char *file = g_filename_display_basename(player_source(self->player)->path);
  g_autofree char *name = carom_printable(file);
  g_autofree char *text =
      g_strdup_printf("%u %s not in %s.", count, count == 1 ? "change is" : "changes are", name);
  GtkDialog *dialog = window_ask(self, "Write the changes first?", text);
  gtk_dialog_add_buttons(dialog, "_Discard", GTK_RESPONSE_REJECT, "_Write Them",
                         GTK_RESPONSE_ACCEPT, NULL);
  g_signal_connect(dialog, "response", G_CALLBACK(on_leaving_answered), self);
  gtk_window_present(GTK_WINDOW(dialog));
  return false;
}

static void close_window(GSimpleAction *action, GVariant *value, void *self)
{
  gtk_window_close(self);
}

static gboolean on_close_request(ViewWindow *self)
{
  return !window_may_leave(self, "close", NULL);
}

void window_add_editing_actions(ViewWindow *self)
{
  static const GActionEntry entries[] = {
      {"tool", take_tool, "s", "'move'", set_tool},
      {"brush", take_brush, "(bs)", "(false, '')", set_brush},
      {"snap", NULL, "d", "-1.0", set_snap},
      {"delete", delete_selected},
      {"amend", amend, "(ss)"},
      {"undo", undo},
      {"redo", redo},
      {"write", write_changes},
      {"write-with-set", write_changes},
      {"write-copy-to", write_copy_to, "ay"},
      {"toast", toast, "s"},
      {"close", close_window},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(self->player, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(self->player, "lost", G_CALLBACK(on_lost), self);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
