/* The flags that set up a run, for both `carom` and `carom-view`. Nothing here prints. */
#pragma once

#include <carom/carom.h>

typedef enum {
  RUN_FLAG_TICKS = 1 << 0,   /* --ticks */
  RUN_FLAG_SEED = 1 << 1,    /* --seed */
  RUN_FLAG_SET = 1 << 2,     /* --set */
  RUN_FLAG_PLUGINS = 1 << 3, /* --plugin-path */
  RUN_FLAG_THREADS = 1 << 4, /* --threads */
  RUN_FLAG_ENGINE = 1 << 5,  /* --portable, --max-objects, --max-contacts, --max-memory */
  RUN_FLAGS_LOAD = RUN_FLAG_SET | RUN_FLAG_PLUGINS,
  RUN_FLAGS_ALL = (1 << 6) - 1,
} RunFlagSet;

/* What each program that has --load says to one who also gives --seed. */
#define SEED_WITH_LOAD "--seed does not go with --load: a save has its own seed"

typedef struct {
  GStrv settings, plugin_path; /* or NULL */
  gboolean has_ticks, has_seed, portable;
  uint64_t ticks, seed;
  uint64_t threads, max_objects, max_contacts, max_memory; /* 0 if not given */

  struct {
    char *ticks, *seed, *threads, *max_objects, *max_contacts, *max_memory;
  } typed;
} RunFlags;

/* Adds some of the flags to an array of GOptionEntry. */
void run_flags_add_entries(RunFlags *flags, RunFlagSet wanted, GArray *entries);

/* Reads the numbers that were typed, once those entries have been parsed. */
gboolean run_flags_read(RunFlags *flags, GError **error);

/* A registry that looks in the folders of --plugin-path first. */
CaromRegistry *run_flags_new_registry(const RunFlags *flags);

/* The settings of --set and then `more`, which may be NULL. Free them with g_strfreev(). */
GStrv run_flags_settings(const RunFlags *flags, const char *const *more);

/* Applies the flags to a world that has not started. */
void run_flags_apply(const RunFlags *flags, CaromWorld *world);

/* The tick at which such a world ends, unless an outcome ends it sooner. */
int64_t run_flags_last_tick(const RunFlags *flags, const CaromScenario *scenario);

/* A copy of flags that have been read. */
RunFlags run_flags_copy(const RunFlags *flags);
void run_flags_clear(RunFlags *flags);

/* Reads any flag's value as a decimal whole number in a range; "1e6" is one. NULL text, for a flag
 * that was not given, leaves `number` alone. Prefer this to G_OPTION_ARG_INT, which takes "010"
 * for 8. */
gboolean flag_read_whole(const char *flag, const char *text, uint64_t least, uint64_t most,
                         uint64_t *number, GError **error);
