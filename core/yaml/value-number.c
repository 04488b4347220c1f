/* The readers of yaml/value.h that deal in numbers. */
#include "yaml/value.h"

#include <carom/text.h>

#define TOLERANCE 1e-6

enum { EXACT_DIGITS = 19 }; /* as many as 64 bits always hold */

/* Adds digits to the end of a number, which wraps round if there are too many. */
static const char *take_digits(const char *at, uint64_t *number)
{
  uint64_t taken = *number;

  for (; *at >= '0' && *at <= '9'; at++)
    taken = taken * 10 + (uint64_t)(*at - '0');
  *number = taken;
  return at;
}

/* Sets the double nearest to figures / 10^decimals, several times as fast as strtod(). The quotient
 * has ten bits more than a double, and its last notes a remainder, so it is rounded just once. */
static bool divide_exactly(uint64_t figures, size_t decimals, double *number)
{
#ifdef __SIZEOF_INT128__
  uint64_t power = 1;

  while (decimals-- > 0)
    power *= 10;

  int lift = __builtin_clzll(figures | 1), power_lift = __builtin_clzll(power);
  uint64_t divisor = power << power_lift;
  __uint128_t dividend = (__uint128_t)(figures << lift) << 63;
  uint64_t quotient = (uint64_t)(dividend / divisor);

  quotient |= (__uint128_t)quotient * divisor != dividend;
  *number = ldexp((double)quotient, power_lift - lift - 63);
  return true;
#else
  (void)figures, (void)decimals, (void)number;
  return false;
#endif
}

static bool is_hexadecimal(const char *text)
{
  return g_str_has_prefix(text, "0x") && text[2] &&
         text[2 + strspn(text + 2, "0123456789abcdefABCDEF")] == '\0';
}

static bool is_exponent(const char *text)
{
  if (*text != 'e' && *text != 'E')
    return false;
  text += 1 + (text[1] == '-' || text[1] == '+');
  return g_ascii_isdigit(*text) && text[strspn(text, "0123456789")] == '\0';
}

bool parse_number(const char *text, double *number)
{
  uint64_t figures = 0;
  const char *digits = text + (*text == '-' || *text == '+');
  const char *point = take_digits(digits, &figures);
  const char *end = *point == '.' ? take_digits(point + 1, &figures) : point;
  size_t decimals = end > point ? (size_t)(end - point) - 1 : 0;
  size_t count = (size_t)(point - digits) + decimals;

  if (count == 0 || (*end && !is_exponent(end) && !is_hexadecimal(digits)))
    return false;
  if (*end || count > EXACT_DIGITS || !divide_exactly(figures, decimals, number))
    *number = g_ascii_strtod(text, NULL);
  else if (*text == '-')
    *number = -*number;
  *number += 0.0; /* -0 is 0, or it would hash apart */
  return true;
}

static bool is_unbounded_word(const char *text)
{
  static const char *const words[] = {"inf", "infinity", "infinite", "nan"};

  text += strspn(text, "+-.");
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(text, words[i]) == 0)
      return true;
  return false;
}

static const char *number_advice(const Node *node, NumberRange range)
{
  const char *text = node->text;
  double number = 0;

  if (parse_number(text, &number))
    return "remove the quotes";
  if (is_unbounded_word(text))
    return range.infinite ? "write 'infinite'" : "it must be finite";
  if (g_str_has_prefix(text, "\u2212") || g_str_has_prefix(text, "\u2013"))
    return "write the minus sign as a plain -";
  if (!g_ascii_isdigit(text[*text == '-']))
    return NULL;
  if (strchr(text, ','))
    return "write decimals with a point, as in 1.5, and thousands with no comma";
  return "write the digits alone, with no unit or separator";
}

static bool refuse_number(Value value, NumberRange range)
{
  const char *advice = value.node->kind == NODE_SCALAR ? number_advice(value.node, range) : NULL;

  if (!advice)
    return value_refuse(value, range.infinite ? "a number or 'infinite'" : "a number");
  return value_error(value, "'%s' must be a number, not the text '%s'; %s", value.key,
                     value.node->text, advice);
}

