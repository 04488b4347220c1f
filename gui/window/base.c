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
