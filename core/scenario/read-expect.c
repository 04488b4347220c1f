/* `expect`, and `until`, which is written in the same words. */
#include "scenario/reader.h"

#define SUBJECTS "object", "count", "counter", "events"
#define FACETS "alive", "health", "at", "velocity", "props"

enum { OBJECT, COUNT, COUNTER, EVENTS, OUTCOME_OR_WHEN, ALL };

/* Adds an expectation, of which `subject` and `expected` are taken. */
static void add(Reader *reader, Expectation expectation, char *subject, char *expected)
{
  expectation.subject = model_keep(reader->model, subject, g_free);
  expectation.expected = model_keep(reader->model, expected, g_free);
  array_push(&reader->expectations, expectation);
}

/* Adds that a metric, already in `expectation`, is within the interval `value`. */
static void add_number(Reader *reader, Expectation expectation, Value value, char *subject)
{
  expectation.metric_count = 1;
  if (value_interval(value, &expectation.metrics[0].range))
    add(reader, expectation, subject, value_describe_interval(value));
  else
    g_free(subject);
}

/* ---- About an object ------------------------------------------------------------------------- */

static char *facet_of(const Reader *reader, const Expectation *expectation, const char *facet)
{
  const char *object = names_text(reader->model->names, expectation->metrics[0].name);

  return g_strdup_printf("%s's %s", object ? object : "", facet);
}

static void read_alive(Reader *reader, Expectation expectation, Value value)
{
  const char *object = names_text(reader->model->names, expectation.metrics[0].name);
  bool alive = false;

  if (!value_bool(value, &alive))
    return;
  expectation.metric_count = 1;
  expectation.metrics[0].kind = METRIC_ALIVE;
  expectation.metrics[0].range = (Interval){alive, alive};
  add(reader, expectation, g_strdup(object), g_strdup(alive ? "alive" : "not alive"));
}

static void read_pair(Reader *reader, Expectation expectation, Value value, CaromField x)
{
  if (!value_is_tuple(value, 2, "[x, y]"))
    return;
  expectation.metric_count = 2;
  expectation.metrics[1] = expectation.metrics[0];
  for (uint32_t i = 0; i < 2; i++) {
    expectation.metrics[i].field = (CaromField)(x + i);
    if (!value_interval(value_item(value, i), &expectation.metrics[i].range))
      return;
  }

  g_autofree char *first = value_describe_interval(value_item(value, 0));
  g_autofree char *second = value_describe_interval(value_item(value, 1));

  add(reader, expectation, facet_of(reader, &expectation, x == CAROM_X ? "position" : "velocity"),
      g_strdup_printf("[%s, %s]", first, second));
}

static void read_prop_values(Reader *reader, Expectation expectation, Value props)
{
  value_is_map(props, "a map of numbers, as in {power: 2}");
  expectation.metrics[0].kind = METRIC_PROP;
  for (size_t i = 0; i < value_pair_count(props); i++) {
    Value prop = value_at(props, i);

    if (read_name(reader, value_key_at(props, i), &expectation.metrics[0].prop))
      add_number(reader, expectation, prop, facet_of(reader, &expectation, prop.key));
  }
}

static void read_about_object(Reader *reader, Expectation expectation, Value entry, size_t errors)
{
  size_t before = reader->expectations.count;

  expectation.metrics[0] = (Metric){METRIC_FIELD, .field = CAROM_HEALTH};
  value_forbid(entry, WORDS("is"), "does not go with 'object', which takes keys such as 'health'");
  read_object_name(reader, value_get(entry, "object"), &expectation.metrics[0].name);
  read_alive(reader, expectation, value_get(entry, "alive"));
  add_number(reader, expectation, value_get(entry, "health"),
             facet_of(reader, &expectation, "health"));
  read_pair(reader, expectation, value_get(entry, "at"), CAROM_X);
  read_pair(reader, expectation, value_get(entry, "velocity"), CAROM_VX);
  read_prop_values(reader, expectation, value_get(entry, "props"));
  if (reader->expectations.count == before && entry.report->errors == errors)
    value_error(entry, "'object' needs something to check: alive, health, at, velocity or props");
}

