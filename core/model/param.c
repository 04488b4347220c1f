#include "model/param.h"

#include "model/param-bind.h"

#include <stdalign.h>

typedef struct {
  size_t size, alignment;
  bool numeric;
} Layout;

static Layout layout_of(uint32_t kind)
{
  static const Layout layouts[] = {
      [CAROM_PARAM_NUMBER] = {sizeof(double), alignof(double), true},
      [CAROM_PARAM_INTEGER] = {sizeof(int64_t), alignof(int64_t), true},
      [CAROM_PARAM_BOOL] = {sizeof(bool), alignof(bool)},
      [CAROM_PARAM_CHOICE] = {sizeof(int32_t), alignof(int32_t)},
      [CAROM_PARAM_TEXT] = {sizeof(char *), alignof(char *)},
      [CAROM_PARAM_POINT] = {sizeof(CaromVec), alignof(CaromVec), true},
      [CAROM_PARAM_TYPE] = {sizeof(CaromType), alignof(CaromType)},
      [CAROM_PARAM_SELECTOR] = {sizeof(CaromSelector *), alignof(CaromSelector *)},
      [CAROM_PARAM_AMOUNT] = {sizeof(CaromAmount), alignof(CaromAmount), true},
  };

  return layouts[kind < G_N_ELEMENTS(layouts) ? kind : 0];
}

size_t param_value_size(uint32_t kind)
{
  return layout_of(kind).size;
}

size_t param_member_size(const CaromParam *param)
{
  size_t size = param_value_size(param->kind);

  if (size == 0 || param->form == CAROM_ONE)
    return size;
  if (param->form == CAROM_MANY)
    return sizeof(CaromList);
  return param->form == CAROM_KEYED ? sizeof(CaromMap) : 0;
}

size_t param_member_alignment(const CaromParam *param)
{
  return param->form == CAROM_ONE ? MAX(layout_of(param->kind).alignment, 1) : alignof(CaromList);
}

static bool parse_bound(const char *text, double *bound)
{
  return *text == '\0' || (parse_number(text, bound) && isfinite(*bound));
}

bool param_parse_range(const char *text, NumberRange *range)
{
  *range = RANGE_ANY;
  if (!text)
    return true;
  range->above = *text == '>';
  text += range->above;

  const char *dots = strstr(text, "..");

  if (!dots || (range->above && dots == text))
    return false;

  g_autofree char *min = g_strndup(text, (size_t)(dots - text));
  const char *max = dots + 2;

  range->infinite = g_str_equal(max, "infinite");
  if (!parse_bound(min, &range->min) || (!range->infinite && !parse_bound(max, &range->max)))
    return false;
  return range->above ? range->min < range->max : range->min <= range->max;
}

static bool choices_are_sound(const char *range)
{
  g_auto(GStrv) choices = g_strsplit(range ? range : "", "|", -1);

  for (char **choice = choices; *choice; choice++)
    if (**choice == '\0' || g_strv_contains((const char *const *)choice + 1, *choice))
      return false;
  return choices[0] != NULL;
}

static char *range_fault(const CaromParam *param)
{
  NumberRange range;

  if (param->kind == CAROM_PARAM_CHOICE)
    return choices_are_sound(param->range)
               ? NULL
               : g_strdup("a choice needs a range of distinct words, such as \"a|b|c\"");
  if (param->range && !layout_of(param->kind).numeric)
    return g_strdup("it has a range, which its kind does not take");
  if (!param_parse_range(param->range, &range))
    return g_strdup_printf("its range \"%s\" is not like \"0..1\", \"1..\", \">0..\" or "
                           "\"0..infinite\"",
                           param->range);
  return NULL;
}

static char *default_fault(const CaromParam *param)
{
  Report report = {0};
  Forest forest = {.report = &report};
  g_autofree void *member = g_malloc0(param_member_size(param));
  Model model;
  Binder binder;
  char *fault = NULL;

  model_init(&model);
  binder_init(&binder, &forest, &model);
  binder.typeless = true;
  bind_default(&binder, param, member);
  if (report.errors > 0)
    fault = g_strdup_printf("its default \"%s\" is refused: %s", param->fallback,
                            report.problems.items[0].message);
  binder_clear(&binder);
  model_clear(&model);
  forest_clear(&forest);
  report_clear(&report);
  return fault;
}

char *param_fault(const CaromParam *param)
{
  bool holds_names = param->kind == CAROM_PARAM_TEXT || param->kind == CAROM_PARAM_AMOUNT ||
                     param->form == CAROM_KEYED;

  if (param_value_size(param->kind) == 0)
    return g_strdup_printf("its kind, %u, is unknown", param->kind);
  if (param_member_size(param) == 0)
    return g_strdup_printf("its form, %u, is unknown", param->form);
  if (param->role > CAROM_OTHERS_PROP)
    return g_strdup_printf("its role, %u, is unknown", param->role);
  if (param->role != CAROM_NO_ROLE && !holds_names)
    return g_strdup("it has a role, which only a text, an amount or a map can have");

  char *fault = range_fault(param);

  if (fault || !param->fallback || g_str_equal(param->fallback, CAROM_REQUIRED))
    return fault;
  return default_fault(param);
}
