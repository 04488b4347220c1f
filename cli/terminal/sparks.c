#include "terminal/sparks.h"

#include "shared/chart/chart.h"

#include <math.h>

enum { LOWEST_BLOCK = 0x2581, LEVELS = 8, DIGITS = 4, VALUE_COLUMNS = 10 };

/* The greatest value of the points from `*next` that lie before tick `to`, or if there are none,
 * the value that was held. */
static double value_between(const GArray *array, guint *next, double to)
{
  const CaromVec *points = &g_array_index(array, CaromVec, 0);
  double value =
      *next > 0 && (*next == array->len || points[*next].x >= to) ? points[*next - 1].y : NAN;

  for (; *next < array->len && points[*next].x < to; ++*next)
    value = fmax(value, points[*next].y);
  return value;
}

static void draw_bars(Screen *screen, const Series *series, guint index)
{
  static const char ascii[LEVELS] = {'_', '.', ',', '-', '=', '+', '*', '#'};
  GArray *points = series_line(series, index)->points;
  Span span = chart_line_span(&(ChartLine){.points = points});
  double low = fmin(span.low, 0), ticks = (double)(series->last_tick - series->first_tick + 1);
  int count = (int)fmin(screen->columns - screen->column - 1, ticks);
  guint next = 0;

  for (int i = 1; i <= count; i++) {
    double value = value_between(points, &next, (double)series->first_tick + ticks * i / count);
    double share = (value / 2 - low / 2) / (span.high / 2 - low / 2);
    int level = share > 0 ? (int)lround(share * (LEVELS - 1)) : 0;
    gunichar bar = screen->ascii ? (gunichar)ascii[level] : (gunichar)(LOWEST_BLOCK + level);

    screen_put(screen, chart_dark.lines[index], isnan(value) ? ' ' : bar);
  }
}

void sparks_draw(Screen *screen, const Series *series)
{
  int columns = screen->columns, names = 0;
  char digits[CAROM_NUMBER_SIZE];

  for (guint i = 0; i < series->lines->len; i++)
    names = MAX(names, 1 + screen_width(screen, series_line(series, i)->name));
  names = MIN(names, columns / 4);

  for (guint i = 0; i < series->lines->len; i++) {
    const SeriesLine *line = series_line(series, i);

    screen->columns = names;
    screen_write(screen, INK, " ");
    screen_write(screen, FAINT_INK, line->name);
    screen->columns = columns;
    axis_format(digits, line->now, DIGITS);
    screen_move(screen, names + MAX(VALUE_COLUMNS - screen_width(screen, digits), 1));
    screen_write(screen, INK, digits);
    screen_write(screen, INK, "  ");
    draw_bars(screen, series, i);
    screen_end_row(screen);
  }
}
