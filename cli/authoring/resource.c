#include "authoring/resource.h"

#include <gio/gio.h>

GString *resource_text(const char *name)
{
  g_autofree char *path = g_strconcat("/carom/", name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}
