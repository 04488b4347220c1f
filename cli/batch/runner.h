/* Playing the runs of a batch, and making a row of each. */
#pragma once

#include "batch/catalog.h"
#include "batch/sheet.h"
#include "batch/track.h"

typedef struct Runner Runner;

typedef struct {
  uint64_t run;
  Fields fields;
  GString *line;
  Track *track; /* if they were asked for and the run did not fail; the taker may steal it */
} PlayedRow;

/* False stops the batch. */
typedef bool (*RowFunc)(PlayedRow *row, void *data);

typedef struct {
  SheetFormat format;
  char **counters;
  bool tracks;            /* whether to follow the measures over time */
  char **shown, **hidden; /* as for track_new() */
} RunnerOptions;

/* Settles the columns. Counters that no rule names get one if they are in `counters`, or if that is
 * NULL, if they turn up in a few pilot runs, which are the same for every shard. NULL on Ctrl-C. */
Runner *runner_new(const Catalog *catalog, RunnerOptions options);
void runner_free(Runner *runner);

/* Makes rows as version 1.0 did from now on, to go on with a file that it began. */
void runner_make_early_rows(Runner *runner);

/* Fills `row` with a run's result, if it was one of the pilots. */
bool runner_pilot_row(const Runner *runner, uint64_t run, Fields *row);

/* Fills `row` with a run's keys and with all that is known before it is played. Its seed is empty
 * if the plan has none. */
void runner_blank_row(const Runner *runner, uint64_t run, Fields *row);

/* Plays this shard's rows from `first_row` on, and hands them over in order, one at a time, until
 * they end, `take` refuses one or Ctrl-C is pressed. */
void runner_play(Runner *runner, uint64_t first_row, RowFunc take, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)
