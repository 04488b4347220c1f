/* Figures of measures over time. */
#pragma once

#include "plot/figure.h"
#include "shared/chart/series.h"

/* Adds lines to a stacked figure, which shares their arrays. Those of like size and kind go in one
 * panel, so that none is flattened by another. `kinds` has one for each line. Unless they are
 * `listed` under `measure`, those that never change are only noted. */
void over_time_add(Figure *figure, const Chart *lines, const SeriesKind *kinds, bool listed);

/* Gives every panel the same ticks, and a y axis that holds its lines. */
void over_time_fit(Figure *figure);

/* Plots one run, and commits the output. */
bool over_time_plot(const Series *series, const char *title, PlotFormat format, Output *output,
                    GError **error);
