/* The deaths of a run, along its timeline. */
#pragma once

#include <gtk/gtk.h>

#include "run/history.h"

/* Paints an array of Deaths in a box that spans `length` ticks: a mark for each while they can be
 * told apart, and otherwise a curve of how many there were. */
void paint_deaths(cairo_t *cr, const GArray *deaths, int64_t length, const GdkRectangle *box,
                  const GdkRGBA *color);
