/* All that says which run to play: a file, and what the command line and the user lay over it.
 * A source never changes once it is shared, so any thread may read it. */
#pragma once

#include "cli/shared/run-flags.h"
#include "run/document.h"

typedef struct {
  char *path;
  RunFlags flags;
  GStrv trials;        /* "PATH=VALUE", from the controls of the window */
  Document *base;      /* what they are laid over, once the file has been read; or NULL */
  char *lost;          /* the paths of trials that source_refreshed() dropped, or NULL */
  GBytes *save;        /* what the run begins from, or NULL for tick 0 */
  char *save_path;     /* where that was read */
  size_t rewind_bytes; /* the budget for keyframes */
} RunSource;

/* A source with no file, no settings and the usual budget. */
RunSource *source_new(void);
RunSource *source_ref(RunSource *source);
void source_unref(RunSource *source);

/* A source for another file, without the settings, seed and ticks that were meant for this one. */
RunSource *source_for_file(const RunSource *source, const char *path);

/* A copy in which `path` is tried with a value, in place of any earlier trial of it. A NULL value
 * ends that trial, and a NULL path ends them all. */
RunSource *source_with_trial(const RunSource *source, const char *path, const char *value);

/* A copy that begins from the save in a file, as that is now, or from tick 0 if `path` is NULL.
 * NULL if the file cannot be read. */
RunSource *source_with_save(const RunSource *source, const char *path, GError **error);

/* The source with its file as that is now. Its trials are carried over, as by trials_carry(). It is
 * the same source, with another reference, if nothing has changed. */
RunSource *source_refreshed(RunSource *source);

/* A copy for when its trials are in the file: without them, or the flags that they overrode. */
RunSource *source_after_writing(const RunSource *source);

/* Its base with its trials laid in, or NULL. The caller gives up the reference. */
Document *source_document(const RunSource *source);

guint source_trial_count(const RunSource *source);

/* Whether a path, or anything inside it, is being tried. */
bool source_tries(const RunSource *source, const char *path);

/* The settings and then the trials. Free it with g_strfreev(). */
GStrv source_all_settings(const RunSource *source);

/* The same as flags, quoted for a shell. */
char *source_flags(const RunSource *source);

/* A registry that has loaded nothing yet. */
CaromRegistry *source_new_registry(const RunSource *source);

/* Reads the file, and every plugin that it uses, as they are now. A level stands for the scenario
 * that `carom import` would write for it. */
CaromScenario *source_load(const RunSource *source, GError **error);

/* Applies the flags to a new world, and resumes the save if there is one. */
bool source_prepare(const RunSource *source, CaromWorld *world, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunSource, source_unref)
