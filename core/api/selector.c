#include "api/selector.h"

#include "yaml/report.h"

#include <carom/text.h>

static int compare_words(gconstpointer first, gconstpointer second)
{
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void refuse_name(const char *noun, const char *name, GPtrArray *known, GError **error)
{
  g_ptr_array_sort(known, compare_words); /* so that no hash table's order settles a tie */

  g_autofree char *shown = carom_printable(name);
  g_autofree char *help = report_suggestion(name, (const char *const *)known->pdata, known->len);

  g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, "there is no %s '%s'%s", noun, shown, help);
}

const CaromSelector *selector_named(const Model *model, const char *among, GError **error)
{
  const CaromSelector *selector = model_selector(model, among ? among : "any");

  if (selector || !error)
    return selector;

  g_autoptr(GPtrArray) known = g_ptr_array_new();
  GHashTableIter each;

  g_hash_table_iter_init(&each, model->selectors);
  for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
    g_ptr_array_add(known, name);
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
