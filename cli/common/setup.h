/* The flags that every command which plays a scenario shares, and what they set up:
 *
 *   g_auto(Setup) setup = {0};
 *   g_auto(GStrv) files = options_parse(&command_NAME, argc, argv,
 *                                       &(Options){entries, &setup, SETUP_ALL, 1, 1});
 *   g_autoptr(CaromScenario) scenario = files ? setup_open(&setup, files[0]) : NULL;
 *   if (!scenario)
 *     return STATUS_REFUSED;
 *   g_autoptr(CaromWorld) world = setup_new_world(&setup, scenario);
 */
#pragma once

#include <carom/carom.h>

typedef enum {
  SETUP_TICKS = 1 << 0,   /* --ticks */
  SETUP_SEED = 1 << 1,    /* --seed */
  SETUP_SET = 1 << 2,     /* --set */
  SETUP_PLUGINS = 1 << 3, /* --plugin-path */
  SETUP_THREADS = 1 << 4, /* --threads */
  SETUP_ENGINE = 1 << 5,  /* --portable, --max-objects, --max-contacts */
  SETUP_LOAD = SETUP_SET | SETUP_PLUGINS,
  SETUP_ALL = (1 << 6) - 1,
} SetupFlags;

typedef struct {
  CaromRegistry *registry; /* with the folders of --plugin-path */
  GStrv settings;          /* or NULL */
  gboolean has_ticks, has_seed, portable;
  uint64_t ticks, seed;
  uint64_t threads, max_objects, max_contacts; /* 0 if not given */

  struct {
    char *ticks, *seed, *threads, *max_objects, *max_contacts;
    GStrv plugin_path;
  } typed;
  GString *standard_input; /* once it has been read */
} Setup;

/* Loads a file, or with "-" standard input, under --set, and prints its warnings. NULL once it has
 * printed the error. */
CaromScenario *setup_open(Setup *setup, const char *path);

/* The same, printing nothing. `more` is NULL or further settings, laid over those of --set.
 * Standard input is read once and kept; after a first load, any threads may call this at once. */
CaromScenario *setup_load(Setup *setup, const char *path, const char *const *more, GError **error);

/* A world with the flags applied. It has not started, so listeners will hear tick 0. */
CaromWorld *setup_new_world(const Setup *setup, CaromScenario *scenario);

/* Applies the flags to a world that was made elsewhere and has not started. */
void setup_apply(const Setup *setup, CaromWorld *world);

/* The tick at which such a world ends, unless an outcome ends it sooner. */
int64_t setup_last_tick(const Setup *setup, const CaromScenario *scenario);

/* Frees what a setup holds. */
void setup_clear(Setup *setup);

/* For options_parse(): adds the flags to an array of GOptionEntry, and reads what was typed. */
void setup_add_entries(Setup *setup, SetupFlags flags, GArray *entries);
gboolean setup_read_flags(Setup *setup);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)
