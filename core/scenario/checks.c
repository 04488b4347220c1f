#include "rules/scenario.h"
#include "scenario/annotations.h"
#include "scenario/filter-set.h"
#include "scenario/ledger.h"
#include "sim/metric.h"

#include <carom/checks.h>
#include <carom/object.h>
#include <carom/text.h>
#include <carom/world.h>

typedef struct {
  CaromCheck check;
  const Expectation *expectation;
  const uint64_t *count; /* of the events that its filter has let through, if it has one */
  uint64_t offset;       /* to add to that, since a save was loaded */
} CheckState;

struct CaromChecks {
  CaromWorld *world;
  const CaromScenario *scenario;
  CheckState *states;
  size_t count;
  GPtrArray *by_tick; /* the watches that have one */
  guint next_due;
  FilterSet *filters;
  GHashTable *identities; /* of the dead, by id, if a filter needs them */
  bool needs_identities;
  bool ended; /* those about the last tick have been judged */
};

/* ---- Filtered events ------------------------------------------------------------------------- */

static Identity recall(CaromId id, const void *data)
{
  const CaromChecks *checks = data;
  const Identity *identity = g_hash_table_lookup(checks->identities, &id);

  return identity ? *identity : (Identity){0};
}

static void remember(CaromChecks *checks, Identity identity)
{
  g_hash_table_add(checks->identities, g_memdup2(&identity, sizeof identity));
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  CaromChecks *checks = data;

  if (checks->needs_identities && event->kind == CAROM_EVENT_DEATH)
    remember(checks, filter_identify(world, event->id));
  filter_set_hear(checks->filters, event);
}

static uint64_t heard_by(const CheckState *state)
{
  return state->count ? *state->count + state->offset : 0;
}

static void listen_for_filters(CaromChecks *checks)
{
  uint32_t kinds = 0;

  checks->filters = filter_set_new(checks->world, recall, checks);
  for (size_t i = 0; i < checks->count; i++) {
    CheckState *state = &checks->states[i];
    const Expectation *expectation = state->expectation;

    if (!expectation->filter)
      continue;
    state->count = filter_set_add(checks->filters, expectation->filter);
    kinds |= expectation->metrics[0].events;
    checks->needs_identities |= filter_looks_back(expectation->filter);
  }
  if (kinds)
    carom_world_listen(checks->world, kinds | (checks->needs_identities ? CAROM_EVENT_DEATH : 0),
                       hear, checks);
}

/* ---- Judging --------------------------------------------------------------------------------- */

static char *describe(const CaromChecks *checks, const Expectation *expectation,
                      const double *values)
{
  char first[CAROM_NUMBER_SIZE], second[CAROM_NUMBER_SIZE];
  const Metric *metric = expectation->metrics;
  const char *name = names_text(checks->scenario->model.names, metric->name);

  if (metric->kind == METRIC_ALIVE && values[0] == 1)
    return g_strdup("alive");
  if (metric->kind == METRIC_ALIVE || isnan(values[0])) {
    if (!carom_world_find(checks->world, name))
      return g_strdup("not spawned yet");
    return g_strdup(metric->kind == METRIC_ALIVE ? "dead" : "no such prop");
  }
  carom_format_number(first, values[0]);
  if (expectation->metric_count == 1)
    return g_strdup(first);
  return g_strdup_printf("[%s, %s]", first, carom_format_number(second, values[1]));
}

static void judge(const CaromChecks *checks, CheckState *state)
{
  const Expectation *expectation = state->expectation;
  const char *outcome = carom_world_outcome(checks->world);
  double values[G_N_ELEMENTS(expectation->metrics)] = {0};
  bool holds = expectation->metric_count > 0 || g_strcmp0(outcome, expectation->outcome) == 0;

  for (uint32_t i = 0; i < expectation->metric_count; i++) {
    const Metric *metric = &expectation->metrics[i];

    values[i] = expectation->filter ? (double)heard_by(state) : metric_read(metric, checks->world);
    holds = holds && interval_has(metric->range, values[i]);
  }
  state->check.status = holds ? CAROM_CHECK_PASSED : CAROM_CHECK_FAILED;
  state->check.tick = carom_world_tick(checks->world);
  state->check.actual = expectation->metric_count > 0 ? describe(checks, expectation, values)
                                                      : g_strdup(outcome ? outcome : "none");
}

