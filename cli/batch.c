/* carom batch: many runs, a row for each, and their statistics. */
#include "batch/journal.h"
#include "batch/merge.h"
#include "batch/reports.h"
#include "commands.h"
#include "common/options.h"
#include "common/progress.h"
#include "common/report.h"
#include "common/signals.h"

#include <unistd.h>

typedef struct {
  char *seeds, *shard, *output, *format, *counters, *show, *hide;
  GStrv vary;
  gboolean json, merge, quiet, allow_rebuilt;
} BatchFlags;

typedef struct {
  BatchFlags flags;
  Setup setup;
  Summary summary;
  Reports reports;
  Bands *bands; /* or NULL */
  Journal journal;
  ProgressBar progress;
  uint64_t first_played, played; /* the number of a row, and how many */
  GError *error;
} BatchCommand;

static void batch_clear(BatchCommand *batch)
{
  BatchFlags *flags = &batch->flags;
  char *texts[] = {flags->seeds,    flags->shard, flags->output, flags->format,
                   flags->counters, flags->show,  flags->hide};

  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  g_strfreev(flags->vary);
  g_strfreev(batch->summary.shown);
  g_strfreev(batch->summary.hidden);
  setup_clear(&batch->setup);
  summary_clear(&batch->summary);
  g_clear_pointer(&batch->bands, bands_free);
  reports_clear(&batch->reports);
  journal_close(&batch->journal);
  g_clear_error(&batch->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BatchCommand, batch_clear)

/* The names in a list such as "a, b", or NULL for NULL. */
static GStrv split_names(const char *list)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_auto(GStrv) parts = g_strsplit(list ? list : "", ",", -1);

  for (char **part = parts; *part; part++)
    if (*g_strstrip(*part))
      g_strv_builder_add(names, *part);
  return list ? g_strv_builder_end(names) : NULL;
}

static bool has_column(const Summary *summary, const char *name)
{
  for (guint i = 0; i < summary->measures->len; i++)
    if (summary_is_named(summary, i, name))
      return true;
  return false;
}

static void warn_of_unknown_columns(const Summary *summary, const char *flag, char **names)
{
  const GPtrArray *measures = summary->measures;

  for (char **name = names; summary->runs > 0 && name && *name; name++) {
    if (has_column(summary, *name) || g_str_equal(*name, "outcome"))
      continue;

    const char *nearest =
        carom_nearest_word(*name, (const char *const *)measures->pdata, measures->len);

    report("warning: %s: no column of numbers is called '%s'%s%s%s", flag, *name,
           nearest ? "; did you mean '" : "", nearest ? nearest : "", nearest ? "'?" : "");
  }
}

static void sum_up(BatchCommand *batch)
{
  Summary *summary = &batch->summary;

  summary_finish(summary);
  if (!batch->flags.quiet)
    summary_print(summary);
  warn_of_unknown_columns(summary, "--show", summary->shown);
  warn_of_unknown_columns(summary, "--hide", summary->hidden);
  if (summary->failed > 0)
    report("%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " runs failed; the first: %s",
           summary->failed, summary->runs, summary->first_error);
}

static Status finish(BatchCommand *batch, const char *title)
{
  sum_up(batch);
  if (!reports_write(&batch->reports, &batch->summary, batch->bands, title, &batch->error))
    return report_error(STATUS_STOPPED, batch->error);
  return batch->summary.failed > 0 ? STATUS_STOPPED : STATUS_DONE;
}

/* ---- Merging --------------------------------------------------------------------------------- */

static Status merge(BatchCommand *batch, GStrv files)
{
  const BatchFlags *flags = &batch->flags;
  const Setup *setup = &batch->setup;
  const char *const *inputs = (const char *const *)files;

  if (flags->seeds || flags->vary || flags->shard || flags->format || flags->json ||
      flags->counters || reports_need_bands(&batch->reports) || setup->flags.settings ||
      setup->flags.has_ticks || setup->flags.max_objects || setup->flags.max_contacts ||
      setup->flags.max_memory)
    return options_refuse(&command_batch,
                          "--merge plays nothing, and keeps the shards' format: "
                          "it takes --output, --plot, --show, --hide, --allow-rebuilt and --quiet");

  g_autoptr(Output) output =
      output_open(flags->output ? flags->output : "-", inputs, &batch->error);
  if (!output)
    return report_error(STATUS_REFUSED, batch->error);
  if (!reports_open(&batch->reports, flags->output, inputs))
    return STATUS_REFUSED;

  Status status = merge_shards(files, flags->allow_rebuilt, output, &batch->summary);
  return status == STATUS_DONE ? finish(batch, "Batch") : status;
}

