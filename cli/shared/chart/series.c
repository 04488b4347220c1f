#include "series.h"

#include <carom/measure.h>
#include <math.h>

/* Thinning leaves at most two points for each stretch, and so halves a full line. */
enum { MOST_POINTS = 4096, MOST_STRETCHES = 1000 };

static void line_clear(void *data)
{
  SeriesLine *line = data;

  g_free(line->name);
  g_array_unref(line->points);
}

static GArray *new_lines(void)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(SeriesLine));

  g_array_set_clear_func(lines, line_clear);
  return lines;
}

Series *series_new(const CaromScenario *scenario)
{
  Series series = {new_lines(), carom_scenario_measure(scenario, 0) != NULL, 0, -1};

  return g_memdup2(&series, sizeof series);
}

void series_free(Series *series)
{
  if (series)
    g_array_unref(series->lines);
  g_free(series);
}

SeriesKind series_kind(const CaromScenario *scenario, size_t index)
{
  const CaromMeasureInfo *info = carom_scenario_measure(scenario, index);

  if (info)
    return g_regex_match_simple("^ *count *\\([^()]*\\) *$", info->formula, 0, 0)
               ? SERIES_OF_COUNT
               : SERIES_OF_FORMULA;
  return index < carom_scenario_info(scenario)->type_count ? SERIES_OF_COUNT : SERIES_OF_COUNTER;
}

/* ---- One line -------------------------------------------------------------------------------- */

static SeriesLine *line_at(Series *series, guint index)
{
  return &g_array_index(series->lines, SeriesLine, index);
}

static bool same(double first, double second)
{
  return first == second || (isnan(first) && isnan(second));
}

/* Stretches are a power of two long, so that each is made of whole ones from the last thinning. */
static void thin(GArray *array)
{
  CaromVec *points = &g_array_index(array, CaromVec, 0);
  guint last = array->len - 1, kept = 1;
  double stretch = 1;

  while (points[last].x - points[0].x > stretch * MOST_STRETCHES)
    stretch *= 2;
  for (guint start = 1, end; start < last; start = end) {
    double limit = (floor(points[start].x / stretch) + 1) * stretch;
    guint low = start, high = start;

    for (end = start; end < last && points[end].x < limit; end++) {
      low = points[end].y < points[low].y || isnan(points[low].y) ? end : low;
      high = points[end].y >= points[high].y || isnan(points[high].y) ? end : high;
    }
    points[kept++] = points[MIN(low, high)];
    if (low != high)
      points[kept++] = points[MAX(low, high)];
  }
  points[kept++] = points[last];
  g_array_set_size(array, kept);
}

static void extend(SeriesLine *line, int64_t tick, double value)
{
  CaromVec *points = (CaromVec *)(void *)line->points->data;
  guint count = line->points->len;
  CaromVec point = {(double)tick, isfinite(value) ? value : NAN};
  bool holds = count > 0 && same(points[count - 1].y, point.y);

  if (count > 0 && !holds && line->first_change < 0)
    line->first_change = tick;
  if (holds && count > 1 && same(points[count - 2].y, point.y))
    points[count - 1] = point;
  else
    g_array_append_val(line->points, point);
  if (line->points->len == MOST_POINTS)
    thin(line->points);
}

static void cut(SeriesLine *line, int64_t tick)
{
  const CaromVec *points = &g_array_index(line->points, CaromVec, 0);
  guint kept = line->points->len;

  while (kept > 1 && points[kept - 1].x > (double)tick)
    kept--;

  CaromVec last = points[kept - 1];
  bool held = kept < line->points->len && last.x < (double)tick && same(points[kept].y, last.y);

  g_array_set_size(line->points, kept);
  if (held)
    extend(line, tick, last.y);
  if (line->first_change > tick)
    line->first_change = -1;
}

/* ---- All of them ----------------------------------------------------------------------------- */

static void add_line(Series *series, const CaromWorld *world)
{
  guint index = series->lines->len;
  SeriesLine line = {g_strdup(carom_world_measure_name(world, index)),
                     series_kind(carom_world_scenario(world), index),
                     g_array_new(FALSE, FALSE, sizeof(CaromVec)), carom_world_tick(world), -1};

  if (series->last_tick >= 0) {
    extend(&line, series->first_tick, 0);
    extend(&line, series->last_tick, 0);
  }
  g_array_append_val(series->lines, line);
}

void series_add(Series *series, CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);
  double values[SERIES_MOST_LINES];

  if (tick <= series->last_tick)
    return;

  size_t count = carom_world_read_measures(world, values, SERIES_MOST_LINES);

  for (guint i = 0; i < MIN(count, SERIES_MOST_LINES); i++) {
    if (i == series->lines->len)
      add_line(series, world);
    extend(line_at(series, i), tick, values[i]);
  }
  if (series->last_tick < 0)
    series->first_tick = tick;
  series->last_tick = tick;
}

void series_read(Series *series, CaromWorld *world)
{
  double values[SERIES_MOST_LINES];
  size_t count = carom_world_read_measures(world, values, series->lines->len);

  for (guint i = 0; i < series->lines->len; i++)
    line_at(series, i)->now = i < count ? values[i] : 0;
}

void series_cut(Series *series, int64_t tick)
{
  guint kept = 0;

  if (tick >= series->last_tick)
    return;
  for (; kept < series->lines->len && series_line(series, kept)->appeared <= tick; kept++)
    cut(line_at(series, kept), tick);
  g_array_set_size(series->lines, kept);
  series->last_tick = tick < series->first_tick ? -1 : tick;
}

static int compare_first_changes(const void *first, const void *second)
{
  const SeriesLine *a = *(const SeriesLine *const *)first, *b = *(const SeriesLine *const *)second;

  return (a->first_change > b->first_change) - (a->first_change < b->first_change);
}

Series *series_excerpt(const Series *series, unsigned most)
{
  g_autoptr(GPtrArray) changed = g_ptr_array_new();
  g_autoptr(GPtrArray) others = g_ptr_array_new();

  for (guint i = 0; i < series->lines->len; i++) {
    const SeriesLine *line = series_line(series, i);

    if (!series->listed && line->first_change >= 0)
      g_ptr_array_add(changed, (void *)line);
    else if (series->listed || g_array_index(line->points, CaromVec, 0).y != 0)
      g_ptr_array_add(others, (void *)line);
  }
  g_ptr_array_sort(changed, compare_first_changes);

  const GPtrArray *best = changed->len > 0 ? changed : others;
  Series *excerpt = g_memdup2(series, sizeof *series);

  excerpt->lines = new_lines();
  for (guint i = 0; i < MIN(best->len, most); i++) {
    SeriesLine line = *(const SeriesLine *)best->pdata[i];

    line.name = g_strdup(line.name);
    line.points = g_array_copy(line.points);
    g_array_append_val(excerpt->lines, line);
  }
  return excerpt;
}
