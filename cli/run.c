/* carom run: plays a scenario and says what happened. */
#include "commands.h"
#include "common/options.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/report.h"
#include "common/signals.h"
#include "running/measuring.h"
#include "running/run-summary.h"
#include "running/saving.h"

#include <unistd.h>

enum { LOG_BLOCK_SIZE = 1 << 16 };

typedef struct {
  Setup setup;
  char *events_path;
  gboolean json, objects;

  int64_t clock; /* when the present stage began, in microseconds */
  RunSeconds seconds;
  Output *log;    /* or NULL */
  GString *lines; /* whole lines that are not yet in the log */
  gboolean log_failed;
  Measuring measuring;
  Saving saving;
} RunCommand;

static void run_clear(RunCommand *run)
{
  setup_clear(&run->setup);
  g_free(run->events_path);
  output_free(run->log);
  g_string_free(run->lines, TRUE);
  measuring_clear(&run->measuring);
  saving_clear(&run->saving);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunCommand, run_clear)

static double lap(RunCommand *run)
{
  int64_t began = run->clock;
  run->clock = g_get_monotonic_time();
  return (double)(run->clock - began) / G_USEC_PER_SEC;
}

static void write_lines(RunCommand *run)
{
  run->log_failed = !output_write(run->log, run->lines->str, run->lines->len);
  g_string_truncate(run->lines, 0);
}

static void log_event(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  RunCommand *run = data;
  carom_event_append_full_json(event, run->lines);
  if (run->lines->len >= LOG_BLOCK_SIZE)
    write_lines(run);
}

static bool is_whole(const Playthrough *play)
{
  return !play->error && carom_world_is_over(play->world);
}

static gboolean close_log(RunCommand *run, const Playthrough *play)
{
  g_autoptr(GError) error = NULL;
  write_lines(run);
  if (is_whole(play) ? output_commit(run->log, &error) : output_commit_partial(run->log, &error))
    return TRUE;
  report("stopped at tick %" G_GINT64_FORMAT ": %s", carom_world_tick(play->world), error->message);
  return FALSE;
}

static bool is_on_screen(Output *output)
{
  return output && isatty(fileno(output_stream(output)));
}

static void play_to_the_end(RunCommand *run, Playthrough *play)
{
  int64_t last_tick = run_flags_last_tick(&run->setup.flags, carom_world_scenario(play->world));
  gboolean on_screen = is_on_screen(run->log) || is_on_screen(run->measuring.table);
  g_auto(ProgressBar) progress = progress_begin("ticks", on_screen ? 0 : (uint64_t)last_tick);

  gboolean started = playthrough_start(play);
  run->seconds.load = lap(run);
  while (started && measuring_take(&run->measuring, play->world) && !run->log_failed &&
         playthrough_step(play))
    progress_update(&progress, (uint64_t)carom_world_tick(play->world));
  run->seconds.run = lap(run);
}

static void report_problems(const Playthrough *play)
{
  g_autoptr(GString) failures = g_string_new(NULL);
  playthrough_append_failures(play, failures);
  report_lines(failures->str);
  playthrough_warn_of_skips(play);
  if (play->error)
    report_error(STATUS_STOPPED, play->error);
  if (play->interrupted)
    report("interrupted after tick %" G_GINT64_FORMAT, carom_world_tick(play->world));
}

static bool uses_standard_output(const RunCommand *run)
{
  return (run->log && output_is_standard(run->log)) ||
         measuring_is_on_standard_output(&run->measuring);
}

static bool open_files(RunCommand *run, Playthrough *play)
{
  const CaromScenario *scenario = carom_world_scenario(play->world);
  const char *paths[] = {run->events_path, run->measuring.series_path, run->measuring.plot_path};
  g_autoptr(GError) error = NULL;
  if (!saving_load(&run->saving, play, paths, G_N_ELEMENTS(paths)))
    return false;

  if (run->events_path)
    run->log = output_open(run->events_path, carom_scenario_info(scenario)->files, &error);
  if (error) {
    report_error(STATUS_REFUSED, error);
    return false;
  }
  return saving_open(&run->saving, scenario, run->log) &&
         measuring_open(&run->measuring, scenario, (Output *[]){run->log, run->saving.output}, 2);
}

