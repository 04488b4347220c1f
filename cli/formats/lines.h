/* Walking through text in memory, a line at a time. It needs GLib alone. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *name;       /* stands for the text in errors */
  const char *next, *end; /* what is left */

  /* The line last read, without its line ending. */
  const char *text;
  size_t length, number;
  bool ended; /* by a line ending, rather than by the end of the text */
} Lines;

/* Stands before the first line. Byte-order marks are passed over, and any line ending will do. */
Lines lines_of(const char *name, const char *bytes, size_t size);

/* Moves to the next line that is not blank. False at the end. */
bool lines_next(Lines *lines);

/* Sets an error as "NAME:LINE:COLUMN: message", for a byte of the present line. Returns false. */
bool lines_refuse(const Lines *lines, const char *at, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails unless the present line is UTF-8. */
bool lines_check_encoding(const Lines *lines, GError **error);
