/* carom new-plugin: a folder with a working plugin, from data/template. */
#include "authoring/resource.h"
#include "commands.h"
#include "common/options.h"
#include "common/report.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { MAX_NAME_LENGTH = 64 };

typedef struct {
  const char *template, *name;
} File;

static const File c_files[] = {
    {"template/plugin.c.in", "@NAME@.c"},
    {"template/scenario.yaml.in", "@NAME@.yaml"},
    {"template/meson.build.in", "meson.build"},
    {"template/README.md.in", "README.md"},
    {NULL},
};

static const File lua_files[] = {
    {"template/plugin.lua.in", "@NAME@.lua"},   {"template/scenario.yaml.in", "@NAME@.yaml"},
    {"template/README-lua.md.in", "README.md"}, {"template/luarc.json.in", ".luarc.json"},
    {"lua/carom.d.lua", "carom.d.lua"},         {NULL},
};

static char *fill_in(GString *template, const char *name)
{
  g_autofree char *id = g_strdelimit(g_strdup(name), "-", '_');

  g_string_replace(template, "@NAME@", name, 0);
  g_string_replace(template, "@ID@", id, 0);
  return g_string_free(template, FALSE);
}

static char *path_of(const File *file, const char *name)
{
  g_autofree char *base = fill_in(g_string_new(file->name), name);

  return g_build_filename(name, base, NULL);
}

/* The words of any text, in lower case, with - between them. */
static char *as_name(const char *text)
{
  g_autofree char *ascii = g_utf8_validate(text, -1, NULL) ? g_str_to_ascii(text, "C") : NULL;
  GString *name = g_string_new(NULL);

  for (const char *at = ascii ? ascii : ""; *at; at++) {
    if (g_ascii_isalpha(*at) || (g_ascii_isdigit(*at) && name->len > 0))
      g_string_append_c(name, g_ascii_tolower(*at));
    else if (name->len > 0 && g_ascii_isalnum(at[1]))
      g_string_append_c(name, '-');
  }
  return g_string_free(g_string_truncate(name, MAX_NAME_LENGTH), FALSE);
}

static Status check_name(const char *name)
{
  g_autofree char *sound = as_name(name);

  if (*name && g_str_equal(name, sound))
    return STATUS_DONE;
  if (strchr(name, G_DIR_SEPARATOR))
    return options_refuse(&command_new_plugin,
                          "'%s' is a path; go to where the folder should be, and give a name",
                          name);
  return options_refuse(&command_new_plugin,
                        "'%s' cannot name a plugin: use up to %d small letters, digits and -, "
                        "beginning with a letter, as in '%s'",
                        name, MAX_NAME_LENGTH, *sound ? sound : "my-plugin");
}

static void warn_if_taken(const char *name, bool lua)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_auto(GStrv) names = carom_registry_names(registry);

  if (g_strv_contains((const char *const *)names, name))
    report("warning: there is a plugin '%s' already; %s", name,
           lua ? "run yours with --plugin-path, or that one comes first" : "yours will shadow it");
}

static bool write_files(const File *files, const char *name, GError **error)
{
  for (const File *file = files; file->name; file++) {
    g_autofree char *path = path_of(file, name);
    g_autofree char *text = fill_in(resource_text(file->template), name);

    if (!g_file_set_contents(path, text, -1, error))
      return false;
  }
  return true;
}

static void remove_files(const File *files, const char *name)
{
  for (const File *file = files; file->name; file++) {
    g_autofree char *path = path_of(file, name);

    g_unlink(path);
  }
  g_rmdir(name);
}

static Status make_plugin(int argc, char **argv)
{
  gboolean lua = FALSE;
  const GOptionEntry entries[] = {
      {"lua", 0, 0, G_OPTION_ARG_NONE, &lua, "Write it in Lua, which needs no compiler", NULL},
      {0},
  };
  g_auto(GStrv) names =
      options_parse(&command_new_plugin, argc, argv, &(Options){entries, .least = 1, .most = 1});
  g_autoptr(GError) error = NULL;

  if (!names || check_name(names[0]) != STATUS_DONE)
    return STATUS_REFUSED;

  const char *name = names[0];
  const File *files = lua ? lua_files : c_files;

  /* The folder must be new, so that nothing can be overwritten. */
  if (g_mkdir(name, 0777) != 0) {
    if (errno == EEXIST)
      report("'%s' exists already; choose another name, or move it away", name);
    else
      report("cannot make the folder '%s': %s", name, g_strerror(errno));
    return STATUS_REFUSED;
  }
  if (!write_files(files, name, &error)) {
    remove_files(files, name);
    return report_error(STATUS_STOPPED, error);
  }

  warn_if_taken(name, lua);
  printf("Made %s/ with a plugin and a scenario that tests it. Next:\n\n"
         "  cd %s\n",
         name, name);
  if (lua)
    printf("  carom test %s.yaml\n", name);
  else
    puts("  meson setup build && meson test -C build");
  return STATUS_DONE;
}

const Subcommand command_new_plugin = {
    .name = "new-plugin",
    .operands = "NAME",
    .summary = "Start a plugin of your own",
    .description = "Makes the folder NAME, with a small working plugin in C, a scenario that tests "
                   "it, a Meson file and a README. With --lua the plugin is in Lua, and comes with "
                   "annotations for your editor. It never overwrites: the folder must be new. "
                   "NAME is small letters, digits and -, and begins with a letter.",
    .examples = "carom new-plugin --lua leech\ncarom new-plugin leech",
    .main = make_plugin,
};
