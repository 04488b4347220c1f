#include "widgets/transport.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "run/words.h"
#include "widgets/death-marks.h"

/* A game, or a run with no end in sight, gets a timeline that doubles as it fills. */
enum { ENDLESS_TICKS = 1000000, FIRST_ENDLESS_LENGTH = 1000 };

struct _Transport {
  Panel parent;
  GtkButton *play;
  GtkRange *timeline;
  GtkWidget *marks;
  GtkLabel *clock, *speed;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(Transport, transport, VIEW_TYPE_PANEL)

int64_t timeline_length(const RunState *state)
{
  int64_t length = FIRST_ENDLESS_LENGTH;
  if (state->last_tick < ENDLESS_TICKS && !carom_scenario_info(state->scenario)->keys[0])
    return MAX(state->last_tick, 1);
  while (length <= carom_frame_info(state->furthest)->tick)
    length *= 2;
  return CLAMP(state->last_tick, 1, length);
}

static void draw_marks(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  Transport *self = data;
  const RunState *state = player_state(panel_player(self));
  GdkRectangle trough;
  double left, top;
  gtk_range_get_range_rect(self->timeline, &trough);
  if (!state || !gtk_widget_translate_coordinates(GTK_WIDGET(self->timeline), self->marks, trough.x,
                                                  0, &left, &top))
    return;

  g_autoptr(GArray) deaths = history_deaths(state->history);
  GdkRGBA color;
  gtk_style_context_get_color(gtk_widget_get_style_context(self->marks), &color);
  paint_deaths(cr, deaths, timeline_length(state),
               &(GdkRectangle){(int)round(left), 0, trough.width - 2, height}, &color);
}

static gboolean on_scrub(Transport *self, GtkScrollType scroll, double value)
{
  const char *action = scroll == GTK_SCROLL_JUMP ? "win.scrub" : "win.seek";
  gtk_widget_activate_action(GTK_WIDGET(self), action, "x", (gint64)llround(value));
  return GDK_EVENT_STOP;
}

static void show_clock(Transport *self, const RunState *state)
{
  g_autofree char *end = state->last_tick == CAROM_ENDLESS
                             ? g_strdup("∞")
                             : g_strdup_printf("%" PRId64, state->last_tick);
  g_autofree char *text = g_strdup_printf("%" PRId64 " / %s", state->tick, end);
  gtk_label_set_width_chars(self->clock, 2 * MAX((int)strlen(end), 4) + 2);
  label_show(self->clock, text);
}

static void show_playing(Transport *self, bool playing)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  if (g_strcmp0(gtk_button_get_icon_name(self->play), icon) == 0)
    return;
  gtk_button_set_icon_name(self->play, icon);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), playing ? "Pause (Ctrl+P)" : "Play (Ctrl+P)");
  widget_set_label(self->play, playing ? "Pause" : "Play");
}

static void transport_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  Transport *self = VIEW_TRANSPORT(panel);
  Player *player = panel_player(self);
  bool playing = player_is_playing(player);
  bool behind = player_is_busy(player) && player_goal(player) != state->tick;
  show_playing(self, playing);
  show_clock(self, state);
  gtk_spinner_set_spinning(self->spinner, player_is_loading(player) || (behind && !playing));

  g_autofree char *speed = words_for_number(player_speed(player));
  g_autofree char *times = g_strconcat(speed, "×", NULL);
  label_show(self->speed, times);

  gtk_range_set_range(self->timeline, 0, (double)timeline_length(state));
  gtk_range_set_value(self->timeline, (double)(playing ? state->tick : player_goal(player)));
  gtk_widget_queue_draw(self->marks);
}

static void transport_class_init(TransportClass *class)
{
  VIEW_PANEL_CLASS(class)->refresh = transport_refresh;
  VIEW_PANEL_CLASS(class)->animated = true;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "transport.ui");
  gtk_widget_class_bind_template_child(widget_class, Transport, play);
  gtk_widget_class_bind_template_child(widget_class, Transport, timeline);
  gtk_widget_class_bind_template_child(widget_class, Transport, marks);
  gtk_widget_class_bind_template_child(widget_class, Transport, clock);
  gtk_widget_class_bind_template_child(widget_class, Transport, speed);
  gtk_widget_class_bind_template_child(widget_class, Transport, spinner);
  gtk_widget_class_bind_template_callback(widget_class, on_scrub);
}

static void transport_init(Transport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->marks), draw_marks, self, NULL);
}