static Status play_and_tell(RunCommand *run, CaromScenario *scenario)
{
  g_auto(Playthrough) play = playthrough_new(&run->setup, scenario);
  if (!open_files(run, &play))
    return STATUS_REFUSED;

  g_autoptr(EventGroups) groups = run->json ? NULL : event_groups_new(play.world);
  if (run->log)
    carom_world_listen(play.world, CAROM_EVENT_ALL, log_event, run);

  signals_catch_interrupts();
  play_to_the_end(run, &play);
  Status status = playthrough_finish(&play);
  gboolean logged = !run->log || close_log(run, &play);
  bool saved = saving_close(&run->saving, &play);
  if (!measuring_close(&run->measuring, play.world, is_whole(&play)) || !logged || !saved) {
    report_problems(&play);
    return STATUS_STOPPED;
  }

  if (run->json)
    run_json_print(&play, run->seconds, run->objects);
  else
    run_summary_print(uses_standard_output(run) ? stderr : stdout, &play, groups);
  gboolean printed = report_flush(STATUS_DONE) == STATUS_DONE;
  report_problems(&play);
  return printed ? status : STATUS_STOPPED;
}

static Status run_main(int argc, char **argv)
{
  g_auto(RunCommand) run = {.clock = g_get_monotonic_time(), .lines = g_string_new(NULL)};
  const GOptionEntry entries[] = {
      {"events", 0, 0, G_OPTION_ARG_FILENAME, &run.events_path,
       "Write every event to FILE as JSON Lines; - is standard output", "FILE"},
      {"series", 0, 0, G_OPTION_ARG_FILENAME, &run.measuring.series_path,
       "Write each tick's measures to FILE as CSV; - is standard output", "FILE"},
      {"plot", 0, 0, G_OPTION_ARG_FILENAME, &run.measuring.plot_path,
       "Draw the measures over time, as a PNG, SVG or PDF", "FILE"},
      {"save", 0, 0, G_OPTION_ARG_FILENAME, &run.saving.save_path,
       "Write the world's whole state to FILE when the run ends", "FILE"},
      {"load", 0, 0, G_OPTION_ARG_FILENAME, &run.saving.load_path,
       "Begin from the state that was saved in FILE", "FILE"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &run.json, "Print the result as one JSON object"},
      {"objects", 0, 0, G_OPTION_ARG_NONE, &run.objects, "With --json, add the living objects"},
      {0},
  };
  g_auto(GStrv) files =
      options_parse(&command_run, argc, argv, &(Options){entries, &run.setup, RUN_FLAGS_ALL, 1, 1});
  if (!files)
    return STATUS_REFUSED;
  if (run.objects && !run.json)
    return options_refuse(&command_run, "--objects needs --json");
  if (run.saving.load_path && run.setup.flags.has_seed)
    return options_refuse(&command_run, "%s", SEED_WITH_LOAD);

  g_autoptr(CaromScenario) scenario = setup_open(&run.setup, files[0]);
  return scenario ? play_and_tell(&run, scenario) : STATUS_REFUSED;
}

const Subcommand command_run = {
    .name = "run",
    .operands = "FILE",
    .summary = "Play a scenario and say who hit whom, who died and why",
    .description = "FILE is a scenario in YAML or JSON, or - for standard input. Its expectations "
                   "are checked, and the exit status is 1 if one fails.\n\n"
                   "Ctrl-C ends the run after the present tick, with whole event lines and a "
                   "summary.",
    .examples = "carom run spacewar-duel.yaml\n"
                "carom run spacewar-duel.yaml --set types.ship.health=5 --events duel.jsonl\n"
                "carom run epidemic.yaml --series curve.csv --plot curve.png\n"
                "carom run horde.yaml --ticks 300 --save horde.save\n"
                "carom run horde.yaml --load horde.save\n"
                "carom run spacewar-duel.yaml --ticks 100 --json --objects",
    .main = run_main,
};
