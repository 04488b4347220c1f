/* Where a batch writes its rows. A file is written in place, a whole line at a time, so that
 * whatever ends the batch, it can go on from there. */
#pragma once

#include "batch/runner.h"
#include "batch/summary.h"

typedef struct {
  const char *name;
  int descriptor;
  bool is_file;        /* rather than a stream, which cannot be resumed */
  bool allows_rebuilt; /* to go on from rows that other builds of the plugins made */
  uint64_t rows;
} Journal;

/* Opens a file without changing it, or with NULL or "-" standard output. It refuses one of the
 * `inputs`, and a file that another batch is writing. Close it either way. */
bool journal_open(Journal *journal, const char *path, const char *const *inputs, GError **error);

/* Counts the rows that are there already, adds them to the summary and drops a cut last line. It
 * refuses, and leaves as it is, a file that does not hold the start of this very batch. */
bool journal_resume(Journal *journal, Runner *runner, const BatchPlan *plan, SheetFormat format,
                    Summary *summary, GError **error);

/* Writes the header, unless the file has one. */
bool journal_begin(Journal *journal, const Runner *runner, SheetFormat format, GError **error);

bool journal_write(Journal *journal, const GString *line, GError **error);

void journal_close(Journal *journal);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Journal, journal_close)
