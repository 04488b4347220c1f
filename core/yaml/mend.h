/* libyaml reads YAML 1.1, and so refuses or misreads a little of what is valid JSON or YAML 1.2. */
#pragma once

#include <glib.h>

/* Rewrites such UTF-8 text so that libyaml reads it as it is meant, with every line in its place.
 * NULL if there is no need. */
GString *mend_text(const char *text, size_t length);
