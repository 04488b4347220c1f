#include "axis.h"

#include <math.h>

/* Within these, no arithmetic on an axis overflows, and its ticks differ in twelve digits. */
#define LARGEST 1e300
#define LEAST_LENGTH 1e-300
#define LEAST_RELATIVE_LENGTH 1e-10

/* What rounding may add to a number of steps. */
#define SLACK 1e-9

void span_add(Span *span, double value)
{
  if (isfinite(value))
    *span = (Span){fmin(span->low, value), fmax(span->high, value)};
}

static Span with_length(Span span)
{
  if (span.low > span.high)
    return (Span){0, 1};

  double low = CLAMP(span.low, -LARGEST, LARGEST), high = CLAMP(span.high, -LARGEST, LARGEST);

  if (high - low > fmax(fabs(high) * LEAST_RELATIVE_LENGTH, LEAST_LENGTH))
    return (Span){low, high};
  return fabs(high) <= LEAST_LENGTH ? (Span){0, 1} : (Span){fmin(low, 0), fmax(high, 0)};
}

Axis axis_over(Span span, double steps, bool whole)
{
  span = with_length(span);

  double rough = (span.high - span.low) / CLAMP(steps, 1, AXIS_MOST_TICKS / 2.0);
  double power = pow(10, floor(log10(rough))), ratio = rough / power;
  double step = power * (ratio <= 1.4 ? 1 : ratio <= 3 ? 2 : ratio <= 7 ? 5 : 10);

  return (Axis){span.low, span.high, whole ? fmax(step, 1) : step};
}

Axis axis_around(Span span, double steps, bool whole)
{
  if (span.low > 0 && span.low < span.high / 2)
    span.low = 0;

  Axis axis = axis_over(span, steps, whole);
  double first = floor(axis.low / axis.step + SLACK), last = ceil(axis.high / axis.step - SLACK);

  return (Axis){first * axis.step, fmax(last, first + 1) * axis.step, axis.step};
}

Axis axis_logarithmic(Span span, double steps)
{
  Axis powers = axis_around(
      (Span){0, ceil(log10(span.high) - SLACK) - floor(log10(span.low) + SLACK)}, steps, true);
  double low = pow(10, floor(log10(span.low) + SLACK));

  return (Axis){low, fmin(low * pow(10, powers.high), LARGEST), powers.step, true};
}

/* Clamped, since Cairo's coordinates overflow far sooner than a double does. */
double axis_share(const Axis *axis, double value)
{
  double share = axis->logarithmic
                     ? (log10(value) - log10(axis->low)) / (log10(axis->high) - log10(axis->low))
                     : (value - axis->low) / (axis->high - axis->low);

  return fmin(fmax(share, -1), 2);
}

unsigned axis_ticks(const Axis *axis, double ticks[AXIS_MOST_TICKS])
{
  double first = ceil(axis->low / axis->step - SLACK);
  unsigned count = 0;

  for (; count < AXIS_MOST_TICKS; count++) {
    ticks[count] =
        axis->logarithmic ? axis->low * pow(10, count * axis->step) : (first + count) * axis->step;
    if (axis_share(axis, ticks[count]) > 1 + 1e-4)
      break;
  }
  return count;
}

char *axis_format(char buffer[CAROM_NUMBER_SIZE], double value, int digits)
{
  char format[8];

  if (isnan(value)) {
    g_strlcpy(buffer, "none", CAROM_NUMBER_SIZE);
    return buffer;
  }
  if (value == 0 || isinf(value))
    return carom_format_number(buffer, value);
  if (fabs(value) < 1e9)
    digits = MAX(digits, (int)log10(fabs(value) + 1) + 1);
  g_snprintf(format, sizeof format, "%%.%dg", digits);
  return g_ascii_formatd(buffer, CAROM_NUMBER_SIZE, format, value);
}
