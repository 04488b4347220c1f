#include "common/setup.h"

#include "common/options.h"
#include "common/report.h"

#include <errno.h>
#include <stdio.h>

#define MAX_THREADS 1024
#define MAX_INPUT_SIZE ((size_t)1 << 30)
#define STANDARD_INPUT "<stdin>"

void setup_add_entries(Setup *setup, SetupFlags flags, GArray *entries)
{
  const GOptionArg text = G_OPTION_ARG_FILENAME, list = G_OPTION_ARG_FILENAME_ARRAY;
  const struct {
    SetupFlags flag;
    GOptionEntry entry;
  } all[] = {
      {SETUP_TICKS,
       {"ticks", 0, 0, text, &setup->typed.ticks, "Play N ticks, whatever the file says", "N"}},
      {SETUP_SEED, {"seed", 0, 0, text, &setup->typed.seed, "Seed the random numbers with N", "N"}},
      {SETUP_SET,
       {"set", 0, 0, list, &setup->settings,
        "Change a value of the file, as in types.ship.health=5; may be repeated", "PATH=VALUE"}},
      {SETUP_PLUGINS,
       {"plugin-path", 0, 0, list, &setup->typed.plugin_path,
        "Look for plugins in DIR first; may be repeated", "DIR"}},
      {SETUP_THREADS,
       {"threads", 0, 0, text, &setup->typed.threads,
        "Use at most N threads (default: the usable cores)", "N"}},
      {SETUP_ENGINE,
       {"portable", 0, 0, G_OPTION_ARG_NONE, &setup->portable,
        "Use no vector code; the results are the same", NULL}},
      {SETUP_ENGINE,
       {"max-objects", 0, 0, text, &setup->typed.max_objects,
        "Stop past N living objects (default: 10 million)", "N"}},
      {SETUP_ENGINE,
       {"max-contacts", 0, 0, text, &setup->typed.max_contacts,
        "Stop past N contacts, or N hits, in a tick (default: 20 million)", "N"}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
    if (flags & all[i].flag)
      g_array_append_val(entries, all[i].entry);
}

static void make_registry(Setup *setup)
{
  setup->registry = carom_registry_new();
  for (char **folder = setup->typed.plugin_path; folder && *folder; folder++) {
    if (!g_file_test(*folder, G_FILE_TEST_IS_DIR))
      report("warning: --plugin-path '%s' is not a folder", *folder);
    carom_registry_add_path(setup->registry, *folder);
  }
}

gboolean setup_read_flags(Setup *setup)
{
  setup->has_ticks = setup->typed.ticks != NULL;
  setup->has_seed = setup->typed.seed != NULL;
  make_registry(setup);
  return options_whole("--ticks", setup->typed.ticks, 0, INT64_MAX, &setup->ticks) &&
         options_whole("--seed", setup->typed.seed, 0, UINT64_MAX, &setup->seed) &&
         options_whole("--threads", setup->typed.threads, 0, MAX_THREADS, &setup->threads) &&
         options_whole("--max-objects", setup->typed.max_objects, 1, CAROM_HIGHEST_LIMIT,
                       &setup->max_objects) &&
         options_whole("--max-contacts", setup->typed.max_contacts, 1, CAROM_HIGHEST_LIMIT,
                       &setup->max_contacts);
}

static GString *read_standard_input(GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  char block[1 << 16];

  for (size_t size = sizeof block; size == sizeof block;) {
    size = fread(block, 1, sizeof block, stdin);
    if (ferror(stdin)) {
      g_set_error(error, CAROM_ERROR, CAROM_ERROR_INPUT, STANDARD_INPUT ": %s", g_strerror(errno));
      return NULL;
    }
    if (text->len + size > MAX_INPUT_SIZE) {
      g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_INPUT,
                          STANDARD_INPUT ": the file is larger than the limit of 1 GiB");
      return NULL;
    }
    g_string_append_len(text, block, (gssize)size);
  }
  return g_steal_pointer(&text);
}

CaromScenario *setup_load(Setup *setup, const char *path, const char *const *more, GError **error)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (setup->settings)
    g_strv_builder_addv(builder, (const char **)setup->settings);
  if (more)
    g_strv_builder_addv(builder, (const char **)more);
  g_auto(GStrv) joined = g_strv_builder_end(builder);
  const char *const *settings = (const char *const *)joined;

  if (!g_str_equal(path, "-"))
    return carom_scenario_load(path, setup->registry, settings, error);

  if (!setup->standard_input)
    setup->standard_input = read_standard_input(error);
  if (!setup->standard_input)
    return NULL;
  return carom_scenario_parse(setup->standard_input->str, (gssize)setup->standard_input->len,
                              STANDARD_INPUT, setup->registry, settings, error);
}

CaromScenario *setup_open(Setup *setup, const char *path)
{
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario = setup_load(setup, path, NULL, &error);
  if (scenario)
    report_warnings(scenario);
  else
    report_error(STATUS_REFUSED, error);
  return scenario;
}

void setup_apply(const Setup *setup, CaromWorld *world)
{
  if (setup->has_ticks)
    carom_world_set_ticks(world, (int64_t)setup->ticks);
  if (setup->has_seed)
    carom_world_set_seed(world, setup->seed);
  if (setup->max_objects)
    carom_world_set_max_objects(world, setup->max_objects);
  if (setup->max_contacts)
    carom_world_set_max_contacts(world, setup->max_contacts);
  carom_world_set_threads(world, (unsigned)setup->threads);
  carom_world_set_portable(world, setup->portable);
}

CaromWorld *setup_new_world(const Setup *setup, CaromScenario *scenario)
{
  CaromWorld *world = carom_world_new(scenario);
  setup_apply(setup, world);
  return world;
}

int64_t setup_last_tick(const Setup *setup, const CaromScenario *scenario)
{
  return setup->has_ticks ? (int64_t)setup->ticks : carom_scenario_info(scenario)->ticks;
}

void setup_clear(Setup *setup)
{
  g_clear_pointer(&setup->registry, carom_registry_unref);
  if (setup->standard_input)
    g_string_free(setup->standard_input, TRUE);
  g_strfreev(setup->settings);
  g_strfreev(setup->typed.plugin_path);
  g_free(setup->typed.ticks);
  g_free(setup->typed.seed);
  g_free(setup->typed.threads);
  g_free(setup->typed.max_objects);
  g_free(setup->typed.max_contacts);
  *setup = (Setup){0};
}
