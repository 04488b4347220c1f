/* Each target is linked with libFuzzer to search, or with replay.c to run known cases. */
#pragma once

#include <carom/carom.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* One registry for the life of the process. */
static inline CaromRegistry *fuzz_registry(void)
{
  static CaromRegistry *registry;

  if (!registry)
    registry = carom_registry_new();
  return registry;
}

/* Any message is UTF-8, with no control character but the newline. */
static inline void fuzz_assert_printable(const char *message)
{
  g_assert_true(g_utf8_validate(message, -1, NULL));
  for (const char *at = message; *at; at = g_utf8_next_char(at))
    g_assert_true(*at == '\n' || !g_unichar_iscntrl(g_utf8_get_char(at)));
}

/* Loads a text and inspects it, and holds the two to the same verdict. Its includes are looked for
 * in a folder that is not there. */
static inline void fuzz_read(const char *text, size_t size, const char *const *settings)
{
  const char *name = "no-such-folder/fuzz.yaml";
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(text, (gssize)size, name, fuzz_registry(), settings, &error);
  g_autoptr(GPtrArray) problems =
      carom_scenario_inspect(text, (gssize)size, name, fuzz_registry(), settings);
  bool has_error = false;

  for (guint i = 0; i < problems->len; i++) {
    const CaromProblem *problem = problems->pdata[i];

    fuzz_assert_printable(problem->text);
    has_error |= problem->is_error;
  }
  g_assert_true(has_error == (scenario == NULL));
  g_assert_true(has_error == (error != NULL));
}
