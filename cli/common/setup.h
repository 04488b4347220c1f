/* Loading a scenario and making its world, as a command's flags ask:
 *
 *   g_auto(Setup) setup = {0};
 *   g_auto(GStrv) files = options_parse(&command_NAME, argc, argv,
 *                                       &(Options){entries, &setup, RUN_FLAGS_ALL, 1, 1});
 *   g_autoptr(CaromScenario) scenario = files ? setup_open(&setup, files[0]) : NULL;
 *   if (!scenario)
 *     return STATUS_REFUSED;
 *   g_autoptr(CaromWorld) world = setup_new_world(&setup, scenario);
 */
#pragma once

#include "shared/run-flags.h"

typedef struct {
  RunFlags flags;
  CaromRegistry *registry; /* with the folders of --plugin-path */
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

/* Frees what a setup holds. */
void setup_clear(Setup *setup);

/* For options_parse(): reads what was typed. FALSE once it has said what is wrong. */
gboolean setup_read_flags(Setup *setup);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)
