#include "chart.h"

#include <math.h>

static const double LINE_WIDTH = 1.75, DOT_RADIUS = 2.75, BAND_OPACITY = 0.2;
static const double TICK_LENGTH = 4, LABEL_GAP = 7;
static const double SAMPLE_WIDTH = 22, SAMPLE_GAP = 6, ENTRY_GAP = 16, WIDEST_NAME = 260;

enum { TICK_DIGITS = 12 };

static void line_clear(void *data)
{
  ChartLine *line = data;

  g_free(line->name);
  g_clear_pointer(&line->points, g_array_unref);
  g_clear_pointer(&line->band, g_array_unref);
}

Chart chart_new(void)
{
  Chart chart = {.lines = g_array_new(FALSE, FALSE, sizeof(ChartLine))};

  g_array_set_clear_func(chart.lines, line_clear);
  return chart;
}

void chart_clear(Chart *chart)
{
  g_clear_pointer(&chart->lines, g_array_unref);
}

static CaromVec point_at(const ChartLine *line, guint index)
{
  return g_array_index(line->points, CaromVec, index);
}

static Span band_at(const ChartLine *line, guint index)
{
  return g_array_index(line->band, Span, index);
}

Span chart_line_span(const ChartLine *line)
{
  Span span = SPAN_EMPTY;

  for (guint i = 0; i < line->points->len; i++) {
    span_add(&span, point_at(line, i).y);
    if (line->band) {
      span_add(&span, band_at(line, i).low);
      span_add(&span, band_at(line, i).high);
    }
  }
  return span;
}

bool chart_line_is_whole(const ChartLine *line)
{
  for (guint i = 0; i < line->points->len; i++)
    if (point_at(line, i).y > floor(point_at(line, i).y))
      return false;
  return true;
}

Span chart_span(const Chart *chart)
{
  Span all = SPAN_EMPTY;

  for (guint i = 0; i < chart->lines->len; i++) {
    Span span = chart_line_span(chart_line(chart, i));

    span_add(&all, span.low);
    span_add(&all, span.high);
  }
  return all;
}

void chart_fit_y(Chart *chart, double steps)
{
  bool whole = true;

  for (guint i = 0; i < chart->lines->len; i++)
    whole &= chart_line_is_whole(chart_line(chart, i));
  chart->y = axis_around(chart_span(chart), steps, whole);
}

/* ---- Axes ------------------------------------------------------------------------------------ */

static CaromVec place(const Chart *chart, Rect area, double x, double y)
{
  return (CaromVec){area.x + area.width * axis_share(&chart->x, x),
                    area.y + area.height * (1 - axis_share(&chart->y, y))};
}

double chart_axis_width(Pen pen, const Axis *axis)
{
  double ticks[AXIS_MOST_TICKS], widest = 0;
  char label[CAROM_NUMBER_SIZE];

  for (unsigned i = 0, count = axis_ticks(axis, ticks); i < count; i++)
    widest =
        fmax(widest, pen_text_width(pen, TEXT_TICK, axis_format(label, ticks[i], TICK_DIGITS)));
  return ceil(widest) + LABEL_GAP;
}

static void paint_y_axis(Pen pen, const Chart *chart, Rect area)
{
  double ticks[AXIS_MOST_TICKS];
  char label[CAROM_NUMBER_SIZE];

  for (unsigned i = 0, count = axis_ticks(&chart->y, ticks); i < count; i++) {
    double y = round(place(chart, area, chart->x.low, ticks[i]).y);

    pen_fill(pen, pen.theme->grid, (Rect){area.x, y, area.width, 1});
    pen_fill(pen, pen.theme->faint_ink, (Rect){area.x - TICK_LENGTH, y, TICK_LENGTH, 1});
    pen_write(pen, TEXT_TICK, (CaromVec){area.x - LABEL_GAP, y + 0.5}, 1, INFINITY,
              axis_format(label, ticks[i], TICK_DIGITS));
  }
  pen_fill(pen, pen.theme->faint_ink, (Rect){area.x - 1, area.y, 1, area.height + 1});
}

/* A label that would run into the last is left out. */
static void paint_x_axis(Pen pen, const Chart *chart, Rect area)
{
  double ticks[AXIS_MOST_TICKS], bottom = area.y + area.height, taken = -INFINITY;
  char label[CAROM_NUMBER_SIZE];

  for (unsigned i = 0, count = axis_ticks(&chart->x, ticks); i < count; i++) {
    double x = round(place(chart, area, ticks[i], chart->y.low).x);
    double reach = pen_text_width(pen, TEXT_TICK, axis_format(label, ticks[i], TICK_DIGITS)) / 2;

    pen_fill(pen, pen.theme->faint_ink, (Rect){x - 1, bottom, 1, TICK_LENGTH + 1});
    if (x - reach < taken + LABEL_GAP)
      continue;
    pen_write(pen, TEXT_TICK, (CaromVec){x - 0.5, bottom + CHART_ROW * 0.65}, 0.5, INFINITY, label);
    taken = x + reach;
  }
  pen_fill(pen, pen.theme->faint_ink, (Rect){area.x, bottom, area.width, 1});
}

/* ---- Lines ----------------------------------------------------------------------------------- */

static CaromColor color_of(Pen pen, const ChartLine *line)
{
  return pen.theme->lines[line->style % PEN_COLORS];
}

