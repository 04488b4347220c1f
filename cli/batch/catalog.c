#include "batch/catalog.h"

#include "common/report.h"

#include <carom/measure.h>
#include <string.h>

/* The rest are loaded again for each run, so that memory does not grow with their number. */
enum { KEPT_SCENARIOS = 256, MAX_WARNINGS = 50, PLUGIN_DIGEST_LENGTH = 10 };

NameSet name_set_new(void)
{
  NameSet names = {g_ptr_array_new_with_free_func(g_free),
                   g_hash_table_new(g_str_hash, g_str_equal)};

  g_ptr_array_add(names.list, NULL);
  return names;
}

void name_set_clear(NameSet *names)
{
  g_clear_pointer(&names->set, g_hash_table_unref);
  g_clear_pointer(&names->list, g_ptr_array_unref);
}

bool name_set_add(NameSet *names, const char *name)
{
  if (g_hash_table_contains(names->set, name))
    return false;

  char *copy = g_strdup(name);

  g_ptr_array_insert(names->list, (int)name_set_count(names), copy);
  return g_hash_table_add(names->set, copy);
}

/* Of what was loaded, where the registry has kept that. */
static char *digest_file(const Catalog *catalog, const char *path)
{
  GBytes *kept = carom_registry_kept_file(catalog->setup->registry, path);
  g_autofree char *bytes = NULL;
  size_t size = 0;

  if (kept)
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, kept);
  g_file_get_contents(path, &bytes, &size, NULL);
  return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

static char *digest_text(const GString *text)
{
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
}

static CaromScenario *load(const Catalog *catalog, uint64_t combination, GError **error)
{
  g_auto(GStrv) settings = plan_settings(catalog->plan, combination);

  return setup_load(catalog->setup, catalog->path, (const char *const *)settings, error);
}

/* Carom's version stands for its own plugins, so that shards may be played on unlike machines. One
 * in Lua is among the scenario's files. */
static void survey_plugin(Catalog *catalog, const CaromScenario *scenario,
                          const CaromRuleInfo *rule)
{
  const char *const *files = carom_scenario_info(scenario)->files;

  if (!rule->plugin_file || !name_set_add(&catalog->plugin_names, rule->use) ||
      g_strv_contains(files, rule->plugin_file))
    return;

  const CaromPluginInfo *info = carom_registry_find(catalog->setup->registry, rule->use, NULL);

  if (info && info->bundled)
    return;

  g_autofree char *digest = digest_file(catalog, rule->plugin_file);

  g_string_append_printf(catalog->plugins, "%s%s:%.*s", catalog->plugins->len ? " " : "", rule->use,
                         PLUGIN_DIGEST_LENGTH, digest);
}

static void survey(Catalog *catalog, const CaromScenario *scenario, NameSet *warnings)
{
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  const GString *piped = catalog->setup->standard_input;

  if (!catalog->title)
    catalog->title = g_strdup(info->name);
  for (size_t i = 0; info->files[i]; i++)
    if (name_set_add(&catalog->files, info->files[i]))
      g_ptr_array_add(catalog->digests,
                      i == 0 && piped ? digest_text(piped) : digest_file(catalog, info->files[i]));
  for (uint32_t rule = 1; rule <= info->rule_count; rule++)
    survey_plugin(catalog, scenario, carom_scenario_rule(scenario, rule));
  for (size_t i = 0; carom_scenario_measure(scenario, i); i++)
    name_set_add(&catalog->measures, carom_scenario_measure(scenario, i)->name);
  for (CaromType type = 1; type <= info->type_count; type++)
    name_set_add(&catalog->types, carom_scenario_type(scenario, type)->name);
  for (const char *const *counter = info->counters; *counter; counter++)
    name_set_add(&catalog->counters, *counter);
  for (const char *const *warning = carom_scenario_warnings(scenario); *warning; warning++)
    if (name_set_count(warnings) < MAX_WARNINGS && name_set_add(warnings, *warning))
      report_lines(*warning);
}

