/* What `carom run` writes of a run's measures: --series and --plot. */
#pragma once

#include "common/output.h"
#include "shared/chart/series.h"

typedef struct {
  char *series_path, *plot_path; /* the flags, or NULL */

  Output *table, *plot;
  Series *series; /* for the plot */
  GArray *values;
  GString *line;

  /* Counters may appear until the run ends, so without `measure` the rows wait here for their
   * header, each as a count of values, a tick and those values. */
  FILE *waiting;
  bool has_header;
  int failure; /* the errno of a failed write to `waiting` */
} Measuring;

/* Opens the files that were asked for. `others` are the run's other outputs, each of which may be
 * NULL. False once it has said what is wrong. */
bool measuring_open(Measuring *measuring, const CaromScenario *scenario, Output *const *others,
                    size_t other_count);

/* Whether the series goes to standard output. */
bool measuring_is_on_standard_output(const Measuring *measuring);

/* Takes the measures of the tick that was just played. False if they can no longer be written. */
bool measuring_take(Measuring *measuring, CaromWorld *world);

/* Puts the files in their places. Those of a run that is not `whole` replace nothing. False once it
 * has said what went wrong. */
bool measuring_close(Measuring *measuring, const CaromWorld *world, bool whole);

void measuring_clear(Measuring *measuring);
