#include "batch/tally.h"

#include <carom/measure.h>
#include <carom/world.h>
#include <math.h>
#include <string.h>

typedef struct {
  double least, greatest, sum;
  int64_t count, peak_tick;
} Totals;

struct MeasureTally {
  size_t count;
  double *latest;
  Totals *totals;
  GHashTable *indices; /* from a name to one more than its index */
};

const char *statistic_name(Statistic statistic)
{
  static const char *const names[STATISTIC_COUNT] = {"last", "least", "greatest", "mean",
                                                     "peak-tick"};

  return names[statistic];
}

Statistic statistic_of_column(const char *column)
{
  const char *dot = strrchr(column, '.');

  for (Statistic statistic = 0; dot && statistic < STATISTIC_COUNT; statistic++)
    if (g_str_equal(dot + 1, statistic_name(statistic)))
      return statistic;
  return STATISTIC_COUNT;
}

bool is_column_of_measure(const char *column, const char *measure)
{
  return statistic_of_column(column) < STATISTIC_COUNT && g_str_has_prefix(column, measure) &&
         strrchr(column, '.') == column + strlen(measure);
}

MeasureTally *tally_new(const CaromScenario *scenario)
{
  MeasureTally *tally = g_new0(MeasureTally, 1);
  const CaromMeasureInfo *info;

  tally->indices = g_hash_table_new(g_str_hash, g_str_equal);
  while ((info = carom_scenario_measure(scenario, tally->count)))
    g_hash_table_insert(tally->indices, (char *)info->name, GSIZE_TO_POINTER(++tally->count));
  tally->latest = g_new0(double, tally->count);
  tally->totals = g_new0(Totals, tally->count);
  return tally;
}

void tally_free(MeasureTally *tally)
{
  g_hash_table_unref(tally->indices);
  g_free(tally->latest);
  g_free(tally->totals);
  g_free(tally);
}

void tally_add(MeasureTally *tally, CaromWorld *world)
{
  carom_world_read_measures(world, tally->latest, tally->count);
  for (size_t i = 0; i < tally->count; i++) {
    Totals *totals = &tally->totals[i];
    double value = tally->latest[i];

    if (isnan(value))
      continue;
    if (totals->count == 0 || value > totals->greatest) {
      totals->greatest = value;
      totals->peak_tick = carom_world_tick(world);
    }
    totals->least = totals->count++ == 0 ? value : fmin(totals->least, value);
    totals->sum += value;
  }
}

double tally_get(const MeasureTally *tally, const char *measure, Statistic statistic)
{
  size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(tally->indices, measure));

  if (number == 0 || tally->totals[number - 1].count == 0)
    return NAN;

  const Totals *totals = &tally->totals[number - 1];

  /* Rounding must not take the mean of a measure that never changes off its one value. */
  double mean = totals->sum / (double)totals->count;
  const double all[STATISTIC_COUNT] = {tally->latest[number - 1], totals->least, totals->greatest,
                                       CLAMP(mean, totals->least, totals->greatest),
                                       (double)totals->peak_tick};

  return all[statistic];
}
