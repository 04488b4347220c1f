/* The settings that the window lays over a file, in order. Each list is of "PATH=VALUE", and may be
 * NULL for none. Free those that are returned with g_strfreev(). */
#pragma once

#include "text/tree.h"

/* Whether a setting is of a path, or of something inside it. */
bool setting_is_within(const char *setting, const char *path);

/* A list that ends by giving a path a value, without the trials that this makes needless. With a
 * NULL value it only loses those. */
GStrv trials_with(const char *const *trials, const char *path, const char *value);

/* Carries trials from one version of a scenario to the next. An entry that goes by its number is
 * found wherever it now stands. Where the scenario itself has changed what a trial sets, it wins,
 * and the trial's path is appended to `lost`, after a comma if that is not empty. */
GStrv trials_carry(const char *const *trials, const Tree *from, const Tree *to, GString *lost);
