#include "panels/changes-bar.h"

enum { MOST_LISTED = 12, MOST_CHARACTERS = 70 };

struct _ChangesBar {
  Panel parent;
  GtkWidget *box;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE(ChangesBar, changes_bar, VIEW_TYPE_PANEL)

static char *list_latest(const RunSource *source)
{
  guint count = source_trial_count(source), first = count - MIN(count, MOST_LISTED);
  GString *lines = g_string_new(first > 0 ? "…" : "");
  for (guint i = first; i < count; i++) {
    g_autofree char *line = carom_printable(source->trials[i]);
    bool is_long = g_utf8_strlen(line, -1) > MOST_CHARACTERS;
    if (is_long)
      *g_utf8_offset_to_pointer(line, MOST_CHARACTERS) = '\0';
    g_string_append_printf(lines, "%s%s%s", lines->len ? "\n" : "", line, is_long ? "…" : "");
  }
  return g_string_free(lines, FALSE);
}

static void changes_bar_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  ChangesBar *self = VIEW_CHANGES_BAR(panel);
  Player *player = panel_player(self);
  guint count = source_trial_count(player_source(player));
  g_autofree char *text = g_strdup_printf("%u %s", count, count == 1 ? "change" : "changes");
  g_autofree char *latest = list_latest(player_source(player));
  label_show(self->count, text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->count), latest);
  gtk_widget_set_visible(self->box, player_can_undo(player) || player_can_redo(player));
}

static void changes_bar_class_init(ChangesBarClass *class)
{
  VIEW_PANEL_CLASS(class)->refresh = changes_bar_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "changes-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, ChangesBar, box);
  gtk_widget_class_bind_template_child(widget_class, ChangesBar, count);
}

static void changes_bar_init(ChangesBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
