#include "plugin/lua-file.h"

#include "geometry/trig.h"
#include "plugin/descriptor.h"
#include "plugin/loader.h"
#include "yaml/source.h"

#include <carom/text.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define REJECT(error, ...) g_set_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN, __VA_ARGS__)

enum { MAX_FILE_SIZE = 1 << 20 };

static const InterpreterServices services = {
    trig_direction,     trig_heading,        trig_exp, trig_log, trig_pow,
    carom_nearest_word, carom_format_number,
};

static char *read_text(const char *path, size_t *length, GError **error)
{
  GStatBuf status;
  char *text = NULL;

  if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
    REJECT(error, "it cannot be read: %s", g_strerror(errno));
  else if (!S_ISREG(status.st_mode))
    REJECT(error, "it is not a regular file");
  else if (status.st_size > MAX_FILE_SIZE)
    REJECT(error, "it is longer than the limit of 1 MiB");
  else if (status.st_size == 0) /* as some of the system's files are, which never end */
    REJECT(error, "it is empty; `carom new-plugin --lua NAME` writes one to start from");
  else if (!g_file_get_contents(path, &text, length, NULL))
    REJECT(error, "it cannot be read");
  return text;
}

/* Lua would take any bytes, and a name in another encoding would then quietly match nothing. */
static bool decode(Source *source, GError **error)
{
  size_t offset = 0;
  bool is_compiled = source->text[0] == '\x1b'; /* which Lua refuses in its own words */
  const char *fault = is_compiled ? NULL : source_decode(source, &offset);

  if (fault) {
    g_autofree char *base = g_path_get_basename(source->name);
    g_autofree char *shown = carom_printable(base);

    REJECT(error, "%s:%u: %s", shown, source_spot(source, offset).line, fault);
  }
  return !fault;
}

static bool open_interpreter(LuaFile *file, const char *own_folder, GError **error)
{
  g_autofree char *path =
      g_build_filename(own_folder ? own_folder : "/", "lua", "carom-lua" PLUGIN_SUFFIX, NULL);
  g_autofree char *shown = carom_printable(path);
  void *symbol = NULL;

  if (!own_folder || !g_file_test(path, G_FILE_TEST_EXISTS)) {
    REJECT(error,
           "this Carom was built without Lua, so there is no %s; install Lua 5.4 (on Debian, "
           "liblua5.4-dev) and build again with -Dlua=enabled",
           shown);
    return false;
  }
  file->module = loader_open(path, false, error);
  if (file->module && !g_module_symbol(file->module, INTERPRETER_SYMBOL, &symbol))
    REJECT(error, "it is from another release of Carom");
  if (!symbol)
    g_prefix_error(error, "it needs Carom's Lua module, %s, and ", shown);
  file->interpreter = symbol;
  return symbol != NULL;
}

CaromPlugin *lua_file_load(LuaFile *file, const char *name, const char *path,
                           const char *own_folder, GError **error)
{
  size_t length = 0;
  g_autofree char *text = read_text(path, &length, error);
  g_autofree char *failure = NULL;

  if (!text)
    return NULL;

  Source *source = source_new(path, text, length);
  bool is_ready = decode(source, error) && open_interpreter(file, own_folder, error);

  if (is_ready)
    file->script =
        file->interpreter->load(&services, name, path, source->text, source->length, &failure);
  source_free(source);
  if (!is_ready)
    return NULL;
  if (file->script)
    return descriptor_adopt(file->interpreter->describe(file->script), error);

  g_autofree char *shown = carom_printable(failure);

  REJECT(error, "%s", shown);
  return NULL;
}

void lua_file_clear(LuaFile *file)
{
  if (file->script)
    file->interpreter->free(file->script);
  g_clear_pointer(&file->module, loader_close);
}
