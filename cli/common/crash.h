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

/* From a signal handler: says on standard error which plugin was running, if one was. */
void crash_name_plugin(int signal_number);
