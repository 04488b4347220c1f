#include "plugin/param-check.h"

#include "model/param-bind.h"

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
  if (param->range && !param_is_numeric(param->kind))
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
  YamlParser yaml = {.report = &report};
  g_autofree void *member = g_malloc0(param_member_size(param));
  Model model;
  Binder binder;
  char *fault = NULL;

  model_init(&model);
  binder_init(&binder, &yaml, &model);
  binder.typeless = true;
  bind_default(&binder, param, member);
  if (report.errors > 0)
    fault = g_strdup_printf("its default \"%s\" is refused: %s", param->fallback,
                            report.problems.items[0].message);
  binder_clear(&binder);
  model_clear(&model);
  parser_clear(&yaml);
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
  if (param->role > CAROM_AXIS || param->role == CAROM_ATTACHED_TYPE)
    return g_strdup_printf("its role, %u, is unknown", param->role);
  if (param->role == CAROM_SPAWNED_TYPE && param->kind != CAROM_PARAM_TYPE)
    return g_strdup("it has the role of a spawned type, but is no type");
  if (param->role != CAROM_NO_ROLE && param->role != CAROM_SPAWNED_TYPE && !holds_names)
    return g_strdup("it has a role, which only a text, an amount or a map can have");

  char *fault = range_fault(param);

  if (fault || !param->fallback || g_str_equal(param->fallback, CAROM_REQUIRED))
    return fault;
  return default_fault(param);
}

char *formulas_fault(const CaromPlugin *plugin)
{
  g_auto(GStrv) names = g_strsplit(plugin->formulas ? plugin->formulas : "", "|", -1);

  for (char **name = names; *name; name++) {
    uint32_t i = 0;

    while (i < plugin->param_count && !g_str_equal(plugin->params[i].name, *name))
      i++;
    if (i == plugin->param_count || !param_is_numeric(plugin->params[i].kind))
      return g_strdup_printf("its formulas names \"%s\", which is not one of its numbers, integers "
                             "or points, as files write them",
                             *name);
  }
  return NULL;
}
