/* carom-view: reading the command line, and starting the window. */
#include <locale.h>
#include <stdio.h>

#include "app.h"
#include "crash-report.h"
#include "window/window.h"

enum { STATUS_REFUSED = 2, MOST_REWIND_MIB = 1 << 20 };

typedef struct {
  RunSource *source;
  gboolean paused, version;
} Launch;

static const char examples[] = "Examples:\n"
                               "  carom-view\n"
                               "  carom-view spacewar.yaml\n"
                               "  carom-view cave.tmx\n"
                               "  carom-view duel.yaml --set types.ship.health=5 --paused\n";

static bool read_budget(RunSource *source, const char *text, GError **error)
{
  uint64_t mib = source->rewind_bytes >> 20;
  if (!flag_read_whole("--rewind-memory", text, 0, MOST_REWIND_MIB, &mib, error))
    return false;
  source->rewind_bytes = (size_t)MIN(mib << 20, SIZE_MAX);
  return true;
}

static bool read_file(RunSource *source, GStrv files, GError **error)
{
  const char *fault = NULL;
  if (files && files[1])
    fault = "it shows one FILE at a time";
  else if (files && g_str_equal(files[0], "-"))
    fault = "it reads FILE again on each change, so that cannot be standard input";
  else if (!files && (source->flags.settings || source->flags.has_seed || source->flags.has_ticks))
    fault = "--set, --seed and --ticks need a FILE";

  if (fault)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, fault);
  else if (files)
    source->path = g_strdup(files[0]);
  return !fault;
}

static bool read_save(Launch *launch, const char *path, GError **error)
{
  if (!path)
    return true;
  if (!launch->source->path || launch->source->flags.has_seed) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        launch->source->path ? SEED_WITH_LOAD
                                             : "--load needs a FILE: a save holds no scenario");
    return false;
  }
  g_autoptr(RunSource) plain = launch->source;
  launch->source = source_with_save(plain, path, error);
  return launch->source != NULL;
}

static void launch_clear(Launch *launch)
{
  g_clear_pointer(&launch->source, source_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)

/* All values are taken as file names, which GLib leaves as the bytes that were typed. */
static bool read_command_line(Launch *launch, int argc, char **argv, GError **error)
{
  RunSource *source = launch->source;
  g_autofree char *memory = NULL, *save = NULL;
  g_auto(GStrv) files = NULL;
  const GOptionEntry own[] = {
      {"load", 0, 0, G_OPTION_ARG_FILENAME, &save, "Go on from a save", "SAVE"},
      {"paused", 0, 0, G_OPTION_ARG_NONE, &launch->paused, "Wait at the first tick", NULL},
      {"rewind-memory", 0, 0, G_OPTION_ARG_FILENAME, &memory,
       "Keep this much for going back quickly; 256 by default", "MIB"},
      {"version", 0, 0, G_OPTION_ARG_NONE, &launch->version, "Print the version", NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, "[FILE]"},
  };
  g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
  run_flags_add_entries(&source->flags, RUN_FLAGS_ALL, entries);
  g_array_append_vals(entries, own, G_N_ELEMENTS(own));

  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_summary(context, "Play a scenario in a window, and see why things happen.\n"
                                        "FILE may also be a level from Tiled or LDtk.\n"
                                        "With no FILE, it offers the examples.");
  g_option_context_set_description(context, examples);
  g_option_context_add_main_entries(context, (const GOptionEntry *)entries->data, NULL);
  return g_option_context_parse(context, &argc, &argv, error) &&
         run_flags_read(&source->flags, error) && read_budget(source, memory, error) &&
         read_file(source, files, error) && read_save(launch, save, error);
}

static void on_activate(GtkApplication *app, Launch *launch)
{
  gtk_window_present(GTK_WINDOW(window_new(app, launch->source, launch->paused)));
}

int main(int argc, char **argv)
{
  setlocale(LC_ALL, "");
  g_autoptr(GError) error = NULL;
  g_auto(Launch) launch = {source_new()};
  if (!read_command_line(&launch, argc, argv, &error)) {
    g_autofree char *message = carom_printable(error->message);
    fprintf(stderr, "carom-view: %s\nTry 'carom-view --help'.\n", message);
    return STATUS_REFUSED;
  }
  if (launch.version) {
    printf("carom-view %s\n", carom_version());
    return 0;
  }
  if (!gtk_init_check()) {
    fputs("carom-view: cannot open a display. With none, use 'carom watch' or 'carom render'.\n",
          stderr);
    return STATUS_REFUSED;
  }

  g_set_application_name("Carom");
  g_autoptr(GtkApplication) app = app_new();
  crash_report_install(app);
  g_signal_connect(app, "activate", G_CALLBACK(on_activate), &launch);
  return g_application_run(G_APPLICATION(app), 0, NULL);
}
