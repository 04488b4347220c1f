/* The results of `carom test`: for a person or as TAP as they come, and as JUnit XML at the end. */
#pragma once

#include "common/command.h"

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
} TestReport;

TestReport test_report_begin(FILE *stream, gboolean tap);

/* Prints a result at once, so that it is not lost if a later scenario crashes. */
void test_report_add(TestReport *results, const TestResult *result);

/* Prints some lines of `notes`, then the totals. `unrun` scenarios were left for Ctrl-C. */
void test_report_end(TestReport *results, const char *notes, unsigned unrun);

/* Writes a whole JUnit document. */
void test_report_write_junit(const TestReport *results, FILE *stream);

void test_report_clear(TestReport *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestReport, test_report_clear)
