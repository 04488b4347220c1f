#include "explain/attempt-log.h"

/* A script may put anything in its reasons. */
enum { MOST_WAYS = 24 };

static void clear_failure(void *data)
{
  Failure *failure = data;

  g_free(failure->text);
  g_free(failure->working);
}

static GArray *failures_new(void)
{
  GArray *failures = g_array_new(FALSE, FALSE, sizeof(Failure));

  g_array_set_clear_func(failures, clear_failure);
  return failures;
}

static ObjectName name_of(const CaromWorld *world, CaromId id)
{
  CaromObject object;

  if (!id || !carom_world_object(world, id, &object))
    return (ObjectName){id};
  return (ObjectName){id, object.name,
                      carom_scenario_type(carom_world_scenario(world), object.type)->name};
}

static Failure *find_or_add(GArray *failures, const CaromAttempt *attempt, int64_t tick)
{
  for (guint i = 0; i < failures->len; i++) {
    Failure *failure = &g_array_index(failures, Failure, i);

    if (failure->kind == attempt->kind && failure->by == attempt->by &&
        g_strcmp0(failure->text, attempt->text) == 0)
      return failure;
  }
  if (failures->len == MOST_WAYS)
    return NULL;
  g_array_append_vals(failures,
                      &(Failure){attempt->kind, attempt->by, g_strdup(attempt->text),
                                 .first_tick = tick, .last_tick = -1},
                      1);
  return &g_array_index(failures, Failure, failures->len - 1);
}

static bool tells_more(const Failure *failure, const CaromAttempt *attempt, int64_t tick)
{
  if (failure->count == 0)
    return true;
  if (attempt->kind == CAROM_ATTEMPT_DECLINED || attempt->kind == CAROM_ATTEMPT_MISSED)
    return attempt->value < failure->value;
  return tick > failure->tick;
}

static bool add(const AttemptLog *log, GArray *failures, const CaromWorld *world,
                const CaromAttempt *attempt)
{
  int64_t tick = carom_world_tick(world);
  Failure *failure = find_or_add(failures, attempt, tick);

  if (!failure)
    return false;
  if (tells_more(failure, attempt, tick)) {
    bool is_formula = attempt->kind == CAROM_ATTEMPT_CONDITION_FAILED &&
                      g_strcmp0(log->formula, attempt->text) == 0;

    failure->tick = tick;
    failure->hook = attempt->hook;
    failure->self = name_of(world, attempt->self);
    failure->other = name_of(world, attempt->other);
    failure->about = name_of(world, attempt->about);
    failure->value = attempt->value;
    g_free(failure->working);
    failure->working = is_formula ? g_strdup(log->working->str) : NULL;
  }
  failure->count++;
  failure->ticks += tick > failure->last_tick;
  failure->last_tick = tick;
  return true;
}

/* The other hooks run whether or not the rule has anything to act on. */
static bool is_occasion(CaromHookKind hook)
{
  return hook == CAROM_HOOK_CONTACT || hook == CAROM_HOOK_ADMIT || hook == CAROM_HOOK_GUARD ||
         hook == CAROM_HOOK_HURT || hook == CAROM_HOOK_DEATH;
}

static void hear(const CaromWorld *world, const CaromAttempt *attempt, void *data)
{
  AttemptLog *log = data;
  int64_t tick = carom_world_tick(world);

  if (attempt->kind == CAROM_ATTEMPT_ACTED) {
    log->first_act = log->acts++ ? log->first_act : tick;
    log->last_act = tick;
    g_array_set_size(log->lately, 0);
  } else if (attempt->kind != CAROM_ATTEMPT_IDLE || is_occasion(attempt->hook)) {
    log->untold += !add(log, log->all, world, attempt);
    if (tick > log->last_act)
      add(log, log->lately, world, attempt);
  }
}

static void hear_working(const CaromWorld *world G_GNUC_UNUSED, const CaromWorking *working,
                         void *data)
{
  AttemptLog *log = data;

  if (working->rule == log->rule && g_str_equal(working->key, "if")) {
    log->formula = working->formula;
    g_string_assign(log->working, working->working);
  }
}

void attempt_log_init(AttemptLog *log, CaromWorld *world, uint32_t rule)
{
  *log =
      (AttemptLog){rule, 0, -1, -1, failures_new(), failures_new(), .working = g_string_new(NULL)};
  carom_world_watch_rule(world, rule, hear, log);
  if (carom_scenario_rule(carom_world_scenario(world), rule)->condition)
    carom_world_watch_formulas(world, 0, hear_working, log);
}

void attempt_log_clear(AttemptLog *log)
{
  g_array_unref(log->all);
  g_array_unref(log->lately);
  g_string_free(log->working, TRUE);
}
