/* Measures over time, each as one row of bars. */
#pragma once

#include "shared/chart/series.h"
#include "terminal/screen.h"

/* Writes a row for each line: its name, its present value, and its course from 0 or its least value
 * to its greatest. */
void sparks_draw(Screen *screen, const Series *series);
