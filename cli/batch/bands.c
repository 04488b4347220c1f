#include "batch/bands.h"

#include "batch/catalog.h"
#include "common/escape.h"
#include "common/report.h"
#include "plot/over-time.h"

#include <math.h>

enum { MOST_PANELS = 6 };

/* The medians and bands of one combination. */
typedef struct {
  uint64_t combination;
  Chart lines;
  GArray *kinds; /* a SeriesKind for each */
} Plotted;

struct Bands {
  const BatchPlan *plan;
  Output *table;

  uint64_t combination;
  GPtrArray *tracks; /* of its runs so far */

  Plotted plotted[PEN_COLORS];
  uint64_t finished; /* combinations, of which the first are plotted */
  guint fewest_runs, most_runs;
  bool listed, left_out;
};

static const double percents[] = {5, 25, 50, 75, 95};
enum { LOW, MEDIAN = 2, HIGH = 4, PERCENT_COUNT = G_N_ELEMENTS(percents) };

Bands *bands_new(const BatchPlan *plan, Output *table)
{
  g_autoptr(GString) header = g_string_new(NULL);
  Bands bands = {plan, table, 0, g_ptr_array_new_with_free_func((GDestroyNotify)track_free),
                 .fewest_runs = G_MAXUINT};

  for (guint i = 0; i < plan->variations->len; i++) {
    append_csv(header, plan_path(plan, i));
    g_string_append_c(header, ',');
  }
  g_string_append(header, "measure,tick,running,p5,p25,median,p75,p95\n");
  if (table)
    output_write(table, header->str, header->len);
  return g_memdup2(&bands, sizeof bands);
}

void bands_free(Bands *bands)
{
  for (uint64_t i = 0; i < MIN(bands->finished, PEN_COLORS); i++) {
    chart_clear(&bands->plotted[i].lines);
    g_array_unref(bands->plotted[i].kinds);
  }
  g_ptr_array_unref(bands->tracks);
  g_free(bands);
}

/* ---- Summing up ------------------------------------------------------------------------------ */

/* One measure in each of a combination's runs. */
typedef struct {
  const char *name;
  const TrackLine *lines[BANDS_MOST_RUNS]; /* NULL where a counter never appeared */
} Bundle;

static const Track *track_at(const Bands *bands, guint index)
{
  return bands->tracks->pdata[index];
}

/* Returns how many of the runs had not ended before this tick. */
static guint take_percentiles(const Bands *bands, const Bundle *bundle, int64_t tick,
                              double found[PERCENT_COUNT])
{
  g_autoptr(CaromSample) sample = carom_sample_new();
  guint running = 0;

  for (guint i = 0; i < bands->tracks->len; i++) {
    const Track *track = track_at(bands, i);
    double absent = track->left_out ? NAN : 0;

    carom_sample_add(sample,
                     bundle->lines[i] ? track_value(track, bundle->lines[i], tick) : absent);
    running += track->last_tick >= tick;
  }
  for (int i = 0; i < PERCENT_COUNT; i++)
    found[i] = carom_sample_count(sample) ? carom_sample_percentile(sample, percents[i]) : NAN;
  return running;
}

static void write_row(const Bands *bands, const char *name, int64_t tick, guint running,
                      const double found[PERCENT_COUNT])
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (guint i = 0; i < bands->plan->variations->len; i++) {
    append_csv(row, plan_value(bands->plan, bands->combination, i));
    g_string_append_c(row, ',');
  }
  append_csv(row, name);
  g_string_append_printf(row, ",%" G_GINT64_FORMAT ",%u", tick, running);
  for (int i = 0; i < PERCENT_COUNT; i++)
    append_csv_number(g_string_append_c(row, ','), found[i]);
  g_string_append_c(row, '\n');
  output_write(bands->table, row->str, row->len);
}

static ChartLine sum_up_measure(const Bands *bands, const char *name)
{
  ChartLine line = {g_strdup(name), 0, g_array_new(FALSE, FALSE, sizeof(CaromVec)),
                    g_array_new(FALSE, FALSE, sizeof(Span))};
  Bundle bundle = {name};
  int64_t stride = 1, last = 0;

  for (guint i = 0; i < bands->tracks->len; i++) {
    bundle.lines[i] = track_find(track_at(bands, i), name);
    stride = MAX(stride, track_at(bands, i)->stride);
    last = MAX(last, track_at(bands, i)->last_tick);
  }
  for (int64_t next = 0; next < last + stride; next += stride) {
    int64_t tick = MIN(next, last);
    double found[PERCENT_COUNT];
    guint running = take_percentiles(bands, &bundle, tick, found);

    g_array_append_vals(line.points, &(CaromVec){(double)tick, found[MEDIAN]}, 1);
    g_array_append_vals(line.band, &(Span){found[LOW], found[HIGH]}, 1);
    if (bands->table)
      write_row(bands, name, tick, running, found);
  }
  return line;
}

