/* A summary as curves over one varied number, or as heat maps over two. */
#pragma once

#include "batch/summary.h"
#include "plot/figure.h"

/* Adds a panel for each outcome and for each column that is worth one. False, with nothing added,
 * unless what varies is one number with three values or more, or two numbers. */
bool sweep_add(Figure *figure, const Summary *summary);
