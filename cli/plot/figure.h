/* A page of charts or heat maps, with a title and labelled axes. */
#pragma once

#include "plot/heat-map.h"
#include "plot/page.h"

enum { FIGURE_MOST_PANELS = 12, FIGURE_Y_STEPS = 5 };

typedef struct {
  char *caption, *x_label, *y_label; /* the first may be NULL */
  Chart chart;
  bool has_legend;
  HeatMap *heat_map; /* if not NULL, it is painted in place of the chart */
} FigurePanel;

typedef struct {
  char *title;
  GPtrArray *notes; /* lines under the title */
  FigurePanel panels[FIGURE_MOST_PANELS];
  unsigned count;
  bool stacked; /* one wide panel under another, rather than a grid of small ones */
} Figure;

Figure figure_new(const char *title, bool stacked);
void figure_clear(Figure *figure);

void figure_note(Figure *figure, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a panel with no lines. NULL if the figure is full. */
FigurePanel *figure_add(Figure *figure, const char *x_label, const char *y_label);

/* Paints a figure, and commits the output. */
bool figure_write(const Figure *figure, PlotFormat format, Output *output, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)
