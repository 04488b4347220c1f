/* The file that a plot is painted on. */
#pragma once

#include "common/output.h"
#include "shared/chart/pen.h"

/* The most units on a side. */
#define PAGE_LARGEST 32000

typedef enum { PLOT_NONE, PLOT_PNG, PLOT_SVG, PLOT_PDF } PlotFormat;

/* The format that a path's extension asks for. */
PlotFormat plot_format_of(const char *path);

/* Whether a flag's path, which may be NULL, will do. If not, it says so. */
bool plot_check_path(const char *flag, const char *path);

/* A pen for measuring text before there is a page. Destroy its `cr`. */
Pen page_scratch_pen(void);

/* Paints a white page of a size, and commits the output. */
bool page_write(Output *output, PlotFormat format, CaromVec size,
                void (*paint)(Pen pen, const void *data), const void *data, GError **error);
