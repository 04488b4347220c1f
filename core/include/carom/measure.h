/* Measures: named numbers about a whole world, to follow over time.
 *
 * They are the formulas under a scenario's `measure`. If it has none, they are each type's count
 * and then each counter. Measuring changes no result, and costs nothing until it is asked for. */
#ifndef CAROM_MEASURE_H
#define CAROM_MEASURE_H

#include <carom/base.h>

G_BEGIN_DECLS

/* An entry of `measure`. It lasts as long as its scenario. */
typedef struct {
  const char *name;
  CaromPlace place;
  const char *formula; /* as written */
} CaromMeasureInfo;

/* An entry of a scenario's `measure`, from 0, or NULL past the last. */
CAROM_EXPORT const CaromMeasureInfo *carom_scenario_measure(const CaromScenario *scenario,
                                                            size_t index);

/* The name of a measure, from 0, or NULL past the last. No name is "tick": a type of that name is
 * measured as "count(tick)", and a counter of that name, or of a type's, as "counter.NAME". A
 * counter that appears during the run joins the end of the list, and was 0 until then. */
CAROM_EXPORT const char *carom_world_measure_name(const CaromWorld *world, size_t index);

/* A measure's present value, between ticks. It may be infinite. It is NaN if its formula has no
 * answer, as with 0 / 0, or if there is no measure of that name. */
CAROM_EXPORT double carom_world_measure_value(CaromWorld *world, const char *name);

/* Fills `values` with those of the first `room` measures, and returns how many measures there are,
 * which may be more. */
CAROM_EXPORT size_t carom_world_read_measures(CaromWorld *world, double *values, size_t room);

G_END_DECLS

#endif
