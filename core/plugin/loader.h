/* Opening a plugin's file. */
#pragma once

#include "base/platform.h"

#include <carom/base.h>
#include <gmodule.h>

#define PLUGIN_SUFFIX PLATFORM_MODULE_SUFFIX

/* Opens the library at an absolute path, or a private copy of it, and leaves the floating-point
 * mode as it was. Like those of loader_descriptor(), the error is a clause about the file. */
GModule *loader_open(const char *path, bool private_copy, GError **error);

/* The checked descriptor of the plugin `name`, for descriptor_free(). */
CaromPlugin *loader_descriptor(GModule *module, const char *name, GError **error);

void loader_close(GModule *module);
