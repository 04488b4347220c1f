/* carom-view: reading the command line, and starting the window. */
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app.h"
#include "window/window.h"

enum { STATUS_REFUSED = 2, MOST_THREADS = 1024, MOST_REWIND_MIB = 1 << 20 };

typedef struct {
  RunSource *source;
  gboolean paused, version;
} Launch;

static const char examples[] = "Examples:\n"
                               "  carom-view\n"
                               "  carom-view spacewar.yaml\n"
                               "  carom-view duel.yaml --set types.ship.health=5 --paused\n";

/* A decimal whole number, or one like 1e6. NULL text is a flag that was not given. */
static bool read_whole(const char *flag, const char *text, uint64_t most, uint64_t *number,
                       GError **error)
{
  if (!text || g_ascii_string_to_unsigned(text, 10, 0, most, number, NULL))
    return true;

  char *end;
  double value = g_ascii_strtod(text, &end);
  if (g_ascii_isdigit(*text) && !strpbrk(text, "xX") && !*end && value == floor(value) &&
      value <= fmin((double)most, 0x1p53)) {
    *number = (uint64_t)value;
    return true;
  }
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "%s takes a whole number from 0 to %" PRIu64 ", not '%s'", flag, most, text);
  return false;
}

static bool read_numbers(RunSource *source, const char *seed, const char *ticks,
                         const char *threads, const char *memory, GError **error)
{
  uint64_t last = 0, thread_count = 0, mib = source->rewind_bytes >> 20;
  if (!read_whole("--seed", seed, UINT64_MAX, &source->seed, error) ||
      !read_whole("--ticks", ticks, INT64_MAX, &last, error) ||
      !read_whole("--threads", threads, MOST_THREADS, &thread_count, error) ||
      !read_whole("--rewind-memory", memory, MOST_REWIND_MIB, &mib, error))
    return false;
  source->has_seed = seed != NULL;
  source->has_ticks = ticks != NULL;
  source->ticks = (int64_t)last;
  source->threads = (unsigned)thread_count;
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
  else if (!files && (source->settings || source->has_seed || source->has_ticks))
    fault = "--set, --seed and --ticks need a FILE";

  if (fault)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, fault);
  else if (files)
    source->path = g_strdup(files[0]);
  return !fault;
}

/* All values are taken as file names, which GLib leaves as the bytes that were typed. */
static bool read_command_line(Launch *launch, int argc, char **argv, GError **error)
{
  RunSource *source = launch->source;
  g_autofree char *seed = NULL, *ticks = NULL, *threads = NULL, *memory = NULL;
  g_auto(GStrv) files = NULL;
  const GOptionEntry entries[] = {
      {"ticks", 0, 0, G_OPTION_ARG_FILENAME, &ticks, "End the run at tick N", "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, "Use this seed in place of the file's", "N"},
      {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &source->settings,
       "Change a value of the file; may be repeated", "PATH=VALUE"},
      {"threads", 0, 0, G_OPTION_ARG_FILENAME, &threads, "Use at most N threads for a run", "N"},
      {"plugin-path", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &source->plugin_paths,
       "Look for plugins here first; may be repeated", "DIR"},
      {"paused", 0, 0, G_OPTION_ARG_NONE, &launch->paused, "Wait at tick 0", NULL},
      {"rewind-memory", 0, 0, G_OPTION_ARG_FILENAME, &memory,
       "Keep this much for going back quickly; 256 by default", "MIB"},
      {"version", 0, 0, G_OPTION_ARG_NONE, &launch->version, "Print the version", NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, "[FILE]"},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_summary(context, "Play a scenario in a window, and see why things happen.\n"
                                        "With no FILE, it offers the examples.");
  g_option_context_set_description(context, examples);
  g_option_context_add_main_entries(context, entries, NULL);
  return g_option_context_parse(context, &argc, &argv, error) &&
         read_numbers(source, seed, ticks, threads, memory, error) &&
         read_file(source, files, error);
}

static void on_activate(GtkApplication *app, Launch *launch)
{
  gtk_window_present(GTK_WINDOW(window_new(app, launch->source, launch->paused)));
}

int main(int argc, char **argv)
{
  setlocale(LC_ALL, "");
  g_autoptr(RunSource) source = source_new();
  g_autoptr(GError) error = NULL;
  Launch launch = {source};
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
  g_signal_connect(app, "activate", G_CALLBACK(on_activate), &launch);
  return g_application_run(G_APPLICATION(app), 0, NULL);
}
