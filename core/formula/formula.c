#include "formula/formula.h"

#include "geometry/trig.h"

#include <carom/text.h>
#include <float.h>

/* So that a product such as 4.35 * 100, which falls a hair short, counts as the whole number. */
#define WHOLE_SLACK 1e-9

const char *built_in_name(BuiltIn built_in)
{
  static const char *const names[BUILT_IN_COUNT] = {
      NULL, "health", "max-health", "age", "x", "y", "vx", "vy", "speed", "angle", "scale"};

  return names[built_in];
}

BuiltIn built_in_find(const char *name)
{
  for (BuiltIn built_in = BUILT_IN_NONE + 1; built_in < BUILT_IN_COUNT; built_in++)
    if (g_str_equal(name, built_in_name(built_in)))
      return built_in;
  return BUILT_IN_NONE;
}

const char *op_name(Op op)
{
  /* clang-format off */
  static const char *const names[] = {
      [OP_TICK] = "tick", [OP_COUNTER] = "counter", [OP_DISTANCE] = "distance",
      [OP_RANDOM] = "random", [OP_COUNT] = "count", [OP_SUM] = "sum", [OP_MEAN] = "mean",
      [OP_LEAST] = "least", [OP_MOST] = "most",
      [OP_IF] = "if", [OP_AND] = "and", [OP_OR] = "or", [OP_NOT] = "not",
      [OP_NEGATE] = "-", [OP_ADD] = "+", [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*",
      [OP_DIVIDE] = "/", [OP_MODULO] = "%", [OP_POWER] = "^",
      [OP_LESS] = "<", [OP_AT_MOST] = "<=", [OP_MORE] = ">", [OP_AT_LEAST] = ">=",
      [OP_EQUAL] = "==", [OP_UNEQUAL] = "!=",
      [OP_MIN] = "min", [OP_MAX] = "max", [OP_CLAMP] = "clamp", [OP_ABS] = "abs",
      [OP_FLOOR] = "floor", [OP_ROUND] = "round", [OP_SQRT] = "sqrt", [OP_SIN] = "sin",
      [OP_COS] = "cos",
  };
  /* clang-format on */

  return names[op];
}

/* ---- Arithmetic ------------------------------------------------------------------------------ */

/* It has the divisor's sign, so that `angle % 360` is never negative. */
static double modulo(double dividend, double divisor)
{
  double rest = fmod(dividend, divisor);

  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

double formula_apply(Op op, const double operands[3])
{
  double a = operands[0], b = operands[1];

  /* clang-format off */
  switch (op) {
  case OP_NOT:      return a == 0;
  case OP_NEGATE:   return 0 - a;
  case OP_ADD:      return a + b;
  case OP_SUBTRACT: return a - b;
  case OP_MULTIPLY: return a * b;
  case OP_DIVIDE:   return a / (b + 0.0); /* no formula can tell -0 from 0 */
  case OP_MODULO:   return modulo(a, b);
  case OP_POWER:    return trig_pow(a + 0.0, b);
  case OP_LESS:     return a < b;
  case OP_AT_MOST:  return a <= b;
  case OP_MORE:     return a > b;
  case OP_AT_LEAST: return a >= b;
  case OP_EQUAL:    return a == b;
  case OP_UNEQUAL:  return a != b;
  case OP_MIN:      return lesser(a, b);
  case OP_MAX:      return greater(a, b);
  case OP_CLAMP:    return lesser(greater(a, b), operands[2]);
  case OP_ABS:      return fabs(a);
  case OP_FLOOR:    return floor(a);
  case OP_ROUND:    return round(a);
  case OP_SQRT:     return sqrt(a);
  case OP_SIN:      return isfinite(a) ? trig_direction(a).y : NAN;
  case OP_COS:      return isfinite(a) ? trig_direction(a).x : NAN;
  default:          return NAN;
  }
  /* clang-format on */
}

double formula_fit(const Formula *formula, double result)
{
  NumberRange range = formula->range;

  if (formula->whole) {
    double least = range.above ? floor(range.min) + 1 : ceil(range.min);

    result = lesser(greater(floor(result + WHOLE_SLACK), least), floor(range.max));
    return isinf(result) && range.infinite && result > 0
               ? result
               : lesser(greater(result, -MAX_WHOLE), MAX_WHOLE) + 0.0;
  }
  if (range.above && result <= range.min)
    return range.min == 0 ? DBL_MIN : nextafter(range.min, INFINITY);
  return lesser(greater(result, range.min), range.max) + 0.0;
}

/* ---- In words -------------------------------------------------------------------------------- */

static void append_number(GString *out, double number, bool is_operand)
{
  char digits[CAROM_NUMBER_SIZE];
  const char *text = isinf(number) ? (number > 0 ? "infinite" : "-infinite")
                                   : carom_format_number(digits, number + 0.0);

  g_string_append_printf(out, is_operand && number < 0 ? "(%s)" : "%s", text);
}

void formula_append_working(const Formula *formula, const double *values, GString *out)
{
  g_autoptr(GString) working = g_string_new(formula->text);
  uint32_t replaced = UINT32_MAX;

  /* Going backward meets the terms from right to left, and each before those inside it. */
  for (uint32_t i = formula->term_count; i-- > 0;) {
    const Term *term = &formula->terms[i];

    if (term->op < OP_READ || term->op > OP_MOST || term->end > replaced || isnan(values[i]))
      continue;

    g_autoptr(GString) number = g_string_new(NULL);

    append_number(number, values[i], formula->term_count > 1);
    g_string_erase(working, term->start, term->end - term->start);
    g_string_insert(working, term->start, number->str);
    replaced = term->start;
  }
  g_string_append(out, working->str);
}

void formula_append_step(const Term *term, const double operands[3], GString *out)
{
  const char *name = op_name(term->op);
  bool is_call = g_ascii_isalpha(*name);

  if (is_call)
    g_string_append_printf(out, "%s(", name);
  for (unsigned i = 0; i < term->operand_count; i++) {
    if (i > 0)
      g_string_append_printf(out, is_call ? "%s " : " %s ", is_call ? "," : name);
    append_number(out, operands[i], !is_call);
  }
  if (is_call)
    g_string_append_c(out, ')');
}
