#include "scenario/load.h"

#include "plugin/registry.h"
#include "scenario/document.h"
#include "scenario/reader.h"

#include <carom/world.h>

static void reader_init(Reader *reader, CaromRegistry *registry, bool thorough)
{
  *reader = (Reader){
      .report = {.thorough = thorough},
      .yaml = {.report = &reader->report, .kept = registry_kept_files(registry)},
      .scenario = scenario_new(registry),
      .shapes = g_hash_table_new(NULL, NULL),
      .scatters = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
      .rule_numbers = g_hash_table_new(g_str_hash, g_str_equal),
  };
  reader->model = &reader->scenario->model;
  binder_init(&reader->binder, &reader->yaml, reader->model);
  reader->binder.read_path = read_drawn_path;
  reader->binder.read_formula = read_param_formula;
  reader->binder.names_prop = reads_as_prop;
  reader->binder.data = reader;
  map_files_init(&reader->maps, &reader->yaml);
  words_init(reader);
}

static void reader_clear(Reader *reader)
{
  words_clear(reader);
  binder_clear(&reader->binder);
  g_hash_table_unref(reader->shapes);
  g_hash_table_unref(reader->scatters);
  g_hash_table_unref(reader->rule_numbers);
  g_clear_pointer(&reader->drawn_shapes, g_hash_table_unref);
  g_clear_pointer(&reader->paths, g_hash_table_unref);
  map_files_clear(&reader->maps);
  g_free(reader->solid);
  array_clear(&reader->meanings);
  array_clear(&reader->owners);
  array_clear(&reader->rule_nodes);
  array_clear(&reader->births);
  array_clear(&reader->rule_formulas);
  array_clear(&reader->formulas);
  array_clear(&reader->expectations);
  pool_clear(&reader->scratch);
  parser_clear(&reader->yaml);
  report_clear(&reader->report);
  carom_scenario_unref(reader->scenario);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static void keep_file_names(Model *model, const GPtrArray *files)
{
  const char **names = model_alloc(model, (files->len + 1) * sizeof *names);

  for (guint i = 0; i < files->len; i++)
    names[i] = model_text(model, ((const Source *)files->pdata[i])->name);
  model->info.files = names;
}

static void read_sections(Reader *reader, Value root)
{
  Value types = value_require(root, "types", "a scenario");

  reader->root = root;
  read_settings(reader, root);
  read_types(reader, types);

  /* With no types to go by, every name would be an error. */
  if (report_is_full(root.report) || (root.report->errors > 0 && value_pair_count(types) == 0))
    return;
  read_objects(reader, value_get(root, "objects"));
  read_script(reader, value_get(root, "script"));
  read_rules(reader, value_get(root, "rules"));
  read_view(reader, value_get(root, "view"));
  read_endings(reader, value_get(root, "until"));
  read_expectations(reader, value_get(root, "expect"));
  check_formula_names(reader);
  read_measures(reader, value_get(root, "measure"));
  words_close(reader);
  if (root.report->errors > 0)
    return;
  warn_of_idle_rules(reader);
  if (root.report->thorough)
    warn_of_design(reader);
}

static void read_scenario(Reader *reader, const char *text, gssize length, const char *name,
                          const char *const *settings)
{
  size_t size = !text ? 0 : length < 0 ? strlen(text) : (size_t)length;
  Source *source = parser_add(&reader->yaml, source_new(name ? name : "scenario", text, size));
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  Node *root = document_read(&reader->yaml, source, settings, files);

  if (root && !report_is_full(&reader->report)) {
    keep_file_names(reader->model, files);
    read_sections(reader, (Value){&reader->report, "a scenario", root});
    g_ptr_array_extend(files, reader->maps.sources, NULL, NULL);
    keep_file_names(reader->model, files);
    keep_plugin_files(reader);
  }
  if (reader->report.errors > 0 &&
      (source->on_disk || kept_files_find(reader->yaml.kept, source->name)) &&
      source_is_map(source)) {
    report_clear(&reader->report);
    report_error(&reader->report, (Spot){source},
                 "this is a map, not a scenario; 'carom import' writes a scenario for it");
  }
  report_sort(&reader->report);
}

/* ---- Loading --------------------------------------------------------------------------------- */

static const Annotations *keep_remarks(Reader *reader)
{
  Model *model = reader->model;
  Annotations *annotations = model_alloc(model, sizeof *annotations);
  const char **warnings = model_alloc(model, (reader->report.problems.count + 1) * sizeof(char *));

  for (size_t i = 0; i < reader->report.problems.count; i++)
    warnings[i] = model_keep(model, problem_describe(&reader->report.problems.items[i]), g_free);
  annotations->warnings = warnings;
  annotations->expectation_count = reader->expectations.count;
  annotations->expectations =
      model_keep(model, g_steal_pointer(&reader->expectations.items), g_free);
  return annotations;
}

static CaromScenario *load(const char *text, gssize length, const char *name,
                           CaromRegistry *registry, const char *const *settings, GError **error)
{
  g_auto(Reader) reader;

  reader_init(&reader, registry, false);
  read_scenario(&reader, text, length, name, settings);
  for (size_t i = 0; i < reader.report.problems.count; i++) {
    const Problem *problem = &reader.report.problems.items[i];

    if (problem->is_error) {
      g_autofree char *message = problem_describe(problem);

      g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_INPUT, message);
      return NULL;
    }
  }
  reader.scenario->annotations = keep_remarks(&reader);
  return g_steal_pointer(&reader.scenario);
}

