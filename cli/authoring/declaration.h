/* What a plugin declares, in words and as JSON, for listings and the schema. */
#pragma once

#include <carom/carom.h>

/* The names of the hooks that a plugin has, and of the kinds of rule that it serves: "for",
 * "directed" and "mutual". Free each with g_strfreev(). */
GStrv declared_hooks(const CaromPlugin *plugin);
GStrv declared_forms(const CaromPlugin *plugin);

/* The same kinds of rule in words, such as "for, or between (mutual)". */
const char *declared_forms_in_words(const CaromPlugin *plugin);

/* The words of a choice, for g_strfreev(). */
GStrv declared_choices(const CaromParam *param);

bool declared_required(const CaromParam *param);

/* The default as a file writes it, or NULL if there is none. */
const char *declared_default(const CaromParam *param);

/* What a file may give, such as "whole number, 1 or more". Free it with g_free(). */
char *declared_values_in_words(const CaromPlugin *plugin, const CaromParam *param);

/* Appends the default, which there must be, as a JSON value. */
void append_json_default(GString *json, const CaromParam *param);

/* Appends `before`, and then an array of strings. */
void append_json_texts(GString *json, const char *before, GStrv texts);
