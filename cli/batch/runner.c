#include "batch/runner.h"

#include "batch/pool.h"
#include "batch/tally.h"
#include "common/signals.h"
#include "shared/crash.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { PILOT_RUNS = 8, MAX_FOUND_COUNTERS = 256 };

typedef struct {
  PlayedRow row;
  CaromScenario *scenario; /* NULL, as are the trial and the tally, if it did not load */
  CaromTrial *trial;
  MeasureTally *tally;
  GError *error;
} RunResult;

struct Runner {
  const Catalog *catalog;
  const BatchPlan *plan;
  RunnerOptions options;
  bool early;
  NameSet counters;
  GPtrArray *titles; /* of the counters' columns, then the types', then the measures' */

  /* Pilot runs are spread evenly over the batch, and their results are kept for their rows. */
  uint64_t pilot_count, pilots_played;
  RunResult *pilots[PILOT_RUNS];

  uint64_t first_row;
  RowFunc take;
  void *data;
  atomic_bool stopping;
};

typedef struct {
  Runner *runner;
  RunResult *result;
} RunInProgress;

static void result_free(void *data)
{
  RunResult *result = data;

  if (!result)
    return;
  g_clear_pointer(&result->scenario, carom_scenario_unref);
  carom_trial_free(result->trial);
  g_clear_error(&result->error);
  g_clear_pointer(&result->tally, tally_free);
  g_clear_pointer(&result->row.track, track_free);
  fields_clear(&result->row.fields);
  g_string_free(result->row.line, TRUE);
  g_free(result);
}

/* ---- Playing --------------------------------------------------------------------------------- */

static void prepare(CaromWorld *world, void *data)
{
  const RunInProgress *play = data;
  const BatchPlan *plan = play->runner->plan;

  run_flags_apply(&play->runner->catalog->setup->flags, world);
  carom_world_set_threads(world, 1);
  if (plan->seeds->len > 0)
    carom_world_set_seed(world, plan_seed(plan, play->result->row.run));
  crash_watch(world);
}

static gboolean may_go_on(CaromWorld *world G_GNUC_UNUSED, void *data)
{
  const RunInProgress *play = data;

  return !signals_interrupted() && !play->runner->stopping;
}

static void take_measures(CaromWorld *world, void *data)
{
  const RunInProgress *play = data;

  tally_add(play->result->tally, world);
  if (play->result->row.track)
    track_add(play->result->row.track, world);
}

static RunResult *play_run(Runner *runner, uint64_t run)
{
  RunInProgress play = {runner};

  if (!may_go_on(NULL, &play))
    return NULL;

  RunResult *result = play.result = g_new(RunResult, 1);

  *result = (RunResult){{run, fields_new(), g_string_new(NULL)}};
  result->scenario = catalog_load(runner->catalog, run / runner->plan->seed_count, &result->error);
  if (!result->scenario)
    return result;
  result->tally = tally_new(result->scenario);
  if (runner->options.tracks)
    result->row.track = track_new(result->scenario, runner->options.shown, runner->options.hidden);
  result->trial =
      carom_trial_run(&(CaromReplay){result->scenario, prepare, may_go_on, &play, take_measures});
  crash_watch(NULL);
  if (!result->trial)
    g_clear_pointer(&result, result_free);
  else if (result->trial->error)
    g_clear_pointer(&result->row.track, track_free);
  return result;
}

static unsigned thread_count(const Runner *runner)
{
  uint64_t asked = runner->catalog->setup->flags.threads;

  return asked ? (unsigned)asked : pool_usable_cores();
}

/* ---- Columns --------------------------------------------------------------------------------- */

static uint64_t pilot_run(const Runner *runner, uint64_t pilot)
{
  return pilot * runner->plan->runs / runner->pilot_count;
}

static void *play_pilot(uint64_t pilot, void *runner)
{
  return play_run(runner, pilot_run(runner, pilot));
}

static bool keep_pilot(void *result, void *data)
{
  Runner *runner = data;

  runner->pilots[runner->pilots_played++] = result;
  return true;
}

static int compare_names(const void *first, const void *second)
{
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool find_counters(Runner *runner)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  guint most = name_set_count(&runner->counters) + MAX_FOUND_COUNTERS;

  runner->pilot_count = MIN(runner->plan->runs, PILOT_RUNS);
  if (pool_run(&(Pool){runner->pilot_count, thread_count(runner), play_pilot, keep_pilot,
                       result_free, runner}) < runner->pilot_count)
    return false;
  for (uint64_t pilot = 0; pilot < runner->pilot_count; pilot++) {
    const CaromTrial *trial = runner->pilots[pilot]->trial;

    for (size_t i = 0; trial && trial->counters[i]; i++)
      g_ptr_array_add(found, (void *)trial->counters[i]);
  }
  g_ptr_array_sort(found, compare_names);
  for (guint i = 0; i < found->len && name_set_count(&runner->counters) < most; i++)
    name_set_add(&runner->counters, found->pdata[i]);
  return true;
}

