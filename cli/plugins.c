/* carom plugins: what is in the plugin path. */
#include "authoring/listing.h"
#include "commands.h"
#include "common/options.h"
#include "common/report.h"

#include <stdio.h>

static Status list_plugins(int argc, char **argv)
{
  gboolean json = FALSE, markdown = FALSE;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print one JSON object", NULL},
      {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, "Print a reference in Markdown", NULL},
      {0},
  };
  g_auto(Setup) setup = {0};
  g_auto(GStrv) names = options_parse(&command_plugins, argc, argv,
                                      &(Options){entries, &setup, RUN_FLAG_PLUGINS, 0, 1});

  if (!names)
    return STATUS_REFUSED;
  if (json && markdown)
    return options_refuse(&command_plugins, "give --json or --markdown, not both");

  const char *name = names[0];
  g_autoptr(GPtrArray) list = carom_registry_list(setup.registry, name);
  g_auto(GStrv) folders = carom_registry_folders(setup.registry);
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  bool found = !name || carom_registry_find(setup.registry, name, &error);

  if (json) {
    listing_append_json(out, list, folders);
  } else if (found && markdown) {
    listing_append_markdown(out, list, !name);
    listing_report_rejected(list);
  } else if (found) {
    listing_append_text(out, list, name ? NULL : folders);
  }
  fputs(out->str, stdout);
  return found ? STATUS_DONE : report_error(STATUS_REFUSED, error);
}

const Subcommand command_plugins = {
    .name = "plugins",
    .operands = "[NAME]",
    .summary = "List the plugins and their parameters",
    .description =
        "Shows each plugin with its file, its hooks and its parameters, and each file that was "
        "rejected or is shadowed, with the reason. With a NAME it shows that plugin alone, and "
        "exits with 2 if it cannot be used.\n\n"
        "The plugin NAME is the first file NAME.so or NAME.lua in: the folders of --plugin-path; "
        "the absolute "
        "folders in CAROM_PLUGIN_PATH; carom/plugins in the user's data folder; Carom's own. "
        "A scenario also finds NAME.lua beside itself, and that comes before those of Carom's own "
        "that are newer than version 1. A .so is native code that runs with your "
        "rights, and listing it loads it; a .lua runs in a sandbox.",
    .examples = "carom plugins\n"
                "carom plugins damage\n"
                "carom plugins --plugin-path build --json",
    .main = list_plugins,
};
