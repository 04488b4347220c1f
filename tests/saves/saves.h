/* What the tests of saves share. */
#pragma once

#include "../embedding/stage.h"

static inline GBytes *save_of(CaromWorld *world)
{
  g_autoptr(GError) error = NULL;
  GBytes *save = carom_world_save(world, &error);

  g_assert_no_error(error);
  return save;
}

static inline gboolean try_resume(CaromWorld *world, GBytes *save, GError **error)
{
  return carom_world_resume(world, g_bytes_get_data(save, NULL), g_bytes_get_size(save), error);
}

static inline void resume(CaromWorld *world, GBytes *save)
{
  g_autoptr(GError) error = NULL;

  try_resume(world, save, &error);
  g_assert_no_error(error);
  carom_world_validate(world, &error);
  g_assert_no_error(error);
}

/* Saves one world and resumes that in another. */
static inline void carry_over(CaromWorld *from, CaromWorld *to)
{
  g_autoptr(GBytes) save = save_of(from);

  resume(to, save);
}

/* The world must refuse the save, in words that include `cause`, and stay as it is. */
static inline void assert_refused(CaromWorld *world, GBytes *save, const char *cause)
{
  g_autoptr(GError) error = NULL;
  uint64_t hash = carom_world_hash(world);

  g_assert_false(try_resume(world, save, &error));
  assert_mentions(error->message, cause);
  g_assert_cmphex(carom_world_hash(world), ==, hash);
}

/* A world of a whole scenario, which has not started. */
static inline CaromWorld *world_of(const char *yaml)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(yaml, -1, "game.yaml", registry, NULL, &error);

  g_assert_no_error(error);
  return carom_world_new(scenario);
}

static inline void play(CaromWorld *world, int ticks)
{
  stage_play(&(Stage){world}, ticks);
}
