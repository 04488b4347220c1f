/* The input is a scenario file, which is played if it loads, and then again from a snapshot. */
#include "fuzz.h"

enum { TICKS = 24, SNAPSHOT_TICK = 5, MOST_OBJECTS = 150, MOST_CONTACTS = 1500 };

static void write_event(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *line)
{
  carom_event_append_json(event, g_string_truncate(line, 0));
  fuzz_assert_printable(((GString *)line)->str);
}

static CaromSnapshot *play(CaromWorld *world, GError **error)
{
  g_autoptr(CaromChecks) checks = carom_checks_new(world);
  CaromSnapshot *snapshot = NULL;

  while (carom_world_step(world, error)) {
    g_autoptr(GError) fault = NULL;

    carom_world_validate(world, &fault);
    g_assert_no_error(fault);
    carom_checks_update(checks);
    if (carom_world_tick(world) == SNAPSHOT_TICK)
      snapshot = carom_world_snapshot(world);
  }
  carom_checks_finish(checks, FALSE);
  return snapshot;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(CaromScenario) scenario = carom_scenario_parse(
      (const char *)data, (gssize)size, "no-such-folder/fuzz.yaml", fuzz_registry(), NULL, NULL);

  if (!scenario)
    return 0;

  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(GError) error = NULL;

  carom_world_set_ticks(world, MIN(carom_scenario_info(scenario)->ticks, TICKS));
  carom_world_set_max_objects(world, MOST_OBJECTS);
  carom_world_set_max_contacts(world, MOST_CONTACTS);
  carom_world_listen(world, CAROM_EVENT_ALL, write_event, line);

  g_autoptr(CaromSnapshot) snapshot = play(world, &error);
  uint64_t hash = carom_world_hash(world);

  g_assert_false(g_error_matches(error, CAROM_ERROR, CAROM_ERROR_INTERNAL));
  if (error || !snapshot)
    return 0;
  carom_world_listen(world, 0, write_event, line);
  g_assert_true(carom_world_restore(world, snapshot));
  while (carom_world_step(world, &error))
    continue;
  g_assert_no_error(error);
  g_assert_cmphex(carom_world_hash(world), ==, hash);
  return 0;
}
