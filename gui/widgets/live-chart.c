#include "widgets/live-chart.h"

#include <math.h>
#include <string.h>

#include "cli/shared/chart/chart.h"
#include "widgets/transport.h"

enum { HEIGHT = 136, DIGITS = 4, LONGEST_NAME = 18 };

/* In pixels. */
static const double PADDING = 6, LEAST_LEFT = 40, RIGHT = 24, X_STEP = 110, Y_STEP = 28;

struct _LiveChart {
  Panel parent;
  GtkWidget *area;
  GHashTable *hidden; /* the names of lines */
  bool has_listed;    /* the scenario has `measure` */
  bool seeking;       /* the press began outside the legend */

  /* As last painted. */
  Series *series;
  Rect plot, entries[MOST_CHARTED];
  int64_t length;
};

G_DEFINE_FINAL_TYPE(LiveChart, live_chart, VIEW_TYPE_PANEL)

/* ---- Painting -------------------------------------------------------------------------------- */

static bool is_hidden(const LiveChart *self, guint index)
{
  return g_hash_table_contains(self->hidden, series_line(self->series, index)->name);
}

static ChartLine line_of(const LiveChart *self, guint index)
{
  return (ChartLine){NULL, index, g_array_ref(series_line(self->series, index)->points)};
}

static void name_line(ChartLine *line, const char *name, const char *value)
{
  g_autofree char *text = carom_printable(name);
  bool is_long = g_utf8_strlen(text, -1) > LONGEST_NAME;
  if (is_long)
    *g_utf8_offset_to_pointer(text, LONGEST_NAME - 1) = '\0';
  g_free(line->name);
  line->name = g_strconcat(text, is_long ? "…  " : "  ", value, NULL);
}

/* As long as any value that a line takes, so that the legend keeps still while they change. */
static char *longest_value(const ChartLine *line, double now)
{
  Span span = chart_line_span(line);
  const double values[] = {isfinite(span.low) ? span.low : 0, isfinite(span.high) ? span.high : 0,
                           now};
  size_t length = chart_line_is_whole(line) ? 1 : DIGITS + 3;
  char digits[CAROM_NUMBER_SIZE];
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
    length = MAX(length, strlen(axis_format(digits, values[i], DIGITS)));
  return g_strnfill(length, '0');
}

/* Returns its height. */
static double paint_legend(LiveChart *self, Pen pen, Rect room)
{
  g_auto(Chart) legend = chart_new();
  char digits[CAROM_NUMBER_SIZE];
  for (guint i = 0; i < self->series->lines->len; i++) {
    ChartLine line = line_of(self, i);
    g_autofree char *longest = longest_value(&line, series_line(self->series, i)->now);
    name_line(&line, series_line(self->series, i)->name, longest);
    g_array_append_val(legend.lines, line);
  }

  double height = chart_place_legend(pen, &legend, room, self->entries);
  for (guint i = 0; i < legend.lines->len; i++) {
    const SeriesLine *measure = series_line(self->series, i);
    Rect place = self->entries[i];
    name_line(chart_line(&legend, i), measure->name, axis_format(digits, measure->now, DIGITS));
    chart_paint_entry(pen, chart_line(&legend, i), place);
    pen_color(pen, pen.theme->paper, is_hidden(self, i) ? 0.7 : 0);
    cairo_rectangle(pen.cr, place.x - 1, place.y, place.width + 2, place.height);
    cairo_fill(pen.cr);
  }
  return height;
}

/* What is still to come, after a rewind, is paler. */
static void paint_cursor(const LiveChart *self, Pen pen, int64_t tick)
{
  Rect plot = self->plot;
  double x = round(plot.x + plot.width * fmin((double)tick / (double)self->length, 1));
  pen_color(pen, pen.theme->paper, 0.5);
  cairo_rectangle(pen.cr, x, plot.y - 2, plot.x + plot.width + 1 - x, plot.height + 2);
  cairo_fill(pen.cr);
  pen_fill(pen, pen.theme->ink, (Rect){x - 1, plot.y - 2, 1, plot.height + 2});
}