static void mix_text(GChecksum *sum, const char *text)
{
  g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static void mix_number(GChecksum *sum, uint64_t number)
{
  number = GUINT64_TO_LE(number);
  g_checksum_update(sum, (const guchar *)&number, sizeof number);
}

static void mix_plan(GChecksum *sum, const BatchPlan *plan)
{
  for (guint i = 0; i < plan->seeds->len; i++) {
    mix_number(sum, g_array_index(plan->seeds, SeedRange, i).first);
    mix_number(sum, g_array_index(plan->seeds, SeedRange, i).last);
  }
  for (guint i = 0; i < plan->variations->len; i++) {
    const Variation *variation = &g_array_index(plan->variations, Variation, i);

    mix_text(sum, variation->path);
    mix_number(sum, variation->values->len);
    for (guint j = 0; j < variation->values->len; j++)
      mix_text(sum, variation->values->pdata[j]);
  }
}

/* Files count by what they hold, since their paths may differ from machine to machine. */
static void make_id(const Catalog *catalog, const char *version, char id[BATCH_ID_LENGTH + 1])
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  const Setup *setup = catalog->setup;

  mix_text(sum, version);
  for (guint i = 0; i < name_set_count(&catalog->files); i++)
    mix_text(sum, catalog->digests->pdata[i]);
  for (char **setting = setup->flags.settings; setting && *setting; setting++)
    mix_text(sum, *setting);
  mix_number(sum, setup->flags.has_ticks ? setup->flags.ticks : UINT64_MAX);
  mix_number(sum, setup->flags.max_objects);
  mix_number(sum, setup->flags.max_contacts);
  if (setup->flags.max_memory) /* version 1.0 had no such flag */
    mix_number(sum, setup->flags.max_memory);
  mix_plan(sum, catalog->plan);

  /* A leading letter keeps spreadsheets from taking it for a number. */
  g_snprintf(id, BATCH_ID_LENGTH + 1, "b%s", g_checksum_get_string(sum));
}

static bool is_pipe(const char *path)
{
  return !g_str_equal(path, "-") && g_file_test(path, G_FILE_TEST_EXISTS) &&
         !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

bool catalog_open(Catalog *catalog, Setup *setup, const char *path, const BatchPlan *plan)
{
  g_auto(NameSet) warnings = name_set_new();
  g_autoptr(GError) first_error = NULL;

  *catalog = (Catalog){setup,
                       path,
                       plan,
                       .files = name_set_new(),
                       .types = name_set_new(),
                       .counters = name_set_new(),
                       .measures = name_set_new(),
                       .plugins = g_string_new(NULL),
                       .plugin_names = name_set_new(),
                       .digests = g_ptr_array_new_with_free_func(g_free),
                       .kept = g_ptr_array_new()};
  if (is_pipe(path)) {
    report("a batch reads its scenario more than once, so give '%s' as standard input: -", path);
    return false;
  }
  carom_registry_keep_files(setup->registry);
  for (uint64_t combination = 0; combination < plan->combinations; combination++) {
    g_autoptr(CaromScenario) scenario =
        load(catalog, combination, first_error ? NULL : &first_error);

    if (scenario)
      survey(catalog, scenario, &warnings);
    if (combination < KEPT_SCENARIOS)
      g_ptr_array_add(catalog->kept, g_steal_pointer(&scenario));
  }
  if (!catalog->title) {
    report_error(STATUS_REFUSED, first_error);
    return false;
  }
  make_id(catalog, carom_version(), catalog->id);
  make_id(catalog, "1.0.0", catalog->early_id);
  return true;
}

void catalog_clear(Catalog *catalog)
{
  for (guint i = 0; catalog->kept && i < catalog->kept->len; i++)
    carom_scenario_unref(catalog->kept->pdata[i]);
  g_clear_pointer(&catalog->kept, g_ptr_array_unref);
  g_clear_pointer(&catalog->digests, g_ptr_array_unref);
  name_set_clear(&catalog->files);
  name_set_clear(&catalog->types);
  name_set_clear(&catalog->counters);
  name_set_clear(&catalog->measures);
  name_set_clear(&catalog->plugin_names);
  if (catalog->plugins)
    g_string_free(catalog->plugins, TRUE);
  g_free(catalog->title);
}

CaromScenario *catalog_load(const Catalog *catalog, uint64_t combination, GError **error)
{
  if (combination < catalog->kept->len && catalog->kept->pdata[combination])
    return carom_scenario_ref(catalog->kept->pdata[combination]);
  return load(catalog, combination, error);
}
