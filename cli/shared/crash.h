/* Naming the plugin that crashed. */
#pragma once

#include <carom/carom.h>

/* carom_world_start() and carom_world_step(), such that a crash names the rule and the tick too.
 * Without them it names the plugin's file alone. From any thread. */
gboolean watched_start(CaromWorld *world, GError **error);
gboolean watched_step(CaromWorld *world, GError **error);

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
