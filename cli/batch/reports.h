/* The files that a batch writes beside its rows. */
#pragma once

#include "batch/bands.h"
#include "batch/summary.h"

typedef enum { REPORT_PLOT, REPORT_SERIES, REPORT_SERIES_PLOT, REPORT_COUNT } ReportKind;

typedef struct {
  char *paths[REPORT_COUNT]; /* the flags, or NULL */
  Output *outputs[REPORT_COUNT];
} Reports;

/* Whether the measures must be followed over time. */
bool reports_need_bands(const Reports *reports);

/* Opens those that were asked for. `rows` is the path of the rows, or NULL for standard output.
 * False once it has said what is wrong. */
bool reports_open(Reports *reports, const char *rows, const char *const *inputs);

/* Puts them in their places. `bands` is NULL unless they are needed. */
bool reports_write(Reports *reports, const Summary *summary, Bands *bands, const char *title,
                   GError **error);

void reports_clear(Reports *reports);