/* ---- About a total --------------------------------------------------------------------------- */

static bool read_event_kind(Value value, CaromEventKind *kind)
{
  const char *names[33] = {NULL};
  int choice = 0;

  for (int i = 0; i < 31 && (i == 0 || names[i - 1]); i++)
    names[i] = carom_event_kind_name((CaromEventKind)(1 << i));
  if (!value_choice(value, names, &choice))
    return false;
  *kind = (CaromEventKind)(1 << choice);
  return true;
}

/* Fills in the metric, and returns its subject; NULL if it is at fault. */
static char *read_total(Reader *reader, Expectation *expectation, Value entry, int subject)
{
  Metric *metric = &expectation->metrics[0];
  Value counter = value_get(entry, "counter"), events = value_get(entry, "events");
  Value where = value_get(entry, "where");

  if (subject == COUNT) {
    metric->kind = METRIC_COUNT;
    if (bind_selector(&reader->binder, value_get(entry, "count"), &metric->among))
      return g_strdup_printf("the count of %s", metric->among->text);
  } else if (subject == COUNTER) {
    metric->kind = METRIC_COUNTER;
    if (read_counter(reader, counter, &metric->name))
      return g_strdup_printf("the counter %s", counter.node->text);
  } else if (read_event_kind(events, &metric->events)) {
    g_autofree char *filter = where.node ? node_to_yaml(where.node) : g_strdup("");

    metric->kind = METRIC_EVENTS;
    expectation->filter = read_filter(reader, where, metric->events);
    return g_strdup_printf("the number of %s events%s%s", events.node->text,
                           where.node ? " with " : "", filter);
  }
  return NULL;
}

/* Adds what an entry says of one of SUBJECTS. `errors` is their count before it was looked at. */
static void read_claim(Reader *reader, Expectation expectation, Value entry, int subject,
                       size_t errors)
{
  if (subject < 0)
    return;
  if (subject != EVENTS)
    value_forbid(entry, WORDS("where"), "goes only with 'events'");
  if (subject == OBJECT) {
    read_about_object(reader, expectation, entry, errors);
    return;
  }
  value_forbid(entry, WORDS(FACETS), "goes only with 'object'");

  Value is = value_require(entry, "is", "this entry");
  char *words = read_total(reader, &expectation, entry, subject);

  add_number(reader, expectation, is, words);
}

/* ---- `until` --------------------------------------------------------------------------------- */

/* One of SUBJECTS, or `when`. */
static void read_test(Reader *reader, Value entry, int subject, size_t errors)
{
  Expectation expectation = {.metric_count = 1};

  if (subject != OUTCOME_OR_WHEN) {
    read_claim(reader, (Expectation){0}, entry, subject, errors);
    return;
  }
  value_forbid(entry, WORDS(FACETS, "is", "where"),
               "does not go with 'when'; compare inside the formula");
  expectation.metrics[0].when = read_world_formula(reader, value_get(entry, "when"));
  array_push(&reader->expectations, expectation);
}

static void read_all(Reader *reader, Value entry)
{
  Value all = value_get(entry, "all");
  size_t count = value_list_count(all);

  value_forbid(entry, WORDS(FACETS, "is", "where"), "belongs inside one of the entries of 'all'");
  if (count == 0 && (all.node->kind == NODE_LIST || node_is_null(all.node)))
    value_error(all, "'all' needs at least one entry");
  for (size_t i = 0; i < count; i++) {
    Value part = value_item(all, i);
    size_t errors = part.report->errors;

    if (value_has_keys(part, "a list of maps", WORDS(SUBJECTS, "when", FACETS, "is", "where")))
      read_test(reader, part, value_one_of(part, WORDS(SUBJECTS, "when"), "this entry"), errors);
  }
}