static void paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  LiveChart *self = data;
  const RunState *state = player_state(panel_player(self));
  Pen pen = {cr, widget_theme(GTK_WIDGET(area)) == CAROM_THEME_DARK ? &chart_dark : &chart_light};
  pen_fill(pen, pen.theme->paper, (Rect){0, 0, width, height});
  pen_fill(pen, pen.theme->grid, (Rect){0, 0, width, 1});
  g_clear_pointer(&self->series, series_free);
  if (!state)
    return;

  self->series = series_excerpt(state->series, MOST_CHARTED);
  self->length = timeline_length(state);
  double top = 2 * PADDING +
               paint_legend(self, pen, (Rect){LEAST_LEFT, PADDING, width - LEAST_LEFT - PADDING});
  double room = fmax(height - top - CHART_ROW - 2, 1);

  g_auto(Chart) chart = chart_new();
  for (guint i = 0; i < self->series->lines->len; i++)
    if (!is_hidden(self, i))
      g_array_append_vals(chart.lines, (ChartLine[]){line_of(self, i)}, 1);
  chart_fit_y(&chart, room / Y_STEP);
  chart.x = axis_over((Span){0, (double)self->length}, width / X_STEP, true);

  double left = fmax(chart_axis_width(pen, &chart.y) + PADDING, LEAST_LEFT);
  self->plot = (Rect){left, top, fmax(width - left - RIGHT, 1), room};
  chart_paint(pen, &chart, self->plot);
  paint_cursor(self, pen, state->tick);
}

/* ---- The pointer ----------------------------------------------------------------------------- */

static void seek_to(LiveChart *self, double x)
{
  double share = CLAMP((x - self->plot.x) / self->plot.width, 0, 1);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.scrub", "x",
                             (gint64)llround(share * (double)self->length));
}

static void toggle_line(LiveChart *self, double x, double y)
{
  for (guint i = 0; i < self->series->lines->len; i++) {
    const char *name = series_line(self->series, i)->name;
    Rect entry = self->entries[i];
    bool is_hit =
        x >= entry.x && x < entry.x + entry.width && y >= entry.y && y < entry.y + entry.height;
    if (is_hit && !g_hash_table_remove(self->hidden, name))
      g_hash_table_add(self->hidden, g_strdup(name));
  }
  gtk_widget_queue_draw(self->area);
}

static void on_press(LiveChart *self, double x, double y)
{
  self->seeking = self->series && y >= self->plot.y - PADDING;
  if (self->seeking)
    seek_to(self, x);
  else if (self->series)
    toggle_line(self, x, y);
}

static void on_drag(LiveChart *self, double across, double down, GtkGestureDrag *drag)
{
  double x;
  if (self->seeking && gtk_gesture_drag_get_start_point(drag, &x, NULL))
    seek_to(self, x + across);
}

/* ---- The widget ------------------------------------------------------------------------------ */

static void live_chart_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  LiveChart *self = VIEW_LIVE_CHART(panel);
  if (self->has_listed != state->series->listed)
    gtk_widget_set_visible(self->area, state->series->listed);
  self->has_listed = state->series->listed;
  gtk_widget_queue_draw(self->area);
}

GtkWidget *live_chart_area(LiveChart *self)
{
  return self->area;
}

static void live_chart_finalize(GObject *object)
{
  LiveChart *self = VIEW_LIVE_CHART(object);
  g_hash_table_unref(self->hidden);
  series_free(self->series);
  G_OBJECT_CLASS(live_chart_parent_class)->finalize(object);
}

static void live_chart_class_init(LiveChartClass *class)
{
  G_OBJECT_CLASS(class)->finalize = live_chart_finalize;
  VIEW_PANEL_CLASS(class)->refresh = live_chart_refresh;
  VIEW_PANEL_CLASS(class)->animated = true;
}

static void live_chart_init(LiveChart *self)
{
  self->hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                            "content-height", HEIGHT, "visible", FALSE, NULL);
  widget_set_label(self->area, "Chart of the measures");
  gtk_widget_set_cursor_from_name(self->area, "pointer");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), paint, self, NULL);
  gtk_widget_set_parent(self->area, GTK_WIDGET(self));

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
}
