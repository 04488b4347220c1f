/* Naming the plugin that crashed. */
#pragma once

#include <carom/carom.h>

/* As many threads as a batch may have. */
enum { MAX_WATCHERS = 1024 };

/* carom_world_start(), carom_world_step() and carom_world_resume_file(), such that a crash names
 * the rule and the moment too. Without them it names the plugin's file alone. From any thread. */
gboolean watched_start(CaromWorld *world, GError **error);
gboolean watched_step(CaromWorld *world, GError **error);
gboolean watched_resume(CaromWorld *world, const char *path, GError **error);

/* The same for a world that the library steps on this thread. Pass NULL before it is freed. */
void crash_watch(const CaromWorld *world);

/* Gets ready, before any plugin is loaded. */
void crash_prepare(void);

typedef struct {
  char text[2048];
  size_t length;
} CrashMessage;

/* ---- For signal handlers --------------------------------------------------------------------- */

/* Whether this thread has ever watched a world, or been given NULL to watch. */
bool crash_is_watching(void);

/* Appends which plugin was running to a message that began as zeros. False if none was. */
bool crash_describe(int signal_number, CrashMessage *message);

/* Says the same on standard error, after the program's name. */
void crash_name_plugin(const char *program, int signal_number);

typedef struct {
  const char *file;
  int64_t tick; /* 0 unless its world is watched */
} PluginAtWork;

/* Whether this thread is inside a plugin, and if so which. */
bool crash_find_plugin(PluginAtWork *found);

/* If it is, says on standard error that the plugin did something else, such as "called exit()". */
void crash_blame_plugin(const char *program, const char *deed);

/* Sends a signal to every thread that has watched a world, but for this one. */
void crash_signal_watchers(int signal_number);
