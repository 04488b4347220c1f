/* Elementary functions from + - * / alone. Those of libm differ by processor; these never do. */
#pragma once

#include "geometry/vec.h"

/* The cosine and sine of a finite angle. Exact at multiples of 90. */
Vec trig_direction(double degrees);

/* The angle of a finite vector, above -180 and up to 180. */
double trig_heading(Vec vector);

double trig_exp(double x);

/* NaN below 0. */
double trig_log(double x);

/* NaN for a negative base and an exponent that is not whole. */
double trig_pow(double base, double exponent);
