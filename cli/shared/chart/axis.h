/* An axis of a chart: its range, its round ticks and their labels. */
#pragma once

#include <carom/text.h>

enum { AXIS_MOST_TICKS = 24 };

typedef struct {
  double low, high;
} Span;

/* It holds nothing, until span_add(). */
#define SPAN_EMPTY ((Span){INFINITY, -INFINITY})

/* Widens a span to hold a value, unless that is not finite. */
void span_add(Span *span, double value);

typedef struct {
  double low, high;
  double step; /* between ticks; on a logarithmic axis, in powers of ten */
  bool logarithmic;
} Axis;

/* An axis over just this span, or about it if it has no length, with about `steps` round steps.
 * With `whole`, ticks are whole numbers. */
Axis axis_over(Span span, double steps, bool whole);

/* The same, widened to end on ticks, and to begin at 0 if that is near. */
Axis axis_around(Span span, double steps, bool whole);

/* A logarithmic axis over a span of positive numbers. */
Axis axis_logarithmic(Span span, double steps);

/* How far along an axis a value lies, from 0 to 1, or a little beyond if it is outside. */
double axis_share(const Axis *axis, double value);

/* Fills in the values of the ticks, and returns how many there are. */
unsigned axis_ticks(const Axis *axis, double ticks[AXIS_MOST_TICKS]);

/* Writes a number for people, to so many significant digits but with all of its whole part, and
 * returns `buffer`. NaN is "none". */
char *axis_format(char buffer[CAROM_NUMBER_SIZE], double value, int digits);
