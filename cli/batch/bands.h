/* How a batch's measures spread over time: their percentiles among each combination's runs. */
#pragma once

#include "batch/plan.h"
#include "batch/track.h"
#include "plot/page.h"

/* Of each combination. Later runs are passed over, so that memory has a bound. */
enum { BANDS_MOST_RUNS = 1000 };

typedef struct Bands Bands;

/* `table`, unless it is NULL, gets each combination's rows of CSV as soon as it is complete. It and
 * the plan must outlast the bands. */
Bands *bands_new(const BatchPlan *plan, Output *table);
void bands_free(Bands *bands);

/* Takes over the track of a run that did not fail. Runs must come in order. */
void bands_add(Bands *bands, uint64_t run, Track *track);

/* After the last run. */
void bands_finish(Bands *bands);

/* Draws each median within its band, and commits the output. */
bool bands_plot(const Bands *bands, const char *title, PlotFormat format, Output *output,
                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bands, bands_free)
