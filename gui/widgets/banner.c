#include "widgets/banner.h"

enum { MOST_LINES = 40, PADDING = 18 };

struct _Banner {
  Panel parent;
  GtkWidget *box;
  GtkScrolledWindow *scroller;
  GtkLabel *heading, *message;
  char *shown; /* the message, even once it has been closed */
};

G_DEFINE_FINAL_TYPE(Banner, banner, VIEW_TYPE_PANEL)

/* Errors quote a line and point into it, so their line breaks stay. */
static char *printable_lines(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  GString *printable = g_string_new(NULL);
  for (int i = 0; i < MOST_LINES && lines[i]; i++) {
    g_autofree char *line = carom_printable(lines[i]);
    g_string_append_printf(printable, "%s\n", line);
  }
  if (g_strv_length(lines) > MOST_LINES)
    g_string_append(printable, "…");
  return g_strchomp(g_string_free(printable, FALSE));
}

/* A scrolled window asks for the height that its text would have if no line wrapped. */
static void make_room(Banner *self)
{
  int width = gtk_widget_get_width(GTK_WIDGET(self)) - PADDING, height = -1;
  if (width > PADDING)
    gtk_widget_measure(GTK_WIDGET(self->message), GTK_ORIENTATION_VERTICAL, width, &height, NULL,
                       NULL, NULL);
  gtk_scrolled_window_set_min_content_height(
      self->scroller, MIN(height, gtk_scrolled_window_get_max_content_height(self->scroller)));
}

static void show(Banner *self, const char *style, const char *heading, const char *message)
{
  if (g_strcmp0(message, self->shown) == 0)
    return;
  g_free(self->shown);
  self->shown = g_strdup(message);

  g_autofree char *text = printable_lines(message);
  gtk_widget_set_css_classes(self->box, (const char *[]){"banner", style, NULL});
  label_show(self->heading, heading);
  label_show(self->message, text);
  gtk_widget_set_visible(self->box, *text != '\0');
  make_room(self);
}

/* A refusal may leave no state, and then a panel is not refreshed. */
static void on_changed(Banner *self, Player *player)
{
  const RunState *state = player_state(player);
  if (player_error(player) && player_took_back(player)) {
    show(self, "fault", "The change was taken back. This is still the last good run.",
         player_error(player));
  } else if (player_error(player)) {
    show(self, "fault", state ? "Not loaded. This is still the last good run." : "Not loaded.",
         player_error(player));
  } else if (state && state->stop) {
    show(self, "fault", "The run was stopped.", state->stop);
  } else {
    g_autofree char *warnings =
        state ? g_strjoinv("\n", (char **)carom_scenario_warnings(state->scenario)) : NULL;
    show(self, "doubt", "Loaded, with warnings.", warnings ? warnings : "");
  }
}

static void on_player(Banner *self)
{
  g_signal_connect_object(panel_player(self), "changed", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
}

static void dismiss(GtkWidget *widget, const char *action, GVariant *value)
{
  gtk_widget_hide(VIEW_BANNER(widget)->box);
}

static void banner_finalize(GObject *object)
{
  g_free(VIEW_BANNER(object)->shown);
  G_OBJECT_CLASS(banner_parent_class)->finalize(object);
}

static void banner_class_init(BannerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = banner_finalize;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "banner.dismiss", NULL, dismiss);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "banner.ui");
  gtk_widget_class_bind_template_child(widget_class, Banner, box);
  gtk_widget_class_bind_template_child(widget_class, Banner, scroller);
  gtk_widget_class_bind_template_child(widget_class, Banner, heading);
  gtk_widget_class_bind_template_child(widget_class, Banner, message);
  gtk_widget_class_bind_template_callback(widget_class, on_player);
}

static void banner_init(Banner *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
