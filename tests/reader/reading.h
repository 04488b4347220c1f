/* What the reader's tests share. */
#pragma once

#include <carom/carom.h>
#include <string.h>

static inline CaromScenario *must_load(CaromRegistry *registry, const char *text)
{
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario = carom_scenario_parse(text, -1, "t.yaml", registry, NULL, &error);

  g_assert_no_error(error);
  return scenario;
}

/* The text is refused with a message that holds `words`. A `^` in it marks the place to blame. */
static inline void assert_refused(CaromRegistry *registry, const char *marked, const char *words)
{
  g_autoptr(GString) text = g_string_new(marked);
  g_autoptr(GError) error = NULL;
  const char *mark = strchr(marked, '^');
  unsigned line = 1, column = 1;

  g_assert_nonnull(mark);
  for (const char *at = marked; at < mark; at = g_utf8_next_char(at)) {
    line += *at == '\n';
    column = *at == '\n' ? 1 : column + 1;
  }
  g_string_erase(text, mark - marked, 1);

  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(text->str, -1, "t.yaml", registry, NULL, &error);
  g_autofree char *place = g_strdup_printf("t.yaml:%u:%u: ", line, column);

  if (scenario || !g_error_matches(error, CAROM_ERROR, CAROM_ERROR_INPUT) ||
      !g_str_has_prefix(error->message, place) || !strstr(error->message, words)) {
    g_printerr("%s\nexpected: %s... %s\nbut got:  %s\n\n", marked, place, words,
               error ? error->message : "no error");
    g_test_fail();
  }
}
