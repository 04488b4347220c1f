/* Doing to a YAML text what a setting does to its tree. */
#pragma once

#include "text/tree.h"

/* A copy of `text` in which a path has a value, or if that is null is gone. Only what differs is
 * rewritten, so of `at: [1, 2]` perhaps one number. Returns NULL if it cannot be done. If that is
 * because an alias shares the place, `why` is set to a clause that says so; free it with g_free().
 */
char *patch_text(const char *text, const char *path, const Tree *value, char **why);
