/* A summary as tables for a terminal. */
#include "batch/summary.h"
#include "common/report.h"
#include "common/table.h"

#include <carom/text.h>
#include <math.h>
#include <stdio.h>

static const RunGroup *group_at(const Summary *summary, guint index)
{
  return summary->groups->pdata[index];
}

static void add_heading(Table *table, const Summary *summary, const char *first,
                        const char *const *rest)
{
  table_add(table, ALIGN_LEFT, "%s", first);
  for (guint i = 0; i < summary->paths->len; i++)
    table_add(table, ALIGN_RIGHT, "%s", (const char *)summary->paths->pdata[i]);
  for (; *rest; rest++)
    table_add(table, ALIGN_RIGHT, "%s", *rest);
  table_end_row(table);
}

/* A name stands on the first of its rows alone. */
static void start_row(Table *table, const Summary *summary, const char *name, guint group)
{
  table_add(table, ALIGN_LEFT, "%s", group == 0 ? name : "");
  for (char **value = group_at(summary, group)->values; *value; value++)
    table_add(table, ALIGN_RIGHT, "%s", *value);
}

static void add_rate(Table *table, const RunGroup *group, guint outcome)
{
  uint64_t count = group_outcome_count(group, outcome);
  CaromEstimate rate = carom_estimate_rate(count, group->finished);

  table_add(table, ALIGN_RIGHT, "%" G_GUINT64_FORMAT, count);
  table_add(table, ALIGN_RIGHT, "%.1f%%", 100 * rate.value);
  table_add(table, ALIGN_RIGHT, "%.1f%% to %.1f%%", 100 * rate.low, 100 * rate.high);
}

static void append_outcomes(GString *out, const Summary *summary)
{
  g_autoptr(Table) table = table_new();

  add_heading(table, summary, "outcome", (const char *[]){"runs", "rate", "95% interval", NULL});
  for (guint outcome = 0; outcome < summary->outcomes->len; outcome++)
    for (guint i = 0; i < summary_listed(summary); i++) {
      const char *name = summary->outcomes->pdata[outcome];

      start_row(table, summary, *name ? name : "(none)", i);
      if (group_at(summary, i)->finished > 0)
        add_rate(table, group_at(summary, i), outcome);
      table_end_row(table);
    }
  g_string_append_c(out, '\n');
  table_append(table, out);
}

/* Enough to show three digits of the largest mean, so that a measure's rows line up. */
static int decimals_of(const Summary *summary, guint measure)
{
  double largest = 0;

  for (guint i = 0; i < summary_listed(summary); i++)
    largest = fmax(largest, fabs(group_at(summary, i)->spreads[measure].mean.value));
  return largest > 0 ? (int)fmax(2 - floor(log10(largest)), 0) : 2;
}

static char *format_mean(char buffer[CAROM_NUMBER_SIZE], double number, int decimals)
{
  double scale = pow(10, decimals);

  if (decimals > 9 || fabs(number) >= 1e15)
    g_snprintf(buffer, CAROM_NUMBER_SIZE, "%.3g", number);
  else /* Adding 0 takes the sign off a negative zero. */
    g_snprintf(buffer, CAROM_NUMBER_SIZE, "%.*f", decimals, round(number * scale) / scale + 0.0);
  return buffer;
}

static char *format_value(char buffer[CAROM_NUMBER_SIZE], double number)
{
  if (number == floor(number))
    return carom_format_number(buffer, number);
  g_snprintf(buffer, CAROM_NUMBER_SIZE, fabs(number) < 1e4 ? "%.5g" : "%.0f", number);
  return buffer;
}

static void add_spread(Table *table, const Spread *spread, int decimals)
{
  static const int shown[] = {P0, P5, P50, P95, P100};
  char one[CAROM_NUMBER_SIZE], other[CAROM_NUMBER_SIZE];

  table_add(table, ALIGN_RIGHT, "%s", format_mean(one, spread->mean.value, decimals));
  if (isfinite(spread->mean.low))
    table_add(table, ALIGN_RIGHT, "%s to %s", format_mean(one, spread->mean.low, decimals),
              format_mean(other, spread->mean.high, decimals));
  else
    table_add(table, ALIGN_RIGHT, "unknown");
  for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
    table_add(table, ALIGN_RIGHT, "%s", format_value(one, spread->percentiles[shown[i]]));
}

static void append_measures(GString *out, const Summary *summary)
{
  g_autoptr(Table) table = table_new();
  bool any = false;

  add_heading(table, summary, "",
              (const char *[]){"mean", "95% interval", "min", "p5", "median", "p95", "max", NULL});
  for (guint measure = 0; measure < summary->measures->len; measure++) {
    if (!summary_shows(summary, measure))
      continue;

    int decimals = decimals_of(summary, measure);

    any = true;
    for (guint i = 0; i < summary_listed(summary); i++) {
      start_row(table, summary, summary->measures->pdata[measure], i);
      if (group_at(summary, i)->spreads[measure].count > 0)
        add_spread(table, &group_at(summary, i)->spreads[measure], decimals);
      table_end_row(table);
    }
  }
  if (any) {
    g_string_append_c(out, '\n');
    table_append(table, out);
  }
}

static void append_constants(GString *out, const Summary *summary)
{
  char number[CAROM_NUMBER_SIZE];
  bool any = false;

  for (guint measure = 0; measure < summary->measures->len; measure++) {
    guint i = 0;

    while (i < summary->groups->len && group_at(summary, i)->spreads[measure].count == 0)
      i++;
    if (i == summary->groups->len || summary_shows(summary, measure) ||
        summary_hides(summary, measure))
      continue;
    g_string_append_printf(out, "%s%s %s", any ? ", " : "\nThe same in every run: ",
                           (const char *)summary->measures->pdata[measure],
                           format_value(number, group_at(summary, i)->spreads[measure].mean.value));
    any = true;
  }
  g_string_append(out, any ? ".\n" : "");
}

void summary_print(const Summary *summary)
{
  g_autofree char *description = summary_describe(summary, summary_listed(summary));
  g_autoptr(GString) out = g_string_new(description);

  g_string_append(out, ".\n");
  if (summary_shows_outcomes(summary))
    append_outcomes(out, summary);
  append_measures(out, summary);
  if (!summary->shown)
    append_constants(out, summary);
  if (summary->first_unlisted)
    g_string_append_printf(out,
                           "\nSome counters have no column, and stand under other-counters, as in "
                           "%s. Name them in --counters to give them one.\n",
                           summary->first_unlisted);
  fputs(out->str, stderr);
}
