/* A summary as a picture: a panel for each outcome and column. A panel is a curve or a heat map
 * where that suits what was varied, and otherwise has a row for each combination. */
#pragma once

#include "batch/summary.h"
#include "plot/page.h"

/* Draws the plot, and commits the output. */
gboolean plot_write(const Summary *summary, const char *title, PlotFormat format, Output *output,
                    GError **error);
