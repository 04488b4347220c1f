/* A summary as a picture: a panel for each outcome and measure, with a row for each combination. */
#pragma once

#include "batch/summary.h"
#include "common/output.h"

typedef enum { PLOT_NONE, PLOT_PNG, PLOT_SVG, PLOT_PDF } PlotFormat;

/* The format that a path's extension asks for. */
PlotFormat plot_format_of(const char *path);

/* Draws the plot, and commits the output. */
gboolean plot_write(const Summary *summary, const char *title, PlotFormat format, Output *output,
                    GError **error);
