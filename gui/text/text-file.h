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