static bool is_varied(const BatchPlan *plan, const char *title)
{
  for (guint i = 0; i < plan->variations->len; i++)
    if (g_str_equal(plan_path(plan, i), title))
      return true;
  return false;
}

/* A counter gives way to any other column of its name, and a measure's statistic to the rest. */
static void make_titles(Runner *runner)
{
  const Catalog *catalog = runner->catalog;
  g_auto(NameSet) others = name_set_new();

  for (void **type = catalog->types.list->pdata; *type; type++) {
    g_autofree char *title = g_strconcat("alive.", *type, NULL);

    name_set_add(&others, title);
  }
  for (void **measure = catalog->measures.list->pdata; *measure; measure++) {
    for (Statistic statistic = 0; statistic < STATISTIC_COUNT; statistic++) {
      g_autoptr(GString) title = g_string_new(*measure);

      g_string_append_printf(title, ".%s", statistic_name(statistic));
      while (g_str_has_prefix(title->str, "counter.") || is_varied(runner->plan, title->str) ||
             !name_set_add(&others, title->str))
        g_string_prepend(title, "measure.");
    }
  }

  g_ptr_array_set_size(runner->titles, 0);
  for (void **counter = runner->counters.list->pdata; *counter; counter++) {
    bool is_taken = sheet_is_reserved(*counter, runner->early) ||
                    is_varied(runner->plan, *counter) ||
                    g_hash_table_contains(others.set, *counter);

    g_ptr_array_add(runner->titles, g_strconcat(is_taken ? "counter." : "", *counter, NULL));
  }
  for (void **title = others.list->pdata; *title; title++)
    g_ptr_array_add(runner->titles, g_strdup(*title));
}

Runner *runner_new(const Catalog *catalog, RunnerOptions options)
{
  g_autoptr(Runner) runner = g_new(Runner, 1);

  *runner = (Runner){catalog, catalog->plan,  options,
                     false,   name_set_new(), g_ptr_array_new_with_free_func(g_free)};
  for (void **counter = catalog->counters.list->pdata; *counter; counter++)
    name_set_add(&runner->counters, *counter);
  for (char **counter = options.counters; counter && *counter; counter++)
    name_set_add(&runner->counters, *counter);
  if (!options.counters && !find_counters(runner))
    return NULL;
  make_titles(runner);
  return g_steal_pointer(&runner);
}

void runner_make_early_rows(Runner *runner)
{
  runner->early = true;
  make_titles(runner);
}

void runner_free(Runner *runner)
{
  for (int i = 0; i < PILOT_RUNS; i++)
    result_free(runner->pilots[i]);
  name_set_clear(&runner->counters);
  g_ptr_array_unref(runner->titles);
  g_free(runner);
}

/* ---- Rows ------------------------------------------------------------------------------------ */

static void add_text(Fields *row, const char *key, const char *text)
{
  fields_add(row, (Field){key, text ? text : "", text != NULL});
}

static void add_whole(Fields *row, const char *key, uint64_t number, bool is_known)
{
  char digits[CAROM_NUMBER_SIZE] = "";

  if (is_known)
    g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  fields_add(row, (Field){key, digits});
}

/* NaN leaves the cell empty. */
static void add_number(Fields *row, const char *key, double number)
{
  char digits[CAROM_NUMBER_SIZE];

  fields_add(row,
             (Field){key, isnan(number) ? "" : carom_format_number(digits, number), isinf(number)});
}

