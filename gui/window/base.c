#include "window/base.h"

enum { TOAST_SECONDS = 4 };

void window_open(ViewWindow *self, RunSource *source, bool paused)
{
  player_open(self->player, source);
  player_set_playing(self->player, !paused);
  canvas_reset(self->canvas);
}

void window_show_examples(ViewWindow *self)
{
  player_close(self->player);
  welcome_fill(self->welcome, self->defaults);
}

static gboolean hide_toast(void *data)
{
  ViewWindow *self = data;
  self->toast_timer = 0;
  gtk_revealer_set_reveal_child(self->toast, FALSE);
  return G_SOURCE_REMOVE;
}

void window_toast(ViewWindow *self, const char *text)
{
  g_autofree char *line = carom_printable(text);
  gtk_label_set_text(self->toast_text, line);
  gtk_revealer_set_reveal_child(self->toast, TRUE);
  g_clear_handle_id(&self->toast_timer, g_source_remove);
  self->toast_timer = g_timeout_add_seconds(TOAST_SECONDS, hide_toast, self);
}

void window_enable(ViewWindow *self, const char *action, bool enabled)
{
  GAction *found = g_action_map_lookup_action(G_ACTION_MAP(self), action);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(found), enabled);
}

static GtkWidget *new_dialog(ViewWindow *self, GtkMessageType type, GtkButtonsType buttons,
                             const char *heading, const char *text)
{
  GtkWidget *dialog =
      gtk_message_dialog_new(GTK_WINDOW(self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                             type, buttons, "%s", heading);
  gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", text);
  return dialog;
}

void window_complain(ViewWindow *self, const char *what, const char *why)
{
  g_autofree char *reason = carom_printable(why);
  GtkWidget *dialog = new_dialog(self, GTK_MESSAGE_ERROR, GTK_BUTTONS_CLOSE, what, reason);
  g_signal_connect(dialog, "response", G_CALLBACK(gtk_window_destroy), NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

GtkDialog *window_ask(ViewWindow *self, const char *question, const char *text)
{
  return GTK_DIALOG(new_dialog(self, GTK_MESSAGE_QUESTION, GTK_BUTTONS_CANCEL, question, text));
}
