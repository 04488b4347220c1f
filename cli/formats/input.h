/* Reading a whole input. A regular file is mapped, so it may be larger than memory. */
#pragma once

#include "formats/lines.h"

/* The bytes of a file, or with "-" of standard input. UTF-16 becomes UTF-8. */
GBytes *input_read(const char *path, GError **error);

/* What to call a path in messages. */
const char *input_name(const char *path);

/* The lines of such bytes, which must outlast them. */
Lines input_lines(const char *path, GBytes *bytes);