/* ---- Playing --------------------------------------------------------------------------------- */

static bool is_named_as_json(const char *path)
{
  return path && g_regex_match_simple("\\.(jsonl?|ndjson)$", path, G_REGEX_CASELESS, 0);
}

static int read_format(const BatchFlags *flags)
{
  int format = options_choice("--format", flags->format, SHEET_FORMATS);

  if (flags->json && flags->format && format == SHEET_CSV) {
    report("--json contradicts --format csv");
    return -1;
  }
  if (!flags->format && (flags->json || is_named_as_json(flags->output)))
    return SHEET_JSONL;
  return format;
}

/* A flag that outweighs a varied value would make every combination the same. */
static bool check_varied_paths(const BatchCommand *batch, const BatchPlan *plan)
{
  for (guint i = 0; i < plan->variations->len; i++) {
    const char *path = plan_path(plan, i);

    if (batch->flags.seeds && g_str_equal(path, "world.seed"))
      report("--seeds would override --vary world.seed; give one of them");
    else if (batch->setup.flags.has_ticks && g_str_equal(path, "ticks"))
      report("--ticks would override --vary ticks; give one of them");
    else
      continue;
    return false;
  }
  return true;
}

static bool take_row(PlayedRow *row, void *data)
{
  BatchCommand *batch = data;
  Journal *journal = &batch->journal;

  if (row->track)
    bands_add(batch->bands, row->run, g_steal_pointer(&row->track));
  if (batch->first_played + batch->played == journal->rows) {
    if (!journal_write(journal, row->line, &batch->error))
      return false;
    summary_add(&batch->summary, &row->fields, NULL, NULL);
    journal->rows++;
  }
  progress_update(&batch->progress, ++batch->played);
  return true;
}

static Status play_rows(BatchCommand *batch, const Catalog *catalog, Runner *runner)
{
  const BatchPlan *plan = catalog->plan;
  const Journal *journal = &batch->journal;
  uint64_t rows = shard_size(plan->runs, plan->shard, plan->shards);

  if (reports_need_bands(&batch->reports))
    batch->bands = bands_new(plan, batch->reports.outputs[REPORT_SERIES]);
  batch->first_played = batch->bands ? 0 : journal->rows;
  if (journal->rows > 0 && !batch->flags.quiet)
    report("resuming %s, which has %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " rows%s",
           journal->name, journal->rows, rows,
           batch->bands ? "; those are played again, to follow their measures over time" : "");

  /* Rows that scroll by on the terminal are progress enough, and a bar would garble them. */
  batch->progress = progress_begin("runs", rows - batch->first_played);
  batch->progress.enabled &= !batch->flags.quiet && !isatty(journal->descriptor);
  runner_play(runner, batch->first_played, take_row, batch);
  progress_clear(&batch->progress);

  if (batch->error)
    return report_error(STATUS_STOPPED, batch->error);
  if (batch->first_played + batch->played == rows)
    return finish(batch, catalog->title);

  sum_up(batch);
  report("interrupted after %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " runs; %s", journal->rows,
         rows,
         journal->is_file ? "give the same command to resume"
                          : "to resume, give the same command with -o and the saved rows");
  return STATUS_INTERRUPTED;
}

static Status play(BatchCommand *batch, const char *path)
{
  const BatchFlags *flags = &batch->flags;
  g_auto(BatchPlan) plan = {0};
  g_auto(Catalog) catalog = {0};
  g_auto(GStrv) counters = split_names(flags->counters);
  int format = read_format(flags);

  if (format < 0 || !plan_read(&plan, flags->seeds, flags->vary, flags->shard) ||
      !check_varied_paths(batch, &plan) || !catalog_open(&catalog, &batch->setup, path, &plan))
    return STATUS_REFUSED;

  const char *const *inputs = (const char *const *)catalog.files.list->pdata;
  if (!reports_open(&batch->reports, flags->output, inputs))
    return STATUS_REFUSED;
  if (!journal_open(&batch->journal, flags->output, inputs, &batch->error))
    return report_error(STATUS_REFUSED, batch->error);
  batch->journal.allows_rebuilt = flags->allow_rebuilt;

  signals_catch_interrupts();
  g_autoptr(Runner) runner =
      runner_new(&catalog, (RunnerOptions){format, counters, reports_need_bands(&batch->reports),
                                           batch->summary.shown, batch->summary.hidden});
  if (!runner) {
    report("interrupted before the first row");
    return STATUS_INTERRUPTED;
  }
  if (!journal_resume(&batch->journal, runner, &plan, format, &batch->summary, &batch->error)) {
    report_lines(batch->error->message);
    report("cannot resume from %s, and left it as it was; remove it, or give another --output",
           flags->output);
    return STATUS_REFUSED;
  }
  if (!journal_begin(&batch->journal, runner, format, &batch->error))
    return report_error(STATUS_STOPPED, batch->error);
  return play_rows(batch, &catalog, runner);
}

