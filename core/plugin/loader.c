#include "plugin/loader.h"

#include "plugin/descriptor.h"

#include <carom/text.h>
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define REJECT(error, ...) g_set_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN, __VA_ARGS__)

/* ---- The floating-point mode ----------------------------------------------------------------- */

/* C has no way to compare two environments, so this finds out how arithmetic behaves. */
typedef struct {
  int rounding, traps;
  bool keeps_subnormals, keeps_long_precision;
} FloatMode;

static FloatMode float_mode(void)
{
  FloatMode mode = {.traps = platform_float_traps()};
  volatile double smallest = DBL_MIN, third = 1.0 / 3;
  volatile long double one = 1;
  fenv_t saved;

  feholdexcept(&saved);
  /* x86 has two rounding modes, and fegetround() reads the one that doubles do not use. */
  mode.rounding = fegetround() * 4 + (third * 3 == 1) * 2 + (1 + smallest == 1);
  smallest /= 2;
  mode.keeps_subnormals = smallest * 2 == DBL_MIN;
  mode.keeps_long_precision = one + LDBL_EPSILON > one;
  fesetenv(&saved);
  return mode;
}

static bool float_modes_equal(FloatMode a, FloatMode b)
{
  return a.rounding == b.rounding && a.traps == b.traps &&
         a.keeps_subnormals == b.keeps_subnormals &&
         a.keeps_long_precision == b.keeps_long_precision;
}

/* ---- The file -------------------------------------------------------------------------------- */

static char *read_library(const char *path, size_t *length, GError **error)
{
  g_autofree char *bytes = NULL;

  if (g_access(path, R_OK) != 0)
    REJECT(error, "it cannot be read: %s", g_strerror(errno));
  else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    REJECT(error, "it is not a regular file");
  else if (!g_file_get_contents(path, &bytes, length, NULL))
    REJECT(error, "it cannot be read");
  else if (platform_check_module(bytes, *length) == MODULE_NO_LIBRARY)
    REJECT(error, "it is not a shared library; build it with -shared -fPIC");
  else if (platform_check_module(bytes, *length) == MODULE_CUT_SHORT)
    REJECT(error, "the file is cut short; build or copy it again");
  else
    return g_steal_pointer(&bytes);
  return NULL;
}

/* The system's message begins with the path, which ours gives already. */
static void reject_unloadable(GError **error, const char *path, const char *message)
{
  static const char undefined[] = "undefined symbol: ";

  if (g_str_has_prefix(message, path) && g_str_has_prefix(message + strlen(path), ": "))
    message += strlen(path) + strlen(": ");

  g_autofree char *shown = carom_printable(message);

  if (g_str_has_prefix(shown, undefined))
    REJECT(error, "it needs the missing symbol %s; define it, or link the library that does",
           shown + strlen(undefined));
  else
    REJECT(error, "it is not a shared library that can be loaded here: %s", shown);
}

static GModule *open_module(const char *path, GError **error)
{
  g_autoptr(GError) failure = NULL;
  FloatMode before = float_mode();
  fenv_t environment;

  /* Binding is not lazy, so that a missing symbol fails now and not in the middle of a run. */
  fegetenv(&environment);
  GModule *module = g_module_open_full(path, G_MODULE_BIND_LOCAL, &failure);
  bool mode_kept = float_modes_equal(before, float_mode());
  fesetenv(&environment);

  if (!module) {
    reject_unloadable(error, path, failure->message);
  } else if (!mode_kept) {
    REJECT(error, "it changed the floating-point mode as it loaded, which would change every "
                  "result; build and link it without -ffast-math or -Ofast");
    g_clear_pointer(&module, loader_close);
  }
  return module;
}

/* Both GModule and the system know an open library by its path, so a copy needs a new one. */
static GModule *open_copy(const char *bytes, size_t length, GError **error)
{
  g_autoptr(GError) failure = NULL;
  g_autofree char *path = NULL;
  GModule *module = NULL;
  int file = g_file_open_tmp("carom-XXXXXX" PLUGIN_SUFFIX, &path, &failure);

  if (file >= 0 && g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                            0600, &failure))
    module = open_module(path, error);
  else
    REJECT(error, "no private copy of it could be made: %s", failure->message);

  if (file >= 0) {
    close(file);
    g_unlink(path);
  }
  return module;
}

GModule *loader_open(const char *path, bool private_copy, GError **error)
{
  size_t length = 0;
  g_autofree char *bytes = read_library(path, &length, error);

  if (!bytes)
    return NULL;
  return private_copy ? open_copy(bytes, length, error) : open_module(path, error);
}

void loader_close(GModule *module)
{
  fenv_t environment;

  fegetenv(&environment);
  g_module_close(module);
  fesetenv(&environment);
}

/* ---- The descriptor -------------------------------------------------------------------------- */

static char *symbol_of(const char *name)
{
  return g_strdelimit(g_strconcat("carom_plugin_", name, NULL), "-", '_');
}

static const CaromPlugin *exported(GModule *module, const char *name)
{
  g_autofree char *symbol = symbol_of(name);
  void *address = NULL;

  return g_module_symbol(module, symbol, &address) ? address : NULL;
}

static void reject_undescribed(GError **error, GModule *module, const char *name)
{
  g_autofree char *symbol = symbol_of(name);

  if (g_str_has_prefix(name, "lib") && exported(module, name + strlen("lib")))
    REJECT(error, "it exports no descriptor %s; rename the file %s" PLUGIN_SUFFIX, symbol,
           name + strlen("lib"));
  else
    REJECT(error, "it exports no descriptor %s; the name in CAROM_PLUGIN() must be the file's",
           symbol);
}

CaromPlugin *loader_descriptor(GModule *module, const char *name, GError **error)
{
  const CaromPlugin *foreign = exported(module, name);

  if (!foreign) {
    reject_undescribed(error, module, name);
    return NULL;
  }

  g_autoptr(CaromPlugin) descriptor = descriptor_adopt(foreign, error);

  if (descriptor && !g_str_equal(descriptor->name, name)) {
    REJECT(error, "its descriptor is named \"%s\", and its file \"%s\"; they must agree",
           descriptor->name, name);
    return NULL;
  }
  return g_steal_pointer(&descriptor);
}
