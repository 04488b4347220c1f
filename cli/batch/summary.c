#include "batch/summary.h"

#include "batch/tally.h"

#include <carom/text.h>
#include <math.h>
#include <string.h>

static void group_free(void *data)
{
  RunGroup *group = data;

  g_strfreev(group->values);
  g_array_unref(group->outcomes);
  g_free(group->spreads);
  g_free(group);
}

Summary summary_new(char **shown)
{
  return (Summary){
      .paths = g_ptr_array_new_with_free_func(g_free),
      .measures = g_ptr_array_new_with_free_func(g_free),
      .outcomes = g_ptr_array_new_with_free_func(g_free),
      .groups = g_ptr_array_new_with_free_func(group_free),
      .samples = g_ptr_array_new_with_free_func((GDestroyNotify)carom_sample_free),
      .shown = shown,
  };
}

void summary_clear(Summary *summary)
{
  g_free(summary->first_error);
  g_free(summary->first_unlisted);
  g_ptr_array_unref(summary->paths);
  g_ptr_array_unref(summary->measures);
  g_ptr_array_unref(summary->outcomes);
  g_ptr_array_unref(summary->groups);
  g_ptr_array_unref(summary->samples);
  g_strfreev(summary->values);
}

/* The same whether or not the text has been through CSV, which guards against formulas. */
static char *plain(const char *text)
{
  if (text[0] == '\'' && strchr("=+-@", text[1 + strspn(text + 1, " ")]))
    text++;
  return carom_printable(text);
}

/* The column of a measure. */
static size_t column_of(const Summary *summary, guint measure)
{
  return measure == 0 ? summary->layout.tick : summary->layout.outcome + measure;
}

static void read_columns(Summary *summary, const Fields *row)
{
  sheet_layout(row, &summary->layout);
  for (size_t i = 1; i < summary->layout.tick; i++)
    g_ptr_array_add(summary->paths, plain(fields_at(row, i)->key));
  for (guint i = 0; column_of(summary, i) < summary->layout.others; i++)
    g_ptr_array_add(summary->measures, plain(fields_at(row, column_of(summary, i))->key));
}

/* The group that is being read, or NULL past the last that is kept. */
static RunGroup *open_group(const Summary *summary)
{
  return summary->samples->len ? summary->groups->pdata[summary->groups->len - 1] : NULL;
}

void summary_finish(Summary *summary)
{
  static const double percents[PERCENTILE_COUNT] = {0, 5, 25, 50, 75, 95, 100};
  RunGroup *group = open_group(summary);

  for (guint i = 0; group && i < summary->samples->len; i++) {
    const CaromSample *sample = summary->samples->pdata[i];

    group->spreads[i] = (Spread){carom_sample_count(sample), carom_sample_mean(sample)};
    for (int p = 0; p < PERCENTILE_COUNT; p++)
      group->spreads[i].percentiles[p] = carom_sample_percentile(sample, percents[p]);
  }
  g_ptr_array_set_size(summary->samples, 0);
}

static void follow_combination(Summary *summary, const Fields *row)
{
  g_auto(GStrv) values = g_new0(char *, summary->paths->len + 1);

  for (guint i = 0; i < summary->paths->len; i++)
    values[i] = plain(fields_at(row, i + 1)->text);
  if (summary->values &&
      g_strv_equal((const char *const *)values, (const char *const *)summary->values))
    return;

  summary_finish(summary);
  g_strfreev(summary->values);
  summary->values = g_strdupv(values);
  if (summary->combinations++ >=
      (summary->measures->len <= FEW_COLUMNS ? KEPT_GROUPS : LISTED_GROUPS))
    return;

  RunGroup *group = g_new(RunGroup, 1);

  *group = (RunGroup){g_steal_pointer(&values), 0, g_array_new(FALSE, TRUE, sizeof(uint64_t)),
                      g_new0(Spread, summary->measures->len)};
  g_array_set_size(group->outcomes, summary->outcomes->len);
  g_ptr_array_add(summary->groups, group);
  for (guint i = 0; i < summary->measures->len; i++)
    g_ptr_array_add(summary->samples, carom_sample_new());
}

/* Outcomes go by name, with none last, so that their order does not depend on the seeds. */
static guint place_outcome(Summary *summary, const char *outcome)
{
  const char **names = (const char **)summary->outcomes->pdata;
  guint index = 0;

  while (index < summary->outcomes->len && *names[index] &&
         (!*outcome || strcmp(names[index], outcome) < 0))
    index++;
  if (index < summary->outcomes->len && g_str_equal(names[index], outcome))
    return index;
  g_ptr_array_insert(summary->outcomes, (int)index, g_strdup(outcome));
  for (guint i = 0; i < summary->groups->len; i++)
    g_array_insert_vals(((RunGroup *)summary->groups->pdata[i])->outcomes, index, &(uint64_t){0},
                        1);
  return index;
}

static void count_outcome(Summary *summary, RunGroup *group, const char *text)
{
  g_autofree char *outcome = plain(text);
  guint index = place_outcome(summary, outcome);

  g_array_index(group->outcomes, uint64_t, index)++;
  group->finished++;
}

