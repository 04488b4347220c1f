#include "base/number.h"

#include <carom/text.h>
#include <float.h>
#include <math.h>
#include <string.h>

/* Numbers from 1e-6 up to 1e16 are written without an exponent. */
enum { LEAST_PLAIN_POINT = -5, MOST_PLAIN_POINT = 16 };

/* 0.DIGITS times ten to the power of `point`. The first digit is not 0. */
typedef struct {
  char digits[CAROM_NUMBER_SIZE];
  int count, point;
} Decimal;

static char *write_bytes(char *out, const char *bytes, int count)
{
  memcpy(out, bytes, (size_t)count);
  return out + count;
}

static char *write_word(char *out, const char *word)
{
  return write_bytes(out, word, (int)strlen(word));
}

static char *write_zeros(char *out, int count)
{
  memset(out, '0', (size_t)count);
  return out + count;
}

char *number_write_whole(char *out, uint64_t number)
{
  char *end = out + 1;
  for (uint64_t rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end; digit > out; number /= 10)
    *--digit = (char)('0' + number % 10);
  return end;
}

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Fixed;

/* Four bits stay above the point, for the digit that each multiplication by ten brings up. */
enum { FIXED_POINT = 124, MANTISSA_BITS = DBL_MANT_DIG - 1, EXPONENT_BIAS = DBL_MAX_EXP - 1 };

/* Steele and White's method, exact in fixed point: give digits until what is left over lies within
 * the margins, which reach halfway to the neighbouring doubles. */
static void add_fraction(Decimal *decimal, Fixed rest, Fixed below, Fixed above)
{
  const Fixed one = (Fixed)1 << FIXED_POINT;
  int count = decimal->count;

  for (bool last = false; !last;) {
    rest *= 10;
    below *= 10;
    above *= 10;
    int digit = (int)(rest >> FIXED_POINT);
    rest &= one - 1;

    bool down = rest<below, up = rest + above> one;
    last = down || up;
    if (up && (!down || rest > one / 2 || (rest == one / 2 && digit % 2)))
      digit++;
    if (digit || count)
      decimal->digits[count++] = (char)('0' + digit);
    else
      decimal->point--;
  }
  decimal->count = count;
}

/* False if the number is too large or too small for fixed point: outside about 1e-21 to 1e15. */
static bool find_digits_exactly(double number, Decimal *decimal)
{
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  const uint64_t leading_bit = (uint64_t)1 << MANTISSA_BITS;
  uint64_t mantissa = (bits & (leading_bit - 1)) | leading_bit;
  int fraction_bits = EXPONENT_BIAS + MANTISSA_BITS - (int)(bits >> MANTISSA_BITS);
  if (fraction_bits < 0 || fraction_bits > FIXED_POINT - 2)
    return false;

  uint64_t whole = (uint64_t)number;
  decimal->count = whole ? (int)(number_write_whole(decimal->digits, whole) - decimal->digits) : 0;
  decimal->point = decimal->count;

  int shift = FIXED_POINT - fraction_bits;
  Fixed fraction = ((Fixed)mantissa - ((Fixed)whole << fraction_bits)) << shift;
  Fixed margin = (Fixed)1 << (shift - 1);
  if (fraction)
    add_fraction(decimal, fraction, mantissa == leading_bit ? margin / 2 : margin, margin);
  return true;
}
#else
static bool find_digits_exactly(double number G_GNUC_UNUSED, Decimal *decimal G_GNUC_UNUSED)
{
  return false;
}
#endif

/* Below a power of two the doubles lie twice as close, so the nearest decimal of some length may
 * fall short where the next one up still reads back. */
static bool reads_back(char *text, double number)
{
  double read = g_ascii_strtod(text, NULL);
  char *last_digit = strchr(text, 'e') - 1;
  if (read < number && *last_digit != '9') {
    ++*last_digit;
    read = g_ascii_strtod(text, NULL);
  }
  return read == number;
}

static void find_digits_by_trial(double number, Decimal *decimal)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE], format[8];
  int count = number < DBL_MIN ? 1 : DBL_DIG;
  do {
    g_snprintf(format, sizeof format, "%%.%de", count - 1);
    g_ascii_formatd(text, sizeof text, format, number);
  } while (count++ < DBL_DECIMAL_DIG && !reads_back(text, number));

  const char *c = text;
  for (decimal->count = 0; *c != 'e'; c++)
    if (*c != '.')
      decimal->digits[decimal->count++] = *c;
  while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0')
    decimal->count--;
  decimal->point = (int)g_ascii_strtoll(c + 1, NULL, 10) + 1;
}

static char *write_plain(char *out, const char *digits, int count, int point)
{
  if (point >= count)
    return write_zeros(write_bytes(out, digits, count), point - count);
  if (point <= 0)
    return write_bytes(write_zeros(write_word(out, "0."), -point), digits, count);

  out = write_bytes(out, digits, point);
  *out++ = '.';
  return write_bytes(out, digits + point, count - point);
}

static char *write_decimal(char *out, const Decimal *decimal)
{
  if (decimal->point >= LEAST_PLAIN_POINT && decimal->point <= MOST_PLAIN_POINT)
    return write_plain(out, decimal->digits, decimal->count, decimal->point);

  int exponent = decimal->point - 1;
  out = write_plain(out, decimal->digits, decimal->count, 1);
  out = write_word(out, exponent < 0 ? "e-" : "e");
  return number_write_whole(out, (uint64_t)ABS(exponent));
}

char *number_write(char *out, double number)
{
  if (isnan(number))
    return write_word(out, "nan");
  if (number < 0)
    *out++ = '-';
  number = fabs(number);
  if (isinf(number))
    return write_word(out, "infinite");
  if (number < 0x1p53 && number == (double)(int64_t)number)
    return number_write_whole(out, (uint64_t)number);

  Decimal decimal;
  if (!find_digits_exactly(number, &decimal))
    find_digits_by_trial(number, &decimal);
  return write_decimal(out, &decimal);
}

char *number_write_json(char *out, double number)
{
  if (isfinite(number))
    return number_write(out, number);
  *out++ = '"';
  out = number_write(out, number);
  *out++ = '"';
  return out;
}

char *carom_format_number(char buffer[CAROM_NUMBER_SIZE], double number)
{
  *number_write(buffer, number) = '\0';
  return buffer;
}

void carom_append_json_number(GString *json, double number)
{
  char buffer[CAROM_NUMBER_SIZE];
  g_string_append_len(json, buffer, number_write_json(buffer, number) - buffer);
}
