/* A summary as a picture: a panel for each outcome and measure, with a row for each combination. */
#pragma once

#include "batch/summary.h"
#include "plot/page.h"

/* Draws the plot, and commits the output. */
gboolean plot_write(const Summary *summary, const char *title, PlotFormat format, Output *output,
                    GError **error);
