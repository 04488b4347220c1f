/* Lines over two axes, with their legend. The command line's plots and the viewer's chart are both
 * painted here. */
#pragma once

#include "axis.h"
#include "pen.h"

/* The height of a row of a legend, and of the labels under an axis. */
#define CHART_ROW 20.0

typedef struct {
  char *name;
  unsigned style; /* which colour and dashes it has */
  GArray *points; /* CaromVec, by x. A y of NaN leaves a gap. */
  GArray *band;   /* a Span for each point, or NULL */
  bool dotted;    /* each point has a dot */
} ChartLine;

typedef struct {
  Axis x, y;
  GArray *lines; /* ChartLine */
} Chart;

/* A chart with no lines. It takes over the name and arrays of each one that is appended. */
Chart chart_new(void);
void chart_clear(Chart *chart);

static inline ChartLine *chart_line(const Chart *chart, guint index)
{
  return &g_array_index(chart->lines, ChartLine, index);
}

/* The values that a line and its band take, and whether the line's are all whole. */
Span chart_line_span(const ChartLine *line);
bool chart_line_is_whole(const ChartLine *line);

/* The values that all the lines take. */
Span chart_span(const Chart *chart);

/* Sets the y axis to hold every line, in about so many steps. */
void chart_fit_y(Chart *chart, double steps);

/* The room that an upright axis's ticks and their labels need. */
double chart_axis_width(Pen pen, const Axis *axis);

/* Paints the grid and the lines in `area`, and the ticks and their labels outside it. */
void chart_paint(Pen pen, const Chart *chart, Rect area);

/* Lays a legend out in rows across `room`, whose height does not matter. Fills in a place for each
 * line, and returns the height that they take. */
double chart_place_legend(Pen pen, const Chart *chart, Rect room, Rect *places);

/* Paints one entry of a legend. */
void chart_paint_entry(Pen pen, const ChartLine *line, Rect place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chart, chart_clear)