/* The later colours, which are the harder to tell apart, also have dashes. */
static void stroke(Pen pen, const ChartLine *line)
{
  static const double dashes[][2] = {{6, 4}, {0.5, 3.5}};

  cairo_save(pen.cr);
  pen_color(pen, color_of(pen, line), 1);
  cairo_set_line_width(pen.cr, LINE_WIDTH);
  cairo_set_line_join(pen.cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(pen.cr, CAIRO_LINE_CAP_ROUND);
  if (line->style >= PEN_COLORS / 2)
    cairo_set_dash(pen.cr, dashes[line->style % 2], 2, 0);
  cairo_stroke(pen.cr);
  cairo_restore(pen.cr);
}

static void paint_dot(Pen pen, const ChartLine *line, CaromVec at)
{
  cairo_new_path(pen.cr);
  cairo_arc(pen.cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
  pen_color(pen, color_of(pen, line), 1);
  cairo_fill(pen.cr);
}

static void line_to(Pen pen, CaromVec at)
{
  cairo_line_to(pen.cr, at.x, at.y);
}

static bool has_band_at(const ChartLine *line, guint index)
{
  return index < line->points->len && isfinite(band_at(line, index).low) &&
         isfinite(band_at(line, index).high);
}

static void paint_band(Pen pen, const Chart *chart, const ChartLine *line, Rect area)
{
  for (guint start = 0, end; start < line->points->len; start = end + 1) {
    cairo_new_sub_path(pen.cr);
    for (end = start; has_band_at(line, end); end++)
      line_to(pen, place(chart, area, point_at(line, end).x, band_at(line, end).high));
    for (guint i = end; i-- > start;)
      line_to(pen, place(chart, area, point_at(line, i).x, band_at(line, i).low));
  }
  pen_color(pen, color_of(pen, line), BAND_OPACITY);
  cairo_fill(pen.cr);
}

static bool has_point_at(const ChartLine *line, guint index)
{
  return index < line->points->len && isfinite(point_at(line, index).y);
}

static void paint_line(Pen pen, const Chart *chart, const ChartLine *line, Rect area)
{
  for (guint i = 0; i < line->points->len; i++)
    if (has_point_at(line, i))
      line_to(pen, place(chart, area, point_at(line, i).x, point_at(line, i).y));
    else
      cairo_new_sub_path(pen.cr);
  stroke(pen, line);

  /* A point between two gaps would otherwise not be seen. */
  for (guint i = 0; i < line->points->len; i++)
    if (has_point_at(line, i) &&
        (line->dotted || !(has_point_at(line, i + 1) || (i > 0 && has_point_at(line, i - 1)))))
      paint_dot(pen, line, place(chart, area, point_at(line, i).x, point_at(line, i).y));
}

void chart_paint(Pen pen, const Chart *chart, Rect area)
{
  double edge = DOT_RADIUS + 1;

  paint_y_axis(pen, chart, area);
  paint_x_axis(pen, chart, area);
  cairo_save(pen.cr);
  cairo_rectangle(pen.cr, area.x - edge, area.y - edge, area.width + 2 * edge,
                  area.height + 2 * edge);
  cairo_clip(pen.cr);

  /* To the middles of the axes' lines. */
  cairo_translate(pen.cr, -0.5, 0.5);
  for (guint i = 0; i < chart->lines->len; i++)
    if (chart_line(chart, i)->band)
      paint_band(pen, chart, chart_line(chart, i), area);
  for (guint i = 0; i < chart->lines->len; i++)
    paint_line(pen, chart, chart_line(chart, i), area);
  cairo_restore(pen.cr);
}

/* ---- The legend ------------------------------------------------------------------------------ */

double chart_place_legend(Pen pen, const Chart *chart, Rect room, Rect *places)
{
  Rect next = {room.x, room.y, 0, CHART_ROW};

  for (guint i = 0; i < chart->lines->len; i++) {
    double name = ceil(pen_text_width(pen, TEXT_LABEL, chart_line(chart, i)->name)) + 1;

    next.width = fmin(SAMPLE_WIDTH + SAMPLE_GAP + fmin(name, WIDEST_NAME), room.width);
    if (i > 0 && next.x + next.width > room.x + room.width)
      next = (Rect){room.x, next.y + CHART_ROW, next.width, CHART_ROW};
    places[i] = next;
    next.x += next.width + ENTRY_GAP;
  }
  return chart->lines->len > 0 ? next.y + CHART_ROW - room.y : 0;
}

void chart_paint_entry(Pen pen, const ChartLine *line, Rect place)
{
  double y = place.y + place.height / 2, indent = SAMPLE_WIDTH + SAMPLE_GAP;

  if (line->band) {
    pen_color(pen, color_of(pen, line), BAND_OPACITY);
    cairo_rectangle(pen.cr, place.x, y - 5, SAMPLE_WIDTH, 10);
    cairo_fill(pen.cr);
  }
  cairo_move_to(pen.cr, place.x + 1, y);
  cairo_line_to(pen.cr, place.x + SAMPLE_WIDTH - 1, y);
  stroke(pen, line);
  if (line->dotted)
    paint_dot(pen, line, (CaromVec){place.x + SAMPLE_WIDTH / 2, y});
  pen_write(pen, TEXT_LABEL, (CaromVec){place.x + indent, y}, 0, place.width - indent, line->name);
}