/* The last tick is the scenario's own, however long the world is made to run. */
static bool is_last_tick(const CaromChecks *checks)
{
  return carom_world_outcome(checks->world) ||
         carom_world_tick(checks->world) == checks->scenario->model.info.ticks;
}

static bool was_stopped(const CaromChecks *checks)
{
  const GError *error = carom_world_error(checks->world);

  return error && error->code != CAROM_ERROR_ARGUMENT;
}

void carom_checks_update(CaromChecks *checks)
{
  int64_t tick = carom_world_tick(checks->world);

  if (was_stopped(checks))
    return;
  for (; checks->next_due < checks->by_tick->len; checks->next_due++) {
    CheckState *state = checks->by_tick->pdata[checks->next_due];

    if (state->check.tick > tick)
      break;
    if (state->check.tick == tick && state->check.status == CAROM_CHECK_WAITING)
      judge(checks, state);
  }
  if (checks->ended || !is_last_tick(checks))
    return;
  checks->ended = true;
  for (size_t i = 0; i < checks->count; i++)
    if (checks->states[i].expectation->tick == 0 && !checks->states[i].check.actual)
      judge(checks, &checks->states[i]);
}

size_t carom_checks_finish(CaromChecks *checks, gboolean cut_short)
{
  bool on_purpose = cut_short && !carom_world_outcome(checks->world);
  size_t failures = 0;

  carom_checks_update(checks);
  for (size_t i = 0; i < checks->count; i++) {
    CaromCheck *check = &checks->states[i].check;

    if (check->status == CAROM_CHECK_WAITING) {
      check->status = on_purpose ? CAROM_CHECK_SKIPPED : CAROM_CHECK_FAILED;
      check->actual = g_strdup_printf("never reached, as the run %s at tick %" G_GINT64_FORMAT,
                                      was_stopped(checks) ? "was stopped" : "ended",
                                      carom_world_tick(checks->world));
    }
    failures += check->status == CAROM_CHECK_FAILED;
  }
  return failures;
}

/* ---- Saves ----------------------------------------------------------------------------------- */

#define UNFOLLOWED "not known, as the save was made without it"

static bool is_judged(const CaromCheck *check)
{
  return check->status == CAROM_CHECK_PASSED || check->status == CAROM_CHECK_FAILED;
}

static LedgerLine line_of(const CheckState *state)
{
  return (LedgerLine){state->check.subject, state->check.expected, state->expectation->tick};
}

static guint hash_line(const void *data)
{
  const LedgerLine *line = data;

  return g_str_hash(line->subject) * 31 + g_str_hash(line->expected) + (guint)line->tick;
}

static gboolean lines_match(const void *first, const void *second)
{
  const LedgerLine *a = first, *b = second;

  return a->tick == b->tick && g_str_equal(a->subject, b->subject) &&
         g_str_equal(a->expected, b->expected);
}

static int compare_ids(const void *first, const void *second)
{
  CaromId a = ((const Identity *)first)->id, b = ((const Identity *)second)->id;

  return (a > b) - (a < b);
}

/* What is due at this very tick is judged again, since the run may yet be made longer. */
void checks_write_ledger(const CaromChecks *checks, Ledger *ledger)
{
  GHashTableIter each;
  void *identity;

  for (size_t i = 0; i < checks->count; i++) {
    const CheckState *state = &checks->states[i];
    LedgerLine line = line_of(state);

    line.heard = heard_by(state);
    if (is_judged(&state->check) && state->check.tick < carom_world_tick(checks->world)) {
      line.actual = state->check.actual;
      line.judged_at = state->check.tick;
      line.passed = state->check.status == CAROM_CHECK_PASSED;
    }
    if (g_strcmp0(state->check.actual, UNFOLLOWED) != 0)
      array_push(&ledger->lines, line);
  }
  for (g_hash_table_iter_init(&each, checks->identities);
       g_hash_table_iter_next(&each, &identity, NULL);)
    array_push(&ledger->departed, *(Identity *)identity);
  if (ledger->departed.count > 0)
    qsort(ledger->departed.items, ledger->departed.count, sizeof(Identity), compare_ids);
}

