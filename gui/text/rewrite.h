/* Putting settings into the text of a scenario. */
#pragma once

#include "text/tree.h"

/* What a scenario's text says, with its includes, aliases and some settings laid in. `file` is
 * where its includes are found from. */
Tree *scenario_tree(const char *text, const char *file, const char *const *settings,
                    GError **error);

/* A copy of a scenario's text that says by itself what the text said with the settings. Each is
 * checked by reading the result. One that has no place of its own in the text becomes an entry of
 * `set`, and a line that says why is appended to `doubts`. */
char *rewrite_scenario(const char *text, const char *file, const char *const *settings,
                       GString *doubts, GError **error);