static bool check_range(Value value, NumberRange range, double number)
{
  char min[CAROM_NUMBER_SIZE], max[CAROM_NUMBER_SIZE];
  const char *text = value.node->text;

  if (!isfinite(number))
    return value_error(value, "'%s' must be finite, and %s is too large", value.key, text);
  if (number <= range.max && (range.above ? number > range.min : number >= range.min))
    return true;
  if (fabs(number) > MAX_MAGNITUDE && fabs(number > 0 ? range.max : range.min) == MAX_MAGNITUDE)
    return value_error(value, "'%s' is %s, past the limit of 1e12 on positions, sizes and speeds",
                       value.key, text);
  if (number > range.max)
    return value_error(value, "'%s' must be at most %s, not %s", value.key,
                       carom_format_number(max, range.max), text);
  return value_error(value, "'%s' must be %s %s, not %s", value.key,
                     range.above ? "more than" : "at least", carom_format_number(min, range.min),
                     text);
}

bool value_number(Value value, NumberRange range, double *number)
{
  const Node *node = value.node;
  double read = 0;

  if (!node)
    return false;
  if (range.infinite && node->kind == NODE_SCALAR && g_str_equal(node->text, "infinite")) {
    *number = INFINITY;
    return true;
  }
  if (node->kind != NODE_SCALAR || node->quoted || !parse_number(node->text, &read))
    return refuse_number(value, range);
  if (!check_range(value, range, read))
    return false;
  *number = read;
  return true;
}

bool value_integer(Value value, NumberRange range, int64_t *integer)
{
  double number = 0;

  range.min = greater(range.min, -MAX_WHOLE);
  range.max = lesser(range.max, MAX_WHOLE);
  if (!value_number(value, range, &number))
    return false;
  if (number != floor(number))
    return value_refuse(value, "a whole number");
  *integer = isinf(number) ? INT64_MAX : (int64_t)number;
  return true;
}

bool value_point(Value value, const char *form, NumberRange range, Vec *point)
{
  Vec read = {0, 0};

  if (!value_is_tuple(value, 2, form))
    return false;

  bool has_x = value_number(value_item(value, 0), range, &read.x);
  bool has_y = value_number(value_item(value, 1), range, &read.y);

  if (has_x && has_y)
    *point = read;
  return has_x && has_y;
}

bool value_interval(Value value, Interval *interval)
{
  Interval read = {-INFINITY, INFINITY};

  if (!value.node)
    return false;
  if (value.node->kind == NODE_SCALAR) {
    if (!value_number(value, RANGE_ANY, &read.min))
      return false;
    *interval = (Interval){read.min - TOLERANCE, read.min + TOLERANCE};
    return true;
  }

  size_t errors = value.report->errors;

  if (!value_has_keys(value, "a number or {min, max}", WORDS("min", "max")))
    return false;
  if (value.node->count == 0)
    return value_error(value, "a range needs 'min', 'max' or both");
  value_number(value_get(value, "min"), RANGE_ANY, &read.min);
  value_number(value_get(value, "max"), RANGE_ANY, &read.max);
  if (read.min > read.max)
    return value_error(value, "this range is empty, since 'min' is above 'max'");
  if (value.report->errors > errors)
    return false;
  *interval = read;
  return true;
}

static const char *tidy_number(char buffer[CAROM_NUMBER_SIZE], const Node *node)
{
  double number = 0;

  parse_number(node->text, &number);
  return carom_format_number(buffer, number);
}

char *value_describe_interval(Value value)
{
  char low[CAROM_NUMBER_SIZE], high[CAROM_NUMBER_SIZE];
  const Node *min = node_get(value.node, "min"), *max = node_get(value.node, "max");

  if (min && max)
    return g_strdup_printf("from %s to %s", tidy_number(low, min), tidy_number(high, max));
  if (min || max)
    return g_strdup_printf("at %s %s", min ? "least" : "most", tidy_number(low, min ? min : max));
  return g_strdup(tidy_number(low, value.node));
}
