/* Playing the runs of a batch, and making a row of each. */
#pragma once

#include "batch/catalog.h"
#include "batch/sheet.h"

typedef struct Runner Runner;

/* Takes a row and the line that was made of it. False stops the batch. */
typedef bool (*RowFunc)(const Fields *row, const GString *line, void *data);

/* Settles the columns. Counters that no rule names get one if they are in `counters`, or if that is
 * NULL, if they turn up in a few pilot runs, which are the same for every shard. NULL on Ctrl-C. */
Runner *runner_new(const Catalog *catalog, SheetFormat format, char **counters);
void runner_free(Runner *runner);

/* Fills `row` with a run's keys and with all that is known before it is played. Its seed is empty
 * if the plan has none. */
void runner_blank_row(const Runner *runner, uint64_t run, Fields *row);

/* Plays this shard's rows from `first_row` on, and hands them over in order, one at a time, until
 * they end, `take` refuses one or Ctrl-C is pressed. */
void runner_play(Runner *runner, uint64_t first_row, RowFunc take, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)
