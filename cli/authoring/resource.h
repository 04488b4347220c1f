/* The files of data/ that are compiled into the program. */
#pragma once

#include <glib.h>

/* A copy of one, such as "template/plugin.c.in". */
GString *resource_text(const char *name);
