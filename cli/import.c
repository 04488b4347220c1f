/* carom import: a scenario to start from, for a level from Tiled or LDtk. */
#include "commands.h"
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"

#include <string.h>

static Status import_main(int argc, char **argv)
{
  g_autofree char *path = NULL, *level = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path, "Write to FILE, which must be new", "FILE"},
      {"level", 0, 0, G_OPTION_ARG_FILENAME, &level,
       "Take this level of an LDtk project, not the first", "NAME"},
      {NULL},
  };
  g_auto(GStrv) maps =
      options_parse(&command_import, argc, argv, &(Options){entries, .least = 1, .most = 1});
  g_autoptr(GError) error = NULL;

  if (!maps)
    return STATUS_REFUSED;

  /* A starter is there to be edited, so an earlier one may hold hours of work. */
  if (path && !g_str_has_prefix(path, "/dev/") && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    report("'%s' exists already; choose another name, or move it away", path);
    return STATUS_REFUSED;
  }

  g_autoptr(Output) output = output_open(path ? path : "-", (const char *const *)maps, &error);
  g_autofree char *text =
      output ? carom_map_import(maps[0], level, output_is_standard(output) ? NULL : path, &error)
             : NULL;

  if (!text)
    return report_error(STATUS_REFUSED, error);
  output_write(output, text, strlen(text));
  return output_commit(output, &error) ? STATUS_DONE : report_error(STATUS_STOPPED, error);
}

const Subcommand command_import = {
    .name = "import",
    .operands = "LEVEL",
    .summary = "Start a scenario from a Tiled or LDtk level",
    .description =
        "Writes a scenario that places a map, with a type for each of its layers and "
        "classes, and comments on what to do next. LEVEL is a .tmx, .tmj, .json or .ldtk "
        "file. The scenario goes to standard output unless --output is given. It names "
        "the map and does not copy it, so later changes in the editor show in it.",
    .examples = "carom import cave.tmx -o cave.yaml\n"
                "carom import world.ldtk --level Level_2 -o level-2.yaml",
    .main = import_main,
};
