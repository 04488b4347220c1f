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

static const struct {
  const char *template, *name;
} files[] = {
    {"template/plugin.c.in", "@NAME@.c"},
    {"template/scenario.yaml.in", "@NAME@.yaml"},
    {"template/meson.build.in", "meson.build"},
    {"template/README.md.in", "README.md"},
};

static char *fill_in(GString *template, const char *name)
{
  g_autofree char *id = g_strdelimit(g_strdup(name), "-", '_');

  g_string_replace(template, "@NAME@", name, 0);
  g_string_replace(template, "@ID@", id, 0);
  return g_string_free(template, FALSE);
}

static char *path_of(size_t file, const char *name)
{
  g_autofree char *base = fill_in(g_string_new(files[file].name), name);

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

static void warn_if_taken(const char *name)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_auto(GStrv) names = carom_registry_names(registry);

  if (g_strv_contains((const char *const *)names, name))
    report("warning: there is a plugin '%s' already; yours will shadow it", name);
}

static bool write_files(const char *name, GError **error)
{
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = path_of(i, name);
    g_autofree char *text = fill_in(resource_text(files[i].template), name);

    if (!g_file_set_contents(path, text, -1, error))
      return false;
  }
  return true;
}

static void remove_files(const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = path_of(i, name);

    g_unlink(path);
  }
  g_rmdir(name);
}

static Status make_plugin(int argc, char **argv)
{
  g_auto(GStrv) names =
      options_parse(&command_new_plugin, argc, argv, &(Options){.least = 1, .most = 1});
  g_autoptr(GError) error = NULL;

  if (!names || check_name(names[0]) != STATUS_DONE)
    return STATUS_REFUSED;

  const char *name = names[0];

  /* The folder must be new, so that nothing can be overwritten. */
  if (g_mkdir(name, 0777) != 0) {
    if (errno == EEXIST)
      report("'%s' exists already; choose another name, or move it away", name);
    else
      report("cannot make the folder '%s': %s", name, g_strerror(errno));
    return STATUS_REFUSED;
  }
  if (!write_files(name, &error)) {
    remove_files(name);
    return report_error(STATUS_STOPPED, error);
  }

  warn_if_taken(name);
  printf("Made %s/ with a plugin and a scenario that tests it. Next:\n\n"
         "  cd %s\n"
         "  meson setup build && meson test -C build\n",
         name, name);
  return STATUS_DONE;
}

const Subcommand command_new_plugin = {
    .name = "new-plugin",
    .operands = "NAME",
    .summary = "Start a plugin of your own",
    .description = "Makes the folder NAME, with a small working plugin in C, a scenario that tests "
                   "it, a Meson file and a README. It never overwrites: the folder must be new. "
                   "NAME is small letters, digits and -, and begins with a letter.",
    .examples = "carom new-plugin leech",
    .main = make_plugin,
};
