#include "plot/over-time.h"

#include <math.h>

enum { MOST_PANELS = 6, X_STEPS = 7 };

/* How many times taller than another a line of the same panel may be. Whole numbers are most likely
 * counts of like things, and so are worth comparing over a wider range. */
static const double LIKE_SIZE = 8, LIKE_COUNT = 25;

/* What the lines of a panel have in common. */
typedef struct {
  Span sizes; /* but for 0 */
  bool whole;
  SeriesKind kind;
} Likeness;

static Likeness likeness_of(const ChartLine *line, SeriesKind kind)
{
  Span span = chart_line_span(line);
  double size = fmax(fabs(span.low), fabs(span.high));

  return (Likeness){size > 0 && isfinite(size) ? (Span){size, size} : SPAN_EMPTY,
                    chart_line_is_whole(line), kind};
}

/* Makes `group` that of both, if they go together. */
static bool join(Likeness *group, Likeness line)
{
  Likeness both = {
      {fmin(group->sizes.low, line.sizes.low), fmax(group->sizes.high, line.sizes.high)},
      group->whole && line.whole,
      group->kind == line.kind ? line.kind : SERIES_OF_FORMULA};

  if ((group->kind == SERIES_OF_COUNTER) != (line.kind == SERIES_OF_COUNTER) ||
      both.sizes.high > both.sizes.low * (both.whole ? LIKE_COUNT : LIKE_SIZE))
    return false;
  *group = both;
  return true;
}

/* The panel that a line belongs in, which may be new, or NULL if there is no room. */
static FigurePanel *find_panel(Figure *figure, Likeness *groups, Likeness line)
{
  for (unsigned i = 0; i < figure->count; i++)
    if (figure->panels[i].chart.lines->len < PEN_COLORS && join(&groups[i], line))
      return &figure->panels[i];
  if (figure->count == MOST_PANELS)
    return NULL;
  groups[figure->count] = line;
  return figure_add(figure, "tick", NULL);
}

static void share_line(Chart *chart, const ChartLine *line)
{
  ChartLine shared = {g_strdup(line->name), chart->lines->len, g_array_ref(line->points),
                      line->band ? g_array_ref(line->band) : NULL};

  g_array_append_val(chart->lines, shared);
}

static void label_panel(FigurePanel *panel, SeriesKind kind)
{
  static const char *const labels[] = {
      [SERIES_OF_FORMULA] = "value", [SERIES_OF_COUNT] = "count", [SERIES_OF_COUNTER] = "total"};
  bool is_alone = panel->chart.lines->len == 1 && kind == SERIES_OF_FORMULA;

  panel->has_legend = true;
  panel->y_label = g_strdup(is_alone ? chart_line(&panel->chart, 0)->name : labels[kind]);
}

static bool changes(const ChartLine *line)
{
  Span span = chart_line_span(line);

  return span.low < span.high;
}

static void list_name(GString *list, const char *name)
{
  g_string_append_printf(list, "%s%s", list->len ? ", " : "", name);
}

void over_time_add(Figure *figure, const Chart *lines, const SeriesKind *kinds, bool listed)
{
  g_autoptr(GString) steady = g_string_new(NULL);
  g_autoptr(GString) left_out = g_string_new(NULL);
  Likeness groups[MOST_PANELS] = {0};
  char number[CAROM_NUMBER_SIZE];
  bool any_change = false;

  for (guint i = 0; i < lines->lines->len; i++)
    any_change |= changes(chart_line(lines, i));
  for (guint i = 0; i < lines->lines->len; i++) {
    const ChartLine *line = chart_line(lines, i);

    if (!listed && any_change && !changes(line)) {
      list_name(steady, line->name);
      g_string_append_printf(steady, " %s", axis_format(number, chart_line_span(line).low, 6));
      continue;
    }

    FigurePanel *panel = find_panel(figure, groups, likeness_of(line, kinds[i]));

    if (panel)
      share_line(&panel->chart, line);
    else
      list_name(left_out, line->name);
  }
  for (unsigned i = 0; i < figure->count; i++)
    label_panel(&figure->panels[i], groups[i].kind);
  if (steady->len > 0)
    figure_note(figure, "The same throughout: %s", steady->str);
  if (left_out->len > 0)
    figure_note(figure, "Left out for want of room: %s", left_out->str);
}

void over_time_fit(Figure *figure)
{
  Span ticks = SPAN_EMPTY;

  for (unsigned i = 0; i < figure->count; i++) {
    Chart *chart = &figure->panels[i].chart;

    chart_fit_y(chart, figure->count > 2 ? FIGURE_Y_STEPS - 1 : FIGURE_Y_STEPS);
    for (guint k = 0; k < chart->lines->len; k++) {
      const GArray *points = chart_line(chart, k)->points;

      for (guint p = 0; p < points->len; p++)
        span_add(&ticks, g_array_index(points, CaromVec, p).x);
    }
  }
  for (unsigned i = 0; i < figure->count; i++)
    figure->panels[i].chart.x = axis_over(ticks, X_STEPS, true);
}

bool over_time_plot(const Series *series, const char *title, PlotFormat format, Output *output,
                    GError **error)
{
  g_auto(Figure) figure = figure_new(title, true);
  g_auto(Chart) lines = chart_new();
  SeriesKind kinds[SERIES_MOST_LINES] = {0};

  for (guint i = 0; i < series->lines->len; i++) {
    const SeriesLine *line = series_line(series, i);

    share_line(&lines, &(ChartLine){line->name, .points = line->points});
    kinds[i] = line->kind;
  }
  over_time_add(&figure, &lines, kinds, series->listed);
  over_time_fit(&figure);
  return figure_write(&figure, format, output, error);
}
