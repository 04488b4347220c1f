/* The statistics of a batch, for each combination of its varied values. */
#pragma once

#include "batch/sheet.h"

#include <carom/explain.h>

/* So many combinations are listed in tables. A curve or a heat map can show more, unless there are
 * very many columns. Later ones are only counted, so that memory has a bound. */
enum { LISTED_GROUPS = 500, KEPT_GROUPS = 10000, FEW_COLUMNS = 200 };

enum { P0, P5, P25, P50, P75, P95, P100, PERCENTILE_COUNT };

/* How one column came out in one combination. */
typedef struct {
  uint64_t count;
  CaromEstimate mean;
  double percentiles[PERCENTILE_COUNT];
} Spread;

/* The runs of one combination. */
typedef struct {
  char **values;
  uint64_t finished; /* how many did not fail */
  GArray *outcomes;  /* a uint64_t for each of the summary's */
  Spread *spreads;   /* one for each measure */
} RunGroup;

/* All its text is printable. */
typedef struct {
  uint64_t runs, failed, combinations;
  char *first_error;
  char *first_unlisted; /* the first `other-counters` that was not empty */
  GPtrArray *paths;
  GPtrArray *measures; /* the columns of numbers: "tick", and all after "outcome" */
  GPtrArray *outcomes; /* "" stands for none */
  GPtrArray *groups;
  char **shown, **hidden; /* the names in --show and --hide, or NULL; the caller's */

  SheetLayout layout;
  char **values;      /* of the combination being read */
  GPtrArray *samples; /* its measures so far */
} Summary;

Summary summary_new(char **shown);
void summary_clear(Summary *summary);

/* Adds a row. Those of a combination must come together. It fails only for a row that was read from
 * `lines`, and has no number where one should be; `lines` is otherwise NULL. */
bool summary_add(Summary *summary, const Fields *row, const Lines *lines, GError **error);

/* After the last row. */
void summary_finish(Summary *summary);

static inline guint summary_listed(const Summary *summary)
{
  return MIN(summary->groups->len, LISTED_GROUPS);
}

/* Whether any run had an outcome, and outcomes are wanted. */
bool summary_shows_outcomes(const Summary *summary);

/* How many of a group's runs had an outcome. */
uint64_t group_outcome_count(const RunGroup *group, guint outcome);

/* Whether --hide names a measure. */
bool summary_hides(const Summary *summary, guint measure);

/* Whether a measure is worth showing: it is not hidden, and was asked for or else varies. */
bool summary_shows(const Summary *summary, guint measure);

/* Whether `name` is that of a column, or of the measure that it is a statistic of. */
bool summary_is_named(const Summary *summary, guint measure, const char *name);

enum { MOST_CHOSEN_PANELS = 12 };

/* What a plot has panels for. */
typedef struct {
  guint outcome_count; /* the first so many */
  guint columns[MOST_CHOSEN_PANELS], column_count;
  guint left_out;
} PanelChoice;

/* The outcomes, and then the columns that are worth showing, or the most telling of them. */
PanelChoice summary_choose_panels(const Summary *summary, guint most);

/* "600 runs in 3 combinations", for g_free(), above something that shows so many of those. */
char *summary_describe(const Summary *summary, guint shown);

/* Prints the tables on standard error. */
void summary_print(const Summary *summary);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Summary, summary_clear)
