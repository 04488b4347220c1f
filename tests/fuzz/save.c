/* The input is a save of tests/saves/version-1/everything.yaml. Its checksum is mended, as one who
 * crafted it would, and if it opens it is played, saved and opened again. */
#include "../saves/seal.h"
#include "fuzz.h"

enum { TICKS = 6, MOST_OBJECTS = 150, MOST_CONTACTS = 1500 };

static CaromWorld *new_world(void)
{
  static CaromScenario *scenario;

  if (!scenario)
    scenario = carom_scenario_load(SAVED_SCENARIO, fuzz_registry(), NULL, NULL);
  g_assert_nonnull(scenario);

  CaromWorld *world = carom_world_new(scenario);

  carom_world_set_ticks(world, CAROM_ENDLESS);
  carom_world_set_max_objects(world, MOST_OBJECTS);
  carom_world_set_max_contacts(world, MOST_CONTACTS);
  return world;
}

static void write_event(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *line)
{
  carom_event_append_json(event, g_string_truncate(line, 0));
}

static void play(CaromWorld *world, CaromChecks *checks)
{
  g_autoptr(GError) stop = NULL, fault = NULL;

  for (int tick = 0; tick < TICKS && carom_world_step(world, &stop); tick++) {
    carom_world_validate(world, &fault);
    g_assert_no_error(fault);
    carom_checks_update(checks);
  }
  g_assert_false(g_error_matches(stop, CAROM_ERROR, CAROM_ERROR_INTERNAL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree uint8_t *bytes = g_memdup2(data, size);
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(CaromWorld) world = new_world();
  g_autoptr(CaromChecks) checks = carom_checks_new(world);
  g_autoptr(GError) error = NULL;
  uint64_t hash = carom_world_hash(world);

  if (size >= SAVE_HEAD + SAVE_TAIL)
    seal(bytes, size);
  if (!carom_world_resume(world, bytes, size, &error)) {
    fuzz_assert_printable(error->message);
    g_assert_cmphex(carom_world_hash(world), ==, hash);
    return 0;
  }
  g_clear_pointer(&bytes, g_free);
  carom_world_listen(world, CAROM_EVENT_ALL, write_event, line);
  play(world, checks);

  g_autoptr(GBytes) save = carom_world_save(world, NULL);

  if (save)
    carom_world_resume(world, g_bytes_get_data(save, NULL), g_bytes_get_size(save), NULL);
  carom_checks_finish(checks, FALSE);
  return 0;
}
