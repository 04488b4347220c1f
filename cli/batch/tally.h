/* What a row says of each measure: a few statistics of its values over one run. */
#pragma once

#include <carom/base.h>

typedef enum {
  STATISTIC_LAST,
  STATISTIC_LEAST,
  STATISTIC_GREATEST,
  STATISTIC_MEAN,
  STATISTIC_PEAK_TICK,
  STATISTIC_COUNT,
} Statistic;

/* Such as "peak-tick". A column is named MEASURE.STATISTIC. */
const char *statistic_name(Statistic statistic);

/* The statistic that a column's name ends in, or STATISTIC_COUNT. */
Statistic statistic_of_column(const char *column);

/* Whether a column is one of a measure's. */
bool is_column_of_measure(const char *column, const char *measure);

typedef struct MeasureTally MeasureTally;

/* For the entries of a scenario's `measure`. The scenario must outlast it. */
MeasureTally *tally_new(const CaromScenario *scenario);
void tally_free(MeasureTally *tally);

/* Takes the measures of the tick that was just played. */
void tally_add(MeasureTally *tally, CaromWorld *world);

/* Ticks at which a measure had no value do not count. NaN if that leaves none, or if the scenario
 * has no such measure. */
double tally_get(const MeasureTally *tally, const char *measure, Statistic statistic);