bool summary_add(Summary *summary, const Fields *row, const Lines *lines, GError **error)
{
  if (summary->runs++ == 0)
    read_columns(summary, row);
  follow_combination(summary, row);

  const char *problem = fields_at(row, summary->layout.error)->text;
  const char *unlisted = fields_at(row, summary->layout.others)->text;
  RunGroup *group = open_group(summary);

  if (*problem && summary->failed++ == 0)
    summary->first_error = plain(problem);
  if (*unlisted && !summary->first_unlisted)
    summary->first_unlisted = plain(unlisted);
  if (*problem || !group)
    return true;

  count_outcome(summary, group, fields_at(row, summary->layout.outcome)->text);
  for (guint i = 0; i < summary->measures->len; i++) {
    const Field *field = fields_at(row, column_of(summary, i));

    if (is_json_number(field->text))
      carom_sample_add(summary->samples->pdata[i], g_ascii_strtod(field->text, NULL));
    else if (*field->text ? !g_str_has_suffix(field->text, "infinite")
                          : statistic_of_column(field->key) == STATISTIC_COUNT)
      return lines_refuse(lines, NULL, error, "%s must be a plain number, such as 1234.5, not '%s'",
                          field->key, field->text);
  }
  return true;
}

bool summary_shows_outcomes(const Summary *summary)
{
  if (summary->hidden && g_strv_contains((const char *const *)summary->hidden, "outcome"))
    return false;
  return summary->outcomes->len > 1 ||
         (summary->outcomes->len == 1 && *(const char *)summary->outcomes->pdata[0]);
}

uint64_t group_outcome_count(const RunGroup *group, guint outcome)
{
  return g_array_index(group->outcomes, uint64_t, outcome);
}

static bool is_among(const Summary *summary, guint measure, char **names)
{
  for (; names && *names; names++)
    if (summary_is_named(summary, measure, *names))
      return true;
  return false;
}

bool summary_hides(const Summary *summary, guint measure)
{
  return is_among(summary, measure, summary->hidden);
}

bool summary_shows(const Summary *summary, guint measure)
{
  double least = INFINITY, most = -INFINITY;

  if (summary_hides(summary, measure))
    return false;
  for (guint i = 0; i < summary->groups->len; i++) {
    const Spread *spread = &((const RunGroup *)summary->groups->pdata[i])->spreads[measure];

    if (spread->count > 0) {
      least = fmin(least, spread->percentiles[P0]);
      most = fmax(most, spread->percentiles[P100]);
    }
  }
  return summary->shown ? least <= most && is_among(summary, measure, summary->shown)
                        : least < most;
}

bool summary_is_named(const Summary *summary, guint measure, const char *name)
{
  const char *column = summary->measures->pdata[measure];

  return g_str_equal(column, name) || is_column_of_measure(column, name);
}

enum { RANK_COUNT = STATISTIC_COUNT + 2 };

/* From 0, for the most telling. A scenario's own measures say more than its survivors. */
static int rank_of(const char *column)
{
  static const int ranks[] = {
      [STATISTIC_GREATEST] = 1, [STATISTIC_PEAK_TICK] = 2, [STATISTIC_LAST] = 3,
      [STATISTIC_MEAN] = 4,     [STATISTIC_LEAST] = 5,     [STATISTIC_COUNT] = 0};
  int rank = ranks[statistic_of_column(column)];

  return rank == 0 && g_str_has_prefix(column, "alive.") ? RANK_COUNT - 1 : rank;
}

PanelChoice summary_choose_panels(const Summary *summary, guint most)
{
  PanelChoice choice = {0};
  guint outcomes = summary_shows_outcomes(summary) ? summary->outcomes->len : 0, wanted = outcomes;
  guint quotas[RANK_COUNT] = {0};

  most = MIN(most, MOST_CHOSEN_PANELS);
  choice.outcome_count = MIN(outcomes, most);
  for (guint i = 0; i < summary->measures->len; i++)
    quotas[rank_of(summary->measures->pdata[i])] += summary_shows(summary, i);
  for (guint rank = 0, room = most - choice.outcome_count; rank < RANK_COUNT; rank++) {
    wanted += quotas[rank];
    quotas[rank] = MIN(quotas[rank], room);
    room -= quotas[rank];
  }
  for (guint i = 0; i < summary->measures->len; i++) {
    guint *quota = &quotas[rank_of(summary->measures->pdata[i])];

    if (*quota > 0 && summary_shows(summary, i)) {
      --*quota;
      choice.columns[choice.column_count++] = i;
    }
  }
  choice.left_out = wanted - choice.outcome_count - choice.column_count;
  if (wanted == 0 && summary->runs > summary->failed)
    choice.column_count = 1;
  return choice;
}

char *summary_describe(const Summary *summary, guint shown)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%" G_GUINT64_FORMAT " run%s", summary->runs,
                  summary->runs == 1 ? "" : "s");
  if (summary->combinations > 1)
    g_string_append_printf(text, " in %" G_GUINT64_FORMAT " combinations", summary->combinations);
  if (summary->combinations > shown)
    g_string_append_printf(text, ", of which the first %u are shown", shown);
  if (summary->failed > 0)
    g_string_append_printf(text, "; %" G_GUINT64_FORMAT " failed and %s left out", summary->failed,
                           summary->failed == 1 ? "is" : "are");
  return g_string_free(text, FALSE);
}
