/* One panel of a plot, and the lettering that the whole plot shares. */
#pragma once

#include "batch/summary.h"

#include <cairo.h>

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
void panel_draw(cairo_t *cr, const PlotPanel *panel);

/* Says what the marks mean, along the x axis. */
void panel_draw_key(cairo_t *cr, bool rates, bool spreads);

typedef enum { STYLE_TITLE, STYLE_PANEL, STYLE_LABEL, STYLE_NOTE, STYLE_TICK } TextStyle;

double text_advance(cairo_t *cr, TextStyle style, const char *text);

/* Draws printable text, centred on `y` and shortened to fit `room`. `anchor` is the part of its
 * width that lies left of `x`. */
void text_draw(cairo_t *cr, TextStyle style, double x, double y, double anchor, double room,
               const char *text);