CaromScenario *carom_scenario_load(const char *path, CaromRegistry *registry,
                                   const char *const *settings, GError **error)
{
  return load(NULL, 0, path ? path : "", registry, settings, error);
}

CaromScenario *carom_scenario_parse(const char *text, gssize length, const char *name,
                                    CaromRegistry *registry, const char *const *settings,
                                    GError **error)
{
  return load(text ? text : "", text ? length : 0, name, registry, settings, error);
}

const char *const *carom_scenario_warnings(const CaromScenario *scenario)
{
  return scenario->annotations->warnings;
}

static CaromWorld *start_world(CaromScenario *scenario, GError **error)
{
  g_autoptr(CaromWorld) world = scenario ? carom_world_new(scenario) : NULL;

  return world && carom_world_start(world, error) ? g_steal_pointer(&world) : NULL;
}

CaromWorld *carom_world_load(const char *path, CaromRegistry *registry, GError **error)
{
  g_autoptr(CaromScenario) scenario = carom_scenario_load(path, registry, NULL, error);

  return start_world(scenario, error);
}

CaromWorld *carom_world_parse(const char *text, CaromRegistry *registry, GError **error)
{
  g_autoptr(CaromScenario) scenario = carom_scenario_parse(text, -1, NULL, registry, NULL, error);

  return start_world(scenario, error);
}

/* ---- Inspecting ------------------------------------------------------------------------------ */

static void free_problem(void *data)
{
  CaromProblem *problem = data;

  g_free((char *)problem->place.file);
  g_free((char *)problem->message);
  g_free((char *)problem->text);
  g_free(problem);
}

GPtrArray *scenario_inspect(const char *text, gssize length, const char *name,
                            CaromRegistry *registry, const char *const *settings, uint64_t *steps)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func(free_problem);
  g_auto(Reader) reader;

  reader_init(&reader, registry, true);
  read_scenario(&reader, text, length, name, settings);
  for (size_t i = 0; i < reader.report.problems.count; i++) {
    const Problem *found = &reader.report.problems.items[i];
    CaromProblem problem = {found->is_error, reader_place(&reader, found->spot),
                            g_strdup(found->message), problem_describe(found)};

    problem.place.file = g_strdup(problem.place.file);
    g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
  }
  *steps = reader.report.steps;
  return problems;
}

GPtrArray *carom_scenario_inspect(const char *text, gssize length, const char *name,
                                  CaromRegistry *registry, const char *const *settings)
{
  return scenario_inspect(text, length, name, registry, settings, &(uint64_t){0});
}
