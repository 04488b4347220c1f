#include "batch/sweep.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_ON_A_CURVE = 3, MOST_DOTTED = 40, X_STEPS = 5 };

/* A varied path with more than one value. */
typedef struct {
  guint path;
  GArray *numbers; /* its values in order; NULL if some are not numbers */
} Dial;

typedef struct {
  const Summary *summary;
  Dial dials[2];
  unsigned count;
} Sweep;

/* What one panel shows. */
typedef struct {
  bool is_rate; /* of an outcome, or else the mean of a column */
  guint index;
} Quantity;

static const RunGroup *group_at(const Sweep *sweep, guint index)
{
  return sweep->summary->groups->pdata[index];
}

static double number_of(const RunGroup *group, guint path)
{
  const char *text = group->values[path];
  char *end;
  double number = g_ascii_strtod(text, &end);

  return end > text && !*end && isfinite(number) ? number : NAN;
}

static int compare_numbers(const void *first, const void *second)
{
  double a = *(const double *)first, b = *(const double *)second;

  return (a > b) - (a < b);
}

/* NULL if a value is not a number, or two are the same one, as 1 and 1.0 are. */
static GArray *list_numbers(const Sweep *sweep, guint path)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));

  for (guint i = 0; i < sweep->summary->groups->len; i++) {
    double number = number_of(group_at(sweep, i), path);

    if (isnan(number))
      return NULL;
    if (g_hash_table_add(seen, group_at(sweep, i)->values[path]))
      g_array_append_val(numbers, number);
  }
  g_array_sort(numbers, compare_numbers);
  for (guint i = 1; i < numbers->len; i++)
    if (g_array_index(numbers, double, i) == g_array_index(numbers, double, i - 1))
      return NULL;
  return g_steal_pointer(&numbers);
}

static bool varies(const Sweep *sweep, guint path)
{
  for (guint i = 1; i < sweep->summary->groups->len; i++)
    if (!g_str_equal(group_at(sweep, i)->values[path], group_at(sweep, 0)->values[path]))
      return true;
  return false;
}

static bool find_dials(Sweep *sweep)
{
  for (guint path = 0; path < sweep->summary->paths->len; path++) {
    if (!varies(sweep, path))
      continue;
    if (sweep->count == G_N_ELEMENTS(sweep->dials))
      return false;
    sweep->dials[sweep->count] = (Dial){path, list_numbers(sweep, path)};
    if (!sweep->dials[sweep->count++].numbers)
      return false;
  }
  return sweep->count == 2 ||
         (sweep->count == 1 && sweep->dials[0].numbers->len >= FEWEST_ON_A_CURVE);
}

static guint place_on(const Dial *dial, const RunGroup *group)
{
  double number = number_of(group, dial->path);
  guint place = 0;

  g_array_binary_search(dial->numbers, &number, compare_numbers, &place);
  return place;
}

/* The interval of what is never negative stops at 0, and so does its axis. */
static CaromEstimate mean_of(const Spread *spread)
{
  CaromEstimate mean = spread->mean;

  if (spread->percentiles[P0] >= 0 && mean.low < 0)
    mean.low = 0;
  return mean;
}

static CaromEstimate estimate(const RunGroup *group, Quantity quantity)
{
  if (quantity.is_rate ? group->finished == 0 : group->spreads[quantity.index].count == 0)
    return (CaromEstimate){NAN, NAN, NAN};
  if (!quantity.is_rate)
    return mean_of(&group->spreads[quantity.index]);

  CaromEstimate rate =
      carom_estimate_rate(group_outcome_count(group, quantity.index), group->finished);

  return (CaromEstimate){100 * rate.value, 100 * rate.low, 100 * rate.high};
}

/* Logarithmic for values such as 1, 10, 100 and 1000, which would otherwise crowd at one end. */
static Axis axis_of(const GArray *array)
{
  const double *numbers = &g_array_index(array, double, 0);
  Span span = {numbers[0], numbers[array->len - 1]};
  bool whole = true;

  if (span.low > 0 && span.high >= 100 * span.low && numbers[(array->len - 1) / 2] <= span.high / 8)
    return axis_logarithmic(span, X_STEPS);
  for (guint i = 0; i < array->len; i++)
    whole &= numbers[i] == floor(numbers[i]);
  return axis_over(span, X_STEPS, whole);
}

