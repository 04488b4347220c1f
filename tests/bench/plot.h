/* A bar chart of how many times as fast as Chipmunk each workload ran. */
#pragma once

#include <glib.h>

typedef struct {
  char label[32];
  double speedups[2]; /* on one thread and on two; 0 if not measured */
} Bars;

/* Writes a PNG of an array of Bars. */
gboolean plot_write(const GArray *bars, const char *path);
