/* The error for a plugin that was not found. */
#pragma once

#include "plugin/registry-path.h"

/* Gives the nearest of the registry's `names`, and where it looked. `scenario` may be NULL. */
void missing_report(const SearchPath *path, char **names, const char *name, const char *scenario,
                    GError **error);
