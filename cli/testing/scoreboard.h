/* The results of `carom test`: for a person or as TAP as they come, and as JUnit XML at the end. */
#pragma once

#include "command.h"

#include <glib.h>
#include <stdio.h>

/* How one scenario fared. */
typedef struct {
  const char *path;
  Status status;
  size_t expectations, skipped;
  GString *problems; /* lines; empty if it passed */
  double seconds;
} TestResult;

typedef struct {
  FILE *stream;
  gboolean tap;
  unsigned passed, failures, errors; /* an error is a scenario that was refused or stopped */
  double seconds;
  Status worst;
  GString *junit_cases;
} Scoreboard;

Scoreboard scoreboard_begin(FILE *stream, gboolean tap);

/* Prints a result at once, so that it is not lost if a later scenario crashes. */
void scoreboard_add(Scoreboard *board, const TestResult *result);

/* Prints some lines of `notes`, then the totals. `unrun` scenarios were left for Ctrl-C. */
void scoreboard_end(Scoreboard *board, const char *notes, unsigned unrun);

/* Writes a whole JUnit document. */
void scoreboard_write_junit(const Scoreboard *board, FILE *stream);

void scoreboard_clear(Scoreboard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scoreboard, scoreboard_clear)
