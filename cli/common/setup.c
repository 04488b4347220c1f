#include "common/setup.h"

#include "common/report.h"

#include <errno.h>
#include <stdio.h>

#define MAX_INPUT_SIZE ((size_t)1 << 30)
#define STANDARD_INPUT "<stdin>"

gboolean setup_read_flags(Setup *setup)
{
  g_autoptr(GError) error = NULL;

  setup->registry = run_flags_new_registry(&setup->flags);
  for (char **folder = setup->flags.plugin_path; folder && *folder; folder++)
    if (!g_file_test(*folder, G_FILE_TEST_IS_DIR))
      report("warning: --plugin-path '%s' is not a folder", *folder);
  if (!run_flags_read(&setup->flags, &error))
    report("%s", error->message);
  return !error;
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
  g_auto(GStrv) joined = run_flags_settings(&setup->flags, more);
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

CaromWorld *setup_new_world(const Setup *setup, CaromScenario *scenario)
{
  CaromWorld *world = carom_world_new(scenario);
  run_flags_apply(&setup->flags, world);
  return world;
}

void setup_clear(Setup *setup)
{
  g_clear_pointer(&setup->registry, carom_registry_unref);
  if (setup->standard_input)
    g_string_free(setup->standard_input, TRUE);
  run_flags_clear(&setup->flags);
  *setup = (Setup){0};
}
