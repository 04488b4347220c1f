/* A tick, from first step to last. docs/tick.md tells the same seven steps in words. */
#include "tick/tick.h"

#include "base/random.h"
#include "sim/call.h"
#include "sim/commit.h"
#include "sim/compute.h"
#include "sim/contacts.h"
#include "sim/encounters.h"
#include "sim/hits.h"
#include "sim/metric.h"
#include "sim/travel.h"
#include "sim/watch/pair.h"
#include "sim/watch/rule.h"
#include "state/validate.h"
#include "tick/expire.h"
#include "tick/follow.h"
#include "tick/meet.h"
#include "tick/movers.h"
#include "tick/script.h"
#include "tick/spawn.h"

static void script(CaromWorld *world)
{
  script_play(world);
}

static void behave(CaromWorld *world)
{
  call_behaviours(world);
  commit(world);
}

static void move(CaromWorld *world)
{
  travel_begin(world);
  movers_plan(world);
  if (!world->stopped)
    meet_prepare(world);
}

static void find(CaromWorld *world)
{
  contacts_find(world);
}

static void part(CaromWorld *world)
{
  contacts_end_parted(world);
  settle_unless_deaths_wait(world);
}

static void meet(CaromWorld *world)
{
  meet_contacts(world);
  if (world->stopped)
    return;
  world->move.time = 1;
  attempt_look_for_misses(world);
  travel_finish(world);
  follow_finish(world);
}

static void expire(CaromWorld *world)
{
  expire_objects(world);
  commit(world);
}

static bool holds(CaromWorld *world, const Metric *metric)
{
  if (metric->when)
    return compute_for_world(world, metric->when) != 0;
  return interval_has(metric->range, metric_read(metric, world));
}

static bool has_come(CaromWorld *world, const EndCondition *ending)
{
  for (uint32_t i = 0; i < ending->metric_count; i++)
    if (!holds(world, &ending->metrics[i]))
      return false;
  return true;
}

static void test_until(CaromWorld *world)
{
  const Model *model = world->model;
  CaromName *outcome = &world->state.progress.outcome;

  for (size_t i = 0; i < model->endings.count && !*outcome; i++)
    if (has_come(world, &model->endings.items[i]))
      *outcome = model->endings.items[i].outcome;
}

static void validate(CaromWorld *world)
{
  g_autofree char *fault = state_fault(&world->state, world->matrix);

  if (fault)
    world_stop(world, CAROM_ERROR_INTERNAL, 0, "%s", fault);
}

void tick_play(CaromWorld *world)
{
  static void (*const steps[])(CaromWorld *) = {script, behave, move, find, part, meet, expire};

  world->state.progress.tick++;
  world->move.time = 0;
  world->move.done = false;
  world->hits_this_tick = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(steps) && !world->stopped; i++)
    steps[i](world);
  if (world->stopped)
    return;

  encounters_turn_over(world);
  test_until(world);
  commit_tidy(world);
  watch_report(world);
  if (VALIDATE_EACH_TICK)
    validate(world);
}

void tick_start_rules(CaromWorld *world)
{
  State *state = &world->state;
  const RuleSet *rule_set = world->rule_set;

  for (uint32_t word = 0; word < rule_set->state_words; word++)
    array_push(&state->rule_states, 0);
  for (size_t i = 0; i < rule_set->rules.count; i++)
    array_push(&state->rules,
               (RuleRecord){hash_word(state->progress.seed, rule_set->rules.items[i].stream)});
}

void tick_zero(CaromWorld *world)
{
  State *state = &world->state;

  state->progress.started = true;
  tick_start_rules(world);
  script_schedule(world);
  spawn_first_objects(world);

  /* A level's tiles need not be watched for a tick to see that they lie still. */
  if (!world->stopped) {
    store_reindex(&state->store, world->model->info.type_count);
    nearby_reset(&world->nearby);
  }
}
