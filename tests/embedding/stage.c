#include "stage.h"

Stage *stage_try(const char *yaml, const CaromPlugin *probe, GError **error)
{
  g_autoptr(Stage) stage = g_new0(Stage, 1);
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autofree char *text = g_strconcat(STAGE_TYPES, yaml, NULL);

  stage->said = g_string_new(NULL);
  if (probe && !carom_registry_add(registry, probe, stage, error))
    return NULL;

  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(text, -1, "stage.yaml", registry, NULL, error);

  if (!scenario)
    return NULL;
  stage->world = carom_world_new(scenario);
  return g_steal_pointer(&stage);
}

Stage *stage_load(const char *yaml, const CaromPlugin *probe)
{
  g_autoptr(GError) error = NULL;
  Stage *stage = stage_try(yaml, probe, &error);

  g_assert_no_error(error);
  return stage;
}

Stage *stage_new(const char *yaml, const CaromPlugin *probe)
{
  g_autoptr(GError) error = NULL;
  Stage *stage = stage_load(yaml, probe);
  gboolean started = carom_world_start(stage->world, &error);

  g_assert_no_error(error);
  g_assert_true(started);
  return stage;
}

void stage_free(Stage *stage)
{
  carom_world_free(stage->world);
  g_string_free(stage->said, TRUE);
  g_free(stage);
}

void stage_play(Stage *stage, int ticks)
{
  for (int i = 0; i < ticks; i++) {
    g_autoptr(GError) error = NULL;
    gboolean played = carom_world_step(stage->world, &error);

    g_assert_no_error(error);
    g_assert_true(played);
  }
}

void stage_say(Stage *stage, const char *format, ...)
{
  va_list args;

  if (stage->said->len > 0)
    g_string_append(stage->said, "; ");
  va_start(args, format);
  g_string_append_vprintf(stage->said, format, args);
  va_end(args);
}

void stage_say_finds(Stage *stage, const char *label, CaromFinds finds, bool distances)
{
  stage_say(stage, "%s", label);
  for (uint64_t i = 0; i < finds.count; i++) {
    g_string_append_printf(stage->said, " %d", N(finds.items[i].id));
    if (distances)
      g_string_append_printf(stage->said, "@%g", finds.items[i].distance);
  }
}

const char *or_none(const char *text)
{
  return text ? text : "none";
}
