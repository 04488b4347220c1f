/* Checking a plugin's descriptor, which may come from any compiler and any release. */
#pragma once

#include <carom/base.h>

/* The most bytes of state that a plugin can ask for, for a rule, a subject or a contact. */
enum { MAX_STATE_SIZE = 64 * 1024 };

/* Whether a plugin or a parameter may be called this: a letter, then letters, digits and -. */
bool descriptor_name_is_valid(const char *name);

/* A checked copy at today's size, with names as files write them and no NULL help. It shares its
 * other strings with the original. The error is a clause, such as "its name is missing". */
CaromPlugin *descriptor_adopt(const CaromPlugin *foreign, GError **error);

void descriptor_free(CaromPlugin *descriptor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromPlugin, descriptor_free)
