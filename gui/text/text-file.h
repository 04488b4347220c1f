/* A user's file, as text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A file's bytes, in any encoding that a scenario may have, as UTF-8. A byte-order mark stays.
 * NULL if they are not text. */
char *text_file_decode(GBytes *bytes);

/* Replaces a file that still holds `was` with a text, in the same encoding and with the same
 * permissions, all at once. A symbolic link is followed. On failure the file is as it was. */
bool text_file_replace(const char *path, GBytes *was, const char *text, GError **error);

/* Writes a file all at once, whatever it held, in the encoding of some other bytes. */
bool text_file_write(const char *path, GBytes *like, const char *text, GError **error);

bool is_same_file(const char *first, const char *second);