/* An ending is part of the run, so the world itself counts the events that it filters. */
static void tally(Model *model, Expectation *expectation)
{
  expectation->metrics[0].kind = METRIC_TALLY;
  expectation->metrics[0].tally = (uint32_t)array_push(&model->tallied, expectation->filter);
  model->tallied_kinds |= expectation->filter->events;
}

/* It is read as expectations, which then give up their metrics. */
static void read_ending(Reader *reader, Value entry)
{
  size_t errors = entry.report->errors;
  ARRAY(Metric) metrics = {0};
  CaromName outcome = 0;

  if (!value_has_keys(entry,
                      "a map such as {count: rock, is: 0} or {when: FORMULA}, or a list of them",
                      WORDS(SUBJECTS, "when", "all", FACETS, "is", "where", "outcome")))
    return;

  int subject = value_one_of(entry, WORDS(SUBJECTS, "when", "all"), "an entry of 'until'");

  if (subject == ALL)
    read_all(reader, entry);
  else
    read_test(reader, entry, subject, errors);
  for (size_t i = 0; i < reader->expectations.count; i++) {
    Expectation *expectation = &reader->expectations.items[i];

    if (expectation->filter)
      tally(reader->model, expectation);
    array_append(&metrics, expectation->metrics, expectation->metric_count);
  }
  reader->expectations.count = 0;
  if (!read_name(reader, value_get(entry, "outcome"), &outcome))
    outcome = names_intern(reader->model->names, "done");
  array_push(&reader->model->endings,
             (EndCondition){model_keep(reader->model, metrics.items, g_free),
                            (uint32_t)metrics.count, outcome});
}

void read_endings(Reader *reader, Value until)
{
  for (size_t i = 0; i < value_item_count(until) && !report_is_full(until.report); i++)
    read_ending(reader, value_item(until, i));
}

/* ---- `expect` -------------------------------------------------------------------------------- */

static void read_outcome(Reader *reader, Expectation expectation, Value entry)
{
  const Model *model = reader->model;
  g_autoptr(GPtrArray) outcomes = g_ptr_array_new();
  Value value = value_get(entry, "outcome");
  CaromName name = 0;

  value_forbid(entry, WORDS(FACETS, "is", "where"), "does not go with 'outcome'");
  if (value_is_none(value)) {
    add(reader, expectation, g_strdup("the outcome"), g_strdup("none"));
    return;
  }
  if (!read_name(reader, value, &name))
    return;
  expectation.outcome = names_text(model->names, name);
  for (size_t i = 0; i < model->endings.count; i++) {
    if (model->endings.items[i].outcome == name) {
      add(reader, expectation, g_strdup("the outcome"), g_strdup(expectation.outcome));
      return;
    }
    g_ptr_array_add(outcomes, (char *)names_text(model->names, model->endings.items[i].outcome));
  }

  g_autofree char *help =
      report_suggestion(expectation.outcome, (const char *const *)outcomes->pdata, outcomes->len);

  value_error(value, "no entry of 'until' has the outcome '%s'%s", expectation.outcome, help);
}

static void read_expectation(Reader *reader, Value entry)
{
  size_t errors = entry.report->errors;
  Expectation expectation = {.place = reader_place(reader, entry.node->spot)};

  if (!value_has_keys(entry, "a map such as {count: ship, is: 2}",
                      WORDS("tick", SUBJECTS, "outcome", FACETS, "is", "where")))
    return;
  value_integer(value_get(entry, "tick"), RANGE_FROM(1), &expectation.tick);

  int subject = value_one_of(entry, WORDS(SUBJECTS, "outcome"), "an expectation");

  if (subject == OUTCOME_OR_WHEN)
    read_outcome(reader, expectation, entry);
  else
    read_claim(reader, expectation, entry, subject, errors);
}

void read_expectations(Reader *reader, Value expect)
{
  size_t count = value_list_count(expect);

  for (size_t i = 0; i < count && !report_is_full(expect.report); i++)
    read_expectation(reader, (Value){expect.report, "an expectation", expect.node->items[i]});
}
