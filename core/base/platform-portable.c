/* The platform in C and GLib alone. No result depends on what it leaves out. */
#include "base/platform.h"

#include <glib.h>

unsigned platform_usable_cores(void)
{
  return g_get_num_processors();
}

int platform_float_traps(void)
{
  return 0;
}

uint64_t platform_usable_memory(void)
{
  return UINT64_MAX;
}

bool platform_can_allocate(size_t bytes)
{
  g_autofree void *block = g_try_malloc(bytes);

  return block != NULL;
}

void platform_expect_random_access(void *block G_GNUC_UNUSED, size_t bytes G_GNUC_UNUSED)
{
}

ModuleCheck platform_check_module(const char *bytes G_GNUC_UNUSED, size_t length G_GNUC_UNUSED)
{
  return MODULE_PLAUSIBLE;
}

/* Where it was meant to go, so such an installation cannot be moved. */
char *platform_library_folder(void)
{
  return g_strdup(CAROM_LIBDIR);
}

/* Links stay as they are. */
char *platform_real_path(const char *path)
{
  return g_file_test(path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(path, NULL) : NULL;
}
