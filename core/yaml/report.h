/* The errors and warnings of one reading. */
#pragma once

#include "base/array.h"
#include "yaml/source.h"

enum { MAX_PROBLEMS = 200 };

typedef struct {
  Spot spot;
  bool is_error;
  char *message; /* safe for a terminal */
} Problem;

/* All zeros is an empty report that keeps only the first error. */
typedef struct {
  bool thorough; /* keep up to MAX_PROBLEMS errors */
  ARRAY(Problem) problems;
  size_t errors, warnings; /* kept or not */
  uint64_t steps; /* taken by the searches that a long file could make slow, for tests to count */
} Report;

void report_clear(Report *report);

/* Each of these that returns a bool returns false, for the caller to pass on. */
bool report_error(Report *report, Spot spot, const char *format, ...) G_GNUC_PRINTF(3, 4);
void report_warning(Report *report, Spot spot, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* An error of several lines that are already safe to show. */
bool report_verbatim(Report *report, Spot spot, const char *message);

/* "unknown NOUN 'WORD'", with the nearest of the choices, or else all of them if they are few. */
bool report_unknown(Report *report, Spot spot, const char *noun, const char *word,
                    const char *const *choices, size_t count);

/* "; did you mean 'CHOICE'?", or "". Free it with g_free(). */
char *report_suggestion(const char *word, const char *const *choices, size_t count);

/* Puts the problems in the order of their places. */
void report_sort(Report *report);

/* "FILE:LINE:COLUMN", or as much of that as there is. Free it with g_free(). */
char *spot_describe(Spot spot);

/* "FILE:LINE:COLUMN: message", and for an error the line itself. Free it with g_free(). */
char *problem_describe(const Problem *problem);

/* Whether more errors would be dropped, so that reading may as well stop. */
static inline bool report_is_full(const Report *report)
{
  return report->errors >= (report->thorough ? MAX_PROBLEMS : 1);
}
