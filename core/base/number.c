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

/* Powers of ten are these, shifted. */
static const uint64_t powers_of_five[] = {1,
                                          5,
                                          25,
                                          125,
                                          625,
                                          3125,
                                          15625,
                                          78125,
                                          390625,
                                          1953125,
                                          9765625,
                                          48828125,
                                          244140625,
                                          1220703125,
                                          6103515625,
                                          30517578125,
                                          152587890625,
                                          762939453125,
                                          3814697265625,
                                          19073486328125,
                                          95367431640625,
                                          476837158203125,
                                          2384185791015625,
                                          11920928955078125,
                                          59604644775390625,
                                          298023223876953125,
                                          1490116119384765625,
                                          7450580596923828125};

static int count_digits(uint64_t number)
{
  int fewest = (int)g_bit_storage(number | 1) * 3 / 10;
  while (fewest < 20 && (number | 1) >> fewest >= powers_of_five[fewest])
    fewest++;
  return fewest;
}

char *number_write_whole(char *out, uint64_t number)
{
  char *end = out + count_digits(number), *digit = end;
  for (; number >= 10; number /= 100) {
    unsigned pair = (unsigned)(number % 100);
    *--digit = (char)('0' + pair % 10);
    *--digit = (char)('0' + pair / 10);
  }
  if (digit > out)
    *out = (char)('0' + number);
  return end;
}

static void drop_trailing_zeros(Decimal *decimal)
{
  while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0')
    decimal->count--;
}

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Fixed;

enum {
  MANTISSA_BITS = DBL_MANT_DIG - 1,
  EXPONENT_BIAS = DBL_MAX_EXP - 1,
  MOST_FRACTION_BITS = 86, /* more would need powers of five past the table */
};

#define LEADING_BIT ((uint64_t)1 << MANTISSA_BITS)

/* The digits of the nearest decimal with so many places that reads back as mantissa / 2^bits, or 0
 * if none does. It must lie within the margins, which reach halfway to the neighbouring doubles.
 * All is exact in fixed point, with two more bits for the margins. */
static uint64_t round_to_places(uint64_t mantissa, int bits, int places)
{
  int point = bits - places + 2;
  Fixed one = (Fixed)1 << point, scaled = (Fixed)(mantissa << 2) * powers_of_five[places];
  Fixed rest = scaled & (one - 1), above = (Fixed)powers_of_five[places] * 2;
  Fixed below = mantissa == LEADING_BIT ? above / 2 : above;
  uint64_t digits = (uint64_t)(scaled >> point);

  bool down = rest < below, up = one - rest < above;
  if (down && up)
    return digits + (rest * 2 + digits % 2 > one);
  return down || up ? digits + up : 0;
}

/* False for a number outside about 1e-10 to 1e15. */
static bool find_digits_exactly(double number, Decimal *decimal)
{
  uint64_t raw;
  memcpy(&raw, &number, sizeof raw);
  uint64_t mantissa = (raw & (LEADING_BIT - 1)) | LEADING_BIT, digits;
  int bits = EXPONENT_BIAS + MANTISSA_BITS - (int)(raw >> MANTISSA_BITS);
  if (bits < 1 || bits > MOST_FRACTION_BITS)
    return false;

  /* With bits * log10(2) places, decimals lie further apart than doubles. At most one reads back,
   * so any shorter one is that with its zeros dropped. Two more places are always enough. */
  int places = bits * 30103 / 100000;
  while (!(digits = round_to_places(mantissa, bits, places)))
    places++;

  decimal->count = (int)(number_write_whole(decimal->digits, digits) - decimal->digits);
  decimal->point = decimal->count - places;
  drop_trailing_zeros(decimal);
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
  drop_trailing_zeros(decimal);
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