static void finish_combination(Bands *bands)
{
  if (bands->tracks->len == 0)
    return;

  g_auto(NameSet) names = name_set_new();
  Plotted plotted = {bands->combination, chart_new(),
                     g_array_new(FALSE, FALSE, sizeof(SeriesKind))};

  for (guint i = 0; i < bands->tracks->len; i++) {
    const Track *track = track_at(bands, i);

    bands->listed |= track->listed;
    bands->left_out |= track->left_out;
    for (guint k = 0; k < track->lines->len; k++) {
      const TrackLine *measure = track->lines->pdata[k];

      if (name_set_count(&names) == TRACK_MOST_MEASURES || !name_set_add(&names, measure->name))
        continue;

      ChartLine line = sum_up_measure(bands, measure->name);

      g_array_append_val(plotted.lines.lines, line);
      g_array_append_val(plotted.kinds, measure->kind);
    }
  }
  if (bands->finished < PEN_COLORS) {
    bands->plotted[bands->finished] = plotted;
    bands->fewest_runs = MIN(bands->fewest_runs, bands->tracks->len);
    bands->most_runs = MAX(bands->most_runs, bands->tracks->len);
  } else {
    chart_clear(&plotted.lines);
    g_array_unref(plotted.kinds);
  }
  bands->finished++;
  g_ptr_array_set_size(bands->tracks, 0);
}

void bands_add(Bands *bands, uint64_t run, Track *track)
{
  uint64_t combination = run / bands->plan->seed_count;

  if (combination != bands->combination)
    finish_combination(bands);
  bands->combination = combination;
  if (bands->tracks->len < BANDS_MOST_RUNS)
    g_ptr_array_add(bands->tracks, track);
  else
    track_free(track);
}

void bands_finish(Bands *bands)
{
  finish_combination(bands);
  if (bands->left_out)
    report("warning: only the first %d measures are followed over time; choose them with --show",
           TRACK_MOST_MEASURES);
  if (bands->plan->seed_count > BANDS_MOST_RUNS)
    report("warning: only the first %d runs of a combination are followed over time",
           BANDS_MOST_RUNS);
}

/* ---- Plotting -------------------------------------------------------------------------------- */

static char *describe_combination(const BatchPlan *plan, uint64_t combination)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < plan->variations->len; i++)
    g_string_append_printf(text, "%s%s", i ? ", " : "", plan_value(plan, combination, i));
  return g_string_free(text, FALSE);
}

/* One measure, with a line for each combination. */
static Chart compare_combinations(const Bands *bands, const char *name)
{
  Chart chart = chart_new();

  for (unsigned i = 0; i < MIN(bands->finished, PEN_COLORS); i++) {
    const Plotted *plotted = &bands->plotted[i];

    for (guint k = 0; k < plotted->lines.lines->len; k++) {
      const ChartLine *own = chart_line(&plotted->lines, k);

      if (g_str_equal(own->name, name))
        g_array_append_vals(chart.lines,
                            &(ChartLine){describe_combination(bands->plan, plotted->combination), i,
                                         g_array_ref(own->points), g_array_ref(own->band)},
                            1);
    }
  }
  return chart;
}

static void add_comparisons(const Bands *bands, Figure *figure)
{
  g_autoptr(GString) paths = g_string_new(NULL);
  g_autoptr(GString) left_out = g_string_new(NULL);
  g_auto(NameSet) names = name_set_new();

  for (unsigned i = 0; i < MIN(bands->finished, PEN_COLORS); i++)
    for (guint k = 0; k < bands->plotted[i].lines.lines->len; k++)
      name_set_add(&names, chart_line(&bands->plotted[i].lines, k)->name);
  for (void **name = names.list->pdata; *name; name++) {
    g_auto(Chart) chart = compare_combinations(bands, *name);
    Span span = chart_span(&chart);

    if (!bands->listed && span.low >= span.high)
      continue;
    if (figure->count == MOST_PANELS) {
      g_string_append_printf(left_out, "%s%s", left_out->len ? ", " : "", (const char *)*name);
      continue;
    }

    FigurePanel *panel = figure_add(figure, "tick", *name);

    chart_clear(&panel->chart);
    panel->chart.lines = g_steal_pointer(&chart.lines);
    panel->has_legend =
        figure->count == 1 || panel->chart.lines->len != figure->panels[0].chart.lines->len;
  }
  for (guint i = 0; i < bands->plan->variations->len; i++)
    g_string_append_printf(paths, "%s%s", i ? ", " : "", plan_path(bands->plan, i));
  if (left_out->len > 0)
    figure_note(figure, "Left out for want of room: %s", left_out->str);
  if (bands->finished > PEN_COLORS)
    figure_note(figure, "The first %d of %" G_GUINT64_FORMAT " combinations", PEN_COLORS,
                bands->finished);
  figure_note(figure, "Colours: %s", paths->str);
}

bool bands_plot(const Bands *bands, const char *title, PlotFormat format, Output *output,
                GError **error)
{
  g_auto(Figure) figure = figure_new(title, true);
  const Plotted *first = &bands->plotted[0];

  if (bands->finished == 0) {
    figure_note(&figure, "Every run failed");
    return figure_write(&figure, format, output, error);
  }

  g_autofree char *runs = bands->fewest_runs == bands->most_runs
                              ? g_strdup_printf("%u", bands->most_runs)
                              : g_strdup_printf("%u to %u", bands->fewest_runs, bands->most_runs);

  figure_note(&figure, "The median of %s run%s, in a band from the 5th to the 95th percentile",
              runs, bands->most_runs == 1 ? "" : "s");
  if (bands->plan->combinations > 1)
    add_comparisons(bands, &figure);
  else
    over_time_add(&figure, &first->lines, (const SeriesKind *)(void *)first->kinds->data,
                  bands->listed);
  over_time_fit(&figure);
  return figure_write(&figure, format, output, error);
}
