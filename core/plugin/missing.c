#include "plugin/missing.h"

#include "plugin/descriptor.h"
#include "plugin/loader.h"
#include "plugin/lua-file.h"

#include <carom/text.h>
#include <string.h>

static void append_printable(GString *message, const char *before, const char *text,
                             const char *after)
{
  g_autofree char *shown = carom_printable(text);

  g_string_append_printf(message, "%s%s%s", before, shown, after);
}

static int compare_names(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The file beside a scenario that was meant for NAME.lua, as Notepad's NAME.lua.txt is. */
static char *find_misnamed(const char *scenario, const char *name)
{
  g_autofree char *path = g_path_get_dirname(scenario);
  g_autofree char *wanted = g_strconcat(name, LUA_SUFFIX, NULL);
  g_autofree char *as_text = g_strconcat(wanted, ".txt", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

  for (const char *base; folder && (base = g_dir_read_name(folder));)
    if (!g_str_has_suffix(base, LUA_SUFFIX) &&
        (g_ascii_strcasecmp(base, wanted) == 0 || g_ascii_strcasecmp(base, as_text) == 0))
      return g_strdup(base);
  return NULL;
}

static void append_advice(GString *message, char **names, const char *name, const char *scenario)
{
  g_autoptr(GPtrArray) beside = g_ptr_array_new_with_free_func(g_free);

  if (scenario)
    search_path_collect_beside(scenario, beside);
  g_ptr_array_sort(beside, compare_names);

  const char *script = carom_nearest_word(name, (const char *const *)beside->pdata, beside->len);
  g_autofree char *misnamed = scenario ? find_misnamed(scenario, name) : NULL;
  g_autofree char *prefixed = g_strconcat("lib", name, NULL);
  const char *const *known = (const char *const *)names;
  const char *nearest = g_strv_contains(known, prefixed)
                            ? prefixed
                            : carom_nearest_word(name, known, g_strv_length(names));

  if (strpbrk(name, "/\\") || g_str_has_suffix(name, PLUGIN_SUFFIX))
    g_string_append(message, "; give a plugin's name, not its file, and put its folder in the "
                             "plugin path.");
  else if (g_str_has_suffix(name, LUA_SUFFIX))
    g_string_append(message, "; give a plugin's name, without " LUA_SUFFIX ".");
  else if (misnamed)
    append_printable(message, "; if it is ", misnamed,
                     ", rename that file to end in " LUA_SUFFIX ".");
  else if (script && !descriptor_name_is_valid(script))
    append_printable(message, "; if it is ", script, LUA_SUFFIX ", rename that file.");
  else if (script)
    append_printable(message, "; did you mean \"", script, "\"?");
  else if (nearest && (nearest == prefixed || !descriptor_name_is_valid(nearest)))
    append_printable(message, "; if it is ", nearest, PLUGIN_SUFFIX ", rename that file.");
  else if (nearest)
    append_printable(message, "; did you mean \"", nearest, "\"?");
  else
    g_string_append(message, "; if it is your own, add its folder with --plugin-path or "
                             "CAROM_PLUGIN_PATH.");
}

void missing_report(const SearchPath *path, char **names, const char *name, const char *scenario,
                    GError **error)
{
  g_autoptr(GString) message = g_string_new(NULL);

  append_printable(message, "there is no plugin \"", name, "\"");
  append_advice(message, names, name, scenario);
  for (unsigned i = 0; i < path->folders->len; i++)
    append_printable(message, i == 0 ? " Looked in " : ", ", path->folders->pdata[i], "");
  if (scenario)
    append_printable(message, ", and for a " LUA_SUFFIX " file beside ", scenario, "");
  if (path->passed_over)
    append_printable(message, "; not in \"", path->passed_over,
                     "\", since CAROM_PLUGIN_PATH takes only absolute folders");
  g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_PLUGIN, message->str);
}
