/* Each reduces its argument exactly, or nearly, to where a short Taylor series is good to the last
 * bit or two. frexp(), ldexp(), fmod() and floor() are exact, and so the same everywhere. */
#include "geometry/trig.h"

#include <glib.h>

/* ln 2 in two parts, the first short enough that a whole multiple of it is exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33

static inline double polynomial(double x, const double *coefficients, size_t count)
{
  double sum = coefficients[count - 1];

  for (size_t i = count - 1; i-- > 0;)
    sum = sum * x + coefficients[i];
  return sum;
}

/* x + x^3 s / 3 + x^5 s^2 / 5 + ...: the arctangent for s = -1, and its hyperbolic kin for 1. */
static double odd_series(double x, double sign)
{
  double square = sign * x * x, sum = 0;

  for (int power = 27; power >= 3; power -= 2)
    sum = (sum + 1.0 / power) * square;
  return x + x * sum;
}

Vec trig_direction(double degrees)
{
  static const double sine[] = {
      -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
      -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
  static const double cosine[] = {
      -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
      -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};
  static const Vec quarter_turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  if (fabs(degrees) > 0x1p40)
    degrees = fmod(degrees, 360);

  int64_t quarters = (int64_t)(degrees * (1.0 / 90) + copysign(0.5, degrees));
  double x = (degrees - 90 * (double)quarters) * (G_PI / 180), square = x * x;
  Vec near_axis = {1 + square * polynomial(square, cosine, G_N_ELEMENTS(cosine)),
                   x + x * square * polynomial(square, sine, G_N_ELEMENTS(sine))};

  return vec_turn(near_axis, quarter_turns[quarters & 3]);
}

/* For a slope from 0 to 1. */
static double degrees_of_slope(double slope)
{
  bool steep = slope > G_SQRT2 - 1;
  double rest = steep ? (slope - 1) / (slope + 1) : slope;
  double half = rest / (1 + sqrt(1 + rest * rest));

  return (steep ? 45 : 0) + odd_series(half, -1) * (360 / G_PI);
}

double trig_heading(Vec vector)
{
  double across = fabs(vector.x), down = fabs(vector.y);

  if (vec_is_zero(vector))
    return 0;

  double angle =
      down <= across ? degrees_of_slope(down / across) : 90 - degrees_of_slope(across / down);

  if (vector.x < 0)
    angle = 180 - angle;
  return vector.y < 0 && angle < 180 ? -angle : angle;
}

double trig_exp(double x)
{
  if (fabs(x) > 800)
    return x > 0 ? INFINITY : 0;

  double doublings = floor(x / G_LN2 + 0.5);
  double rest = (x - doublings * LN2_HIGH) - doublings * LN2_LOW, sum = 1;

  for (int term = 14; term >= 1; term--)
    sum = 1 + sum * rest / term;
  return ldexp(sum, (int)doublings);
}

double trig_log(double x)
{
  if (x <= 0 || isinf(x))
    return x == 0 ? -INFINITY : x > 0 ? x : NAN;

  int doublings;
  double rest = frexp(x, &doublings);

  if (rest < G_SQRT2 / 2) {
    rest *= 2;
    doublings--;
  }
  return doublings * LN2_HIGH + (2 * odd_series((rest - 1) / (rest + 1), 1) + doublings * LN2_LOW);
}

double trig_pow(double base, double exponent)
{
  bool whole = exponent == floor(exponent);

  /* Multiplying keeps the likes of 3^2 exact. */
  if (whole && fabs(exponent) <= 64) {
    double power = 1;

    for (unsigned bits = (unsigned)fabs(exponent); bits; bits >>= 1) {
      if (bits & 1)
        power *= base;
      base *= base;
    }
    return exponent < 0 ? 1 / power : power;
  }
  if (base < 0 && !whole)
    return NAN;

  double size = fabs(base) == 1 ? 1 : trig_exp(exponent * trig_log(fabs(base)));

  return base < 0 && fabs(fmod(exponent, 2)) == 1 ? -size : size;
}