static void fill_curve(FigurePanel *panel, const Sweep *sweep, Quantity quantity)
{
  const Dial *dial = &sweep->dials[0];
  guint count = dial->numbers->len;
  ChartLine line = {NULL, 0, g_array_new(FALSE, TRUE, sizeof(CaromVec)),
                    g_array_new(FALSE, TRUE, sizeof(Span)), count <= MOST_DOTTED};

  g_array_set_size(line.points, count);
  g_array_set_size(line.band, count);
  for (guint i = 0; i < sweep->summary->groups->len; i++) {
    const RunGroup *group = group_at(sweep, i);
    CaromEstimate found = estimate(group, quantity);
    guint place = place_on(dial, group);

    g_array_index(line.points, CaromVec, place) =
        (CaromVec){number_of(group, dial->path), found.value};
    g_array_index(line.band, Span, place) = (Span){found.low, found.high};
  }
  g_array_append_val(panel->chart.lines, line);
  panel->chart.x = axis_of(dial->numbers);
  panel->chart.y = quantity.is_rate
                       ? (Axis){0, 100, 25}
                       : axis_around(chart_span(&panel->chart), FIGURE_Y_STEPS - 1, false);
}

static void fill_heat_map(FigurePanel *panel, const Sweep *sweep, Quantity quantity)
{
  const Dial *across = &sweep->dials[0], *up = &sweep->dials[1];
  HeatMap *map = heat_map_new(across->numbers, up->numbers);

  for (guint i = 0; i < sweep->summary->groups->len; i++) {
    const RunGroup *group = group_at(sweep, i);

    map->values[(size_t)place_on(up, group) * map->columns->len + place_on(across, group)] =
        estimate(group, quantity).value;
  }
  heat_map_fit(map);
  if (quantity.is_rate)
    map->scale = (Axis){0, 100, 25};
  panel->heat_map = map;
}

static void add_panel(Figure *figure, const Sweep *sweep, Quantity quantity)
{
  const Summary *summary = sweep->summary;
  const char *name =
      (quantity.is_rate ? summary->outcomes : summary->measures)->pdata[quantity.index];
  const char *unit = quantity.is_rate ? "% of runs" : "mean";
  const char *kind = !quantity.is_rate ? "" : *name ? "outcome: " : "no outcome";
  bool is_curve = sweep->count == 1;
  FigurePanel *panel = figure_add(figure, summary->paths->pdata[sweep->dials[0].path],
                                  is_curve ? unit : summary->paths->pdata[sweep->dials[1].path]);

  panel->caption =
      is_curve ? g_strconcat(kind, name, NULL) : g_strdup_printf("%s%s (%s)", kind, name, unit);
  (is_curve ? fill_curve : fill_heat_map)(panel, sweep, quantity);
}

bool sweep_add(Figure *figure, const Summary *summary)
{
  Sweep sweep = {summary};
  bool suits = find_dials(&sweep);

  if (suits) {
    g_autofree char *description = summary_describe(summary, summary->groups->len);
    PanelChoice choice = summary_choose_panels(summary, FIGURE_MOST_PANELS);

    for (guint i = 0; i < choice.outcome_count; i++)
      add_panel(figure, &sweep, (Quantity){true, i});
    for (guint i = 0; i < choice.column_count; i++)
      add_panel(figure, &sweep, (Quantity){false, choice.columns[i]});
    figure_note(figure, "%s%s", description,
                sweep.count == 1 && summary->runs > summary->combinations
                    ? ". Bands are 95% confidence intervals."
                    : "");
    if (choice.left_out > 0)
      figure_note(figure, "Panels left out: %u", choice.left_out);
  }
  for (unsigned i = 0; i < sweep.count; i++)
    g_clear_pointer(&sweep.dials[i].numbers, g_array_unref);
  return suits;
}
