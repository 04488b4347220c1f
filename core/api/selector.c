#include "api/selector.h"

#include "model/param-bind.h"
#include "yaml/report.h"

#include <carom/text.h>

static int compare_words(gconstpointer first, gconstpointer second)
{
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void refuse_name(const char *noun, const char *name, GPtrArray *known, GError **error)
{
  g_ptr_array_sort(known, compare_words);

  g_autofree char *shown = carom_printable(name);
  g_autofree char *help = report_suggestion(name, (const char *const *)known->pdata, known->len);

  g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, "there is no %s '%s'%s", noun, shown, help);
}

const CaromSelector *selector_named(CaromWorld *world, const char *among, GError **error)
{
  const CaromSelector *selector = world_selector(world, among ? among : "any");

  if (selector || !error)
    return selector;

  g_autoptr(GPtrArray) known = model_selector_names(world->model, among);

  refuse_name("type or tag", among, known, error);
  return NULL;
}

CaromType type_named(const CaromScenario *scenario, const char *name, GError **error)
{
  CaromType found = carom_scenario_find_type(scenario, name);

  if (found)
    return found;

  g_autoptr(GPtrArray) known = g_ptr_array_new();

  for (CaromType type = 1; type <= scenario->model.info.type_count; type++)
    g_ptr_array_add(known, (char *)carom_scenario_type(scenario, type)->name);
  refuse_name("type", name ? name : "", known, error);
  return 0;
}