static void add_place(Fields *row, const char *key, uint64_t place, uint64_t count)
{
  g_autofree char *text =
      g_strdup_printf("%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT, place, count);

  add_text(row, key, text);
}

static void add_case(const BatchPlan *plan, uint64_t run, const CaromScenario *scenario,
                     Fields *row)
{
  if (plan->seeds->len > 0)
    add_whole(row, "seed", plan_seed(plan, run), true);
  else
    add_whole(row, "seed", scenario ? carom_scenario_info(scenario)->seed : 0, scenario);
  for (guint i = 0; i < plan->variations->len; i++) {
    const char *value = plan_value(plan, run / plan->seed_count, i);

    fields_add(row, (Field){plan_path(plan, i), value, !is_json_number(value)});
  }
}

static double counter_value(const CaromTrial *trial, const char *counter)
{
  for (size_t i = 0; trial->counters[i]; i++)
    if (g_str_equal(trial->counters[i], counter))
      return trial->values[i];
  return 0;
}

/* As a JSON object, so that no counter is lost for want of a column. */
static void add_other_counters(const Runner *runner, const CaromTrial *trial, Fields *row)
{
  g_autoptr(GString) json = g_string_new(NULL);

  for (size_t i = 0; trial && trial->counters[i]; i++)
    if (!g_hash_table_contains(runner->counters.set, trial->counters[i])) {
      g_string_append_c(json, json->len ? ',' : '{');
      carom_append_json_string(json, trial->counters[i]);
      g_string_append_c(json, ':');
      carom_append_json_number(json, trial->values[i]);
    }
  g_string_append(json, json->len ? "}" : "");
  fields_add(row, (Field){"other-counters", json->str});
}

/* A failed run has none: what it had reached would pass for a result. */
static void add_numbers(const Runner *runner, const RunResult *result, Fields *row)
{
  const CaromTrial *trial = result->trial && !result->trial->error ? result->trial : NULL;
  void **title = runner->titles->pdata;

  for (void **counter = runner->counters.list->pdata; *counter; counter++)
    add_number(row, *title++, trial ? counter_value(trial, *counter) : NAN);
  for (void **name = runner->catalog->types.list->pdata; *name; name++) {
    CaromType type = trial ? carom_scenario_find_type(result->scenario, *name) : 0;

    add_whole(row, *title++, type ? trial->survivors[type - 1] : 0, trial);
  }
  for (void **name = runner->catalog->measures.list->pdata; *name; name++)
    for (Statistic statistic = 0; statistic < STATISTIC_COUNT; statistic++)
      add_number(row, *title++, trial ? tally_get(result->tally, *name, statistic) : NAN);
  add_other_counters(runner, trial, row);
}

/* What tells this row from those of other batches, and from the others of its own. */
static void add_origin(const Runner *runner, uint64_t run, Fields *row)
{
  const Catalog *catalog = runner->catalog;
  const BatchPlan *plan = runner->plan;
  const char *seed = fields_at(row, 0)->text;

  add_text(row, "batch", runner->early ? catalog->early_id : catalog->id);
  if (plan->sharded)
    add_place(row, "shard", plan->shard, plan->shards);
  if (plan->sharded || !runner->early)
    add_place(row, "run", run + 1, plan->runs);
  if (runner->early)
    return;
  add_text(row, "plugins", catalog->plugins->len ? catalog->plugins->str : NULL);

  /* Many readers of JSON hold a number in a double, which has too few digits for a seed. */
  if (runner->options.format == SHEET_JSONL)
    add_text(row, "seed-text", *seed ? seed : NULL);
}

static void make_row(const Runner *runner, const RunResult *result, Fields *row)
{
  const CaromTrial *trial = result->trial;
  const GError *error = trial ? trial->error : result->error;
  g_autofree char *problem =
      error ? g_strndup(error->message, strcspn(error->message, "\n")) : NULL;

  fields_reset(row);
  add_case(runner->plan, result->row.run, result->scenario, row);
  add_whole(row, "tick", trial ? (uint64_t)trial->tick : 0, trial);
  add_text(row, "outcome", trial ? trial->outcome : NULL);
  add_numbers(runner, result, row);
  add_text(row, "error", problem);
  add_origin(runner, result->row.run, row);
}

void runner_blank_row(const Runner *runner, uint64_t run, Fields *row)
{
  make_row(runner, &(RunResult){{run}}, row);
}

bool runner_pilot_row(const Runner *runner, uint64_t run, Fields *row)
{
  for (uint64_t pilot = 0; pilot < runner->pilot_count; pilot++) {
    if (pilot_run(runner, pilot) == run) {
      make_row(runner, runner->pilots[pilot], row);
      return true;
    }
  }
  return false;
}

static void *play_row(uint64_t job, void *data)
{
  Runner *runner = data;
  uint64_t run = plan_run_of_row(runner->plan, runner->first_row + job);
  RunResult *result = NULL;

  for (uint64_t pilot = 0; pilot < runner->pilot_count; pilot++)
    if (pilot_run(runner, pilot) == run)
      result = g_steal_pointer(&runner->pilots[pilot]);
  if (!result)
    result = play_run(runner, run);
  if (result) {
    make_row(runner, result, &result->row.fields);
    sheet_append_row(result->row.line, runner->options.format, &result->row.fields);
  }
  return result;
}

static bool take_row(void *taken, void *data)
{
  Runner *runner = data;
  RunResult *result = taken;

  runner->stopping = !runner->take(&result->row, runner->data);
  result_free(result);
  return !runner->stopping;
}

void runner_play(Runner *runner, uint64_t first_row, RowFunc take, void *data)
{
  const BatchPlan *plan = runner->plan;
  uint64_t rows = shard_size(plan->runs, plan->shard, plan->shards);

  runner->first_row = first_row;
  runner->take = take;
  runner->data = data;
  pool_run(
      &(Pool){rows - first_row, thread_count(runner), play_row, take_row, result_free, runner});
}
