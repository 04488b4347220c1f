/* One panel of a plot that has a row for each combination. */
#pragma once

#include "batch/summary.h"
#include "shared/chart/chart.h"

#define PANEL_WIDTH 270.0

typedef struct {
  const Summary *summary;
  bool is_rate; /* of an outcome, or else the spread of a measure */
  guint index;
} PlotPanel;

double panel_height(const Summary *summary);

/* How far below a panel's top the middle of a group's row lies. */
double panel_row_middle(const Summary *summary, guint group);

/* Draws a panel with its top left corner at the origin. */
void panel_draw(Pen pen, const PlotPanel *panel);

/* Says what the marks mean, along the x axis. */
void panel_draw_key(Pen pen, bool rates, bool spreads);
