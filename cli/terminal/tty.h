/* The terminal: taking it over, and giving it back however the program ends or is suspended. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Checks that there is a terminal to draw on and to read keys from. */
gboolean tty_open(GError **error);

/* Takes it over until tty_close(). With `key_ups`, it is asked to report them if it can. */
void tty_enter(bool key_ups);
void tty_close(void);

/* Says whether the terminal does report key-ups, so that none is left for the shell to read. */
void tty_note_key_ups(bool reported);

void tty_size(int *columns, int *rows);

/* FALSE if the terminal has gone. */
gboolean tty_write(const GString *text);

/* Waits for so long or until something happens, and appends what was typed. FALSE if the terminal
 * has gone. */
gboolean tty_read(GString *typed, int64_t microseconds);

/* Does as Ctrl-Z would. */
void tty_suspend(void);

/* Whether the screen must be drawn afresh: since the last call, it was resized or left. */
bool tty_was_disturbed(void);
