#include "model/param.h"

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

bool param_is_numeric(uint32_t kind)
{
  return layout_of(kind).numeric;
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

gboolean carom_param_takes_formulas(const CaromPlugin *plugin, const CaromParam *param)
{
  g_auto(GStrv) names = g_strsplit(plugin->formulas ? plugin->formulas : "", "|", -1);

  return param->kind == CAROM_PARAM_AMOUNT ||
         (param_is_numeric(param->kind) &&
          g_strv_contains((const char *const *)names, param->name));
}