/* `line` is NULL if the save has none. */
static void take_line(const CaromChecks *checks, CheckState *state, const LedgerLine *line)
{
  const Expectation *expectation = state->expectation;
  CaromCheck *check = &state->check;

  g_free((char *)check->actual);
  check->status = CAROM_CHECK_WAITING;
  check->tick = expectation->tick ? expectation->tick : checks->scenario->model.info.ticks;
  check->actual = NULL;
  state->offset += (line ? line->heard : 0) - heard_by(state);
  if (line && line->actual && line->judged_at == check->tick) {
    check->status = line->passed ? CAROM_CHECK_PASSED : CAROM_CHECK_FAILED;
    check->actual = g_strdup(line->actual);
  } else if (check->tick < carom_world_tick(checks->world) || (expectation->filter && !line)) {
    check->status = CAROM_CHECK_SKIPPED;
    check->actual = g_strdup(UNFOLLOWED);
  }
}

void checks_read_ledger(CaromChecks *checks, const Ledger *ledger)
{
  g_autoptr(GHashTable) lines = g_hash_table_new(hash_line, lines_match);

  for (size_t i = 0; i < ledger->lines.count; i++)
    g_hash_table_add(lines, &ledger->lines.items[i]);
  for (size_t i = 0; i < checks->count; i++) {
    const LedgerLine line = line_of(&checks->states[i]);

    take_line(checks, &checks->states[i], g_hash_table_lookup(lines, &line));
  }
  g_hash_table_remove_all(checks->identities);
  for (size_t i = 0; i < ledger->departed.count; i++)
    remember(checks, ledger->departed.items[i]);
  checks->next_due = 0;
  checks->ended = false;
  if (carom_world_tick(checks->world) > 0)
    carom_checks_update(checks);
}

/* ---- Making and freeing ---------------------------------------------------------------------- */

static int compare_ticks(const void *first, const void *second)
{
  int64_t a = (*(CheckState *const *)first)->check.tick,
          b = (*(CheckState *const *)second)->check.tick;

  return (a > b) - (a < b);
}

CaromChecks *carom_checks_new(CaromWorld *world)
{
  const CaromScenario *scenario = carom_world_scenario(world);
  size_t count = scenario->annotations->expectation_count;
  CaromChecks *checks = g_new(CaromChecks, 1);

  *checks =
      (CaromChecks){world,
                    scenario,
                    g_new(CheckState, count),
                    count,
                    .by_tick = g_ptr_array_new(),
                    .identities = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
  for (size_t i = 0; i < count; i++) {
    const Expectation *expectation = &scenario->annotations->expectations[i];
    int64_t tick = expectation->tick ? expectation->tick : scenario->model.info.ticks;

    checks->states[i] = (CheckState){{CAROM_CHECK_WAITING, expectation->place, tick,
                                      expectation->subject, expectation->expected},
                                     expectation};
    if (expectation->tick)
      g_ptr_array_add(checks->by_tick, &checks->states[i]);
  }
  g_ptr_array_sort(checks->by_tick, compare_ticks);
  listen_for_filters(checks);
  return world->checks = checks;
}

void carom_checks_free(CaromChecks *checks)
{
  if (!checks)
    return;
  carom_world_listen(checks->world, 0, hear, checks);
  if (checks->world->checks == checks)
    checks->world->checks = NULL;
  for (size_t i = 0; i < checks->count; i++)
    g_free((char *)checks->states[i].check.actual);
  g_free(checks->states);
  g_ptr_array_unref(checks->by_tick);
  filter_set_free(checks->filters);
  g_hash_table_unref(checks->identities);
  g_free(checks);
}

const CaromCheck *carom_checks_get(const CaromChecks *checks, size_t index)
{
  return index < checks->count ? &checks->states[index].check : NULL;
}