static Status batch_main(int argc, char **argv)
{
  g_auto(BatchCommand) batch = {.summary = summary_new(NULL)};
  BatchFlags *flags = &batch.flags;
  char **reports = batch.reports.paths;
  const GOptionArg text = G_OPTION_ARG_STRING, none = G_OPTION_ARG_NONE;
  const GOptionEntry entries[] = {
      {"seeds", 0, 0, text, &flags->seeds,
       "Play these seeds, as in 1..1000 or 3,7,20..29 (default: the file's)", "LIST"},
      {"vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags->vary,
       "Try each value, as in types.ship.health=1,2,5 or 1..5 or 0.5..2:0.25; may be repeated",
       "PATH=VALUES"},
      {"output", 'o', 0, text, &flags->output,
       "Write the rows to FILE, and resume from those that it has", "FILE"},
      {"format", 0, 0, text, &flags->format, "CSV, the default, or JSON Lines", SHEET_FORMATS},
      {"json", 0, 0, none, &flags->json, "The same as --format jsonl", NULL},
      {"counters", 0, 0, text, &flags->counters,
       "Give columns to these counters that no rule names, and look for no others", "LIST"},
      {"plot", 0, 0, text, &reports[REPORT_PLOT], "Draw the statistics as a PNG, SVG or PDF",
       "FILE"},
      {"series", 0, 0, text, &reports[REPORT_SERIES],
       "Write each measure's percentiles over time as CSV", "FILE"},
      {"plot-series", 0, 0, text, &reports[REPORT_SERIES_PLOT],
       "Draw each measure's median and band over time", "FILE"},
      {"show", 0, 0, text, &flags->show,
       "Sum up and plot these columns or measures alone (default: all that vary)", "LIST"},
      {"hide", 0, 0, text, &flags->hide, "Leave out these columns or measures, as in outcome,tick",
       "LIST"},
      {"quiet", 'q', 0, none, &flags->quiet, "Print no progress or statistics", NULL},
      {"shard", 0, 0, text, &flags->shard, "Play only the Kth of N shares, from 1", "K/N"},
      {"merge", 0, 0, none, &flags->merge, "Join the shards that the FILEs hold", NULL},
      {"allow-rebuilt", 0, 0, none, &flags->allow_rebuilt,
       "Resume or merge rows that other builds of the plugins played", NULL},
      {0}};
  g_auto(GStrv) files = options_parse(
      &command_batch, argc, argv,
      &(Options){entries, &batch.setup, RUN_FLAGS_ALL & ~RUN_FLAG_SEED, 1, ANY_NUMBER});

  if (!files)
    return STATUS_REFUSED;
  if (flags->shard && reports_need_bands(&batch.reports))
    return options_refuse(&command_batch,
                          "--series and --plot-series need all the runs, so not --shard");
  if (files[1] && !flags->merge)
    return options_refuse(&command_batch, "unexpected argument '%s': a batch plays one scenario",
                          files[1]);
  batch.summary.shown = split_names(flags->show);
  batch.summary.hidden = split_names(flags->hide);
  return flags->merge ? merge(&batch, files) : play(&batch, files[0]);
}

const Subcommand command_batch = {
    .name = "batch",
    .operands = "FILE...",
    .summary = "Play many seeds and settings, and sum up how they end",
    .description =
        "Plays every combination of the varied values with every seed, on all cores. Standard "
        "output is CSV, a row for each run, in a fixed order. Progress, and then the statistics, "
        "go to standard error. A run that fails is a row with its error; the rest go on, and the "
        "exit status is 3.\n\n"
        "--shard splits a batch between machines with no coordination. --merge joins the shards "
        "to the bytes of the whole batch, or names those that are missing or repeated.",
    .examples = "carom batch duel.yaml --seeds 1..1000 -o runs.csv --plot runs.png\n"
                "carom batch duel.yaml --seeds 1..200 --vary types.ship.health=2,3,5\n"
                "carom batch epidemic.yaml --seeds 1..100 --plot-series curve.png\n"
                "carom batch duel.yaml --seeds 1..1000 --shard 2/8 -o shard-2.csv\n"
                "carom batch --merge shard-*.csv -o runs.csv",
    .main = batch_main,
};
