/* Ctrl-C, crashes and the other ways in which the process can be ended. */
#pragma once

#include <glib.h>

/* Called once by main(). From then on a closed pipe is a failed write, a plugin that crashes or
 * calls exit() is named, and dying of a signal leaves no temporary file. */
void signals_install(void);

/* Makes Ctrl-C, SIGTERM and SIGHUP ask the command to stop, where they would end it. A second one,
 * a second or more later, still ends it, and so does a plugin that keeps it from stopping for
 * three seconds. Call this once the input is loaded. */
void signals_catch_interrupts(void);

/* The signal that asked the command to stop, or 0. The command then leaves its outputs whole and
 * returns STATUS_INTERRUPTED. From any thread. */
int signals_interrupted(void);

/* Sets a function to call before dying of a signal, such as one that restores the terminal, or with
 * NULL none. It must be safe in a signal handler. */
void signals_set_last_words(void (*function)(void));

/* Notes a file to delete before dying of a signal. The path must last until it is removed. */
void signals_add_litter(const char *path);
void signals_remove_litter(const char *path);
