/* carom test: runs scenarios as tests. */
#include "commands.h"
#include "common/escape.h"
#include "common/options.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/report.h"
#include "common/signals.h"
#include "running/playthrough.h"
#include "testing/coverage.h"
#include "testing/rerun.h"
#include "testing/test-files.h"
#include "testing/test-report.h"

typedef struct {
  Setup setup;
  char *junit_path;
  gboolean tap, deterministic, wants_coverage;

  TestFiles files;
  Output *junit; /* or NULL */
  Coverage *coverage;
} Suite;

static void suite_clear(Suite *suite)
{
  setup_clear(&suite->setup);
  g_free(suite->junit_path);
  test_files_clear(&suite->files);
  output_free(suite->junit);
  coverage_free(suite->coverage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Suite, suite_clear)

static void play_to_the_end(const Suite *suite, Playthrough *play, Recording *recording)
{
  int64_t last_tick = run_flags_last_tick(&suite->setup.flags, carom_world_scenario(play->world));
  g_auto(ProgressBar) progress = progress_begin("ticks", (uint64_t)last_tick);

  for (gboolean going = playthrough_start(play); going; going = playthrough_step(play)) {
    if (recording)
      recording_end_tick(recording);
    progress_update(&progress, (uint64_t)carom_world_tick(play->world));
  }
}

static void test_scenario(Suite *suite, CaromScenario *scenario, TestResult *result)
{
  g_auto(Playthrough) play = playthrough_new(&suite->setup, scenario);
  g_autoptr(Recording) recording = suite->deterministic ? recording_new(play.world) : NULL;

  report_warnings(scenario);
  play_to_the_end(suite, &play, recording);
  result->status = playthrough_finish(&play);
  result->expectations = play.passed + play.failed + play.skipped;
  result->skipped = play.skipped;
  playthrough_warn_of_skips(&play);
  playthrough_append_failures(&play, result->problems);
  if (play.error)
    append_printable_lines(result->problems, "", play.error->message);

  if (suite->wants_coverage)
    coverage_add(suite->coverage, play.world);
  if (recording && result->status <= STATUS_FAILED) {
    Status again = recording_rerun(recording, &suite->setup, result->problems);
    result->status = MAX(result->status, again);
  }
}

/* FALSE if it was interrupted. */
static gboolean test_file(Suite *suite, const char *path, TestReport *results)
{
  int64_t began = g_get_monotonic_time();
  g_autoptr(GString) problems = g_string_new(NULL);
  TestResult result = {.path = path, .status = STATUS_REFUSED, .problems = problems};
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScenario) scenario = setup_load(&suite->setup, path, NULL, &error);

  signals_catch_interrupts();
  if (scenario)
    test_scenario(suite, scenario, &result);
  else if (test_files_is_part(&suite->files, &suite->setup, path))
    return TRUE;
  else
    append_printable_lines(problems, "", error->message);

  if (result.status == STATUS_INTERRUPTED)
    return FALSE;
  result.seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
  test_report_add(results, &result);
  return TRUE;
}

static Status test_all(Suite *suite)
{
  FILE *stream = suite->junit && output_is_standard(suite->junit) ? stderr : stdout;
  g_auto(TestReport) results = test_report_begin(stream, suite->tap);
  const GPtrArray *paths = suite->files.paths;

  guint done = 0;
  while (done < paths->len && !signals_interrupted() &&
         test_file(suite, paths->pdata[done], &results)) {
    if (ferror(stdout))
      return report_flush(STATUS_DONE);
    done++;
  }
  guint unrun = paths->len - done;

  g_autoptr(GString) notes = g_string_new(NULL);
  if (suite->wants_coverage && !unrun)
    coverage_append(suite->coverage, notes);
  test_report_end(&results, notes->str, unrun);
  if (unrun) /* A JUnit file of the tests so far would pass for a good one. */
    return STATUS_INTERRUPTED;

  g_autoptr(GError) error = NULL;
  if (suite->junit) {
    test_report_write_junit(&results, output_stream(suite->junit));
    if (!output_commit(suite->junit, &error))
      return report_error(STATUS_STOPPED, error);
  }
  return results.worst;
}

static Status open_junit(Suite *suite)
{
  g_autoptr(GError) error = NULL;
  g_autofree const char **inputs = NULL;
  if (g_file_test(suite->junit_path, G_FILE_TEST_IS_REGULAR))
    inputs = test_files_inputs(&suite->files, &suite->setup);

  suite->junit = output_open(suite->junit_path, inputs, &error);
  if (!suite->junit)
    return report_error(STATUS_REFUSED, error);
  if (suite->tap && output_is_standard(suite->junit))
    return options_refuse(&command_test, "--tap and --junit cannot both have standard output");
  return STATUS_DONE;
}

static Status test_main(int argc, char **argv)
{
  g_auto(Suite) suite = {.coverage = coverage_new()};
  const GOptionEntry entries[] = {
      {"junit", 0, 0, G_OPTION_ARG_FILENAME, &suite.junit_path,
       "Also write the results to FILE as JUnit XML", "FILE"},
      {"tap", 0, 0, G_OPTION_ARG_NONE, &suite.tap, "Print the results as TAP"},
      {"deterministic", 0, 0, G_OPTION_ARG_NONE, &suite.deterministic,
       "Play each scenario twice and again from snapshots, and show the first event that differs"},
      {"coverage", 0, 0, G_OPTION_ARG_NONE, &suite.wants_coverage,
       "List the rules that never fired"},
      {0},
  };
  g_auto(GStrv) paths = options_parse(
      &command_test, argc, argv, &(Options){entries, &suite.setup, RUN_FLAGS_ALL, 1, ANY_NUMBER});
  if (!paths || !test_files_find(&suite.files, paths))
    return STATUS_REFUSED;
  if (suite.junit_path && open_junit(&suite) != STATUS_DONE)
    return STATUS_REFUSED;
  return test_all(&suite);
}

const Subcommand command_test = {
    .name = "test",
    .operands = "PATH...",
    .summary = "Run scenarios as tests of their expectations",
    .description =
        "Each PATH is a scenario, or a folder to search for .yaml, .yml and .json files. "
        "A failed expectation is shown with its place, and expected beside actual.\n\n"
        "Every scenario is run, whatever became of the others. The exit status is the highest "
        "that 'carom run' would have given for any of them.",
    .examples = "carom test spacewar-duel.yaml\n"
                "carom test scenarios/ --coverage --junit results.xml\n"
                "carom test leech.yaml --plugin-path build --deterministic",
    .main = test_main,
};
