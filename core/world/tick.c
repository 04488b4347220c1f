/* A tick, from first step to last. docs/tick.md tells it in words. */
#include "base/random.h"
#include "world/call.h"
#include "world/commit.h"
#include "world/edges.h"
#include "world/gauge.h"
#include "world/hits.h"
#include "world/meet.h"
#include "world/move.h"
#include "world/script.h"
#include "world/watch.h"

static void tick_subjects(CaromWorld *world, const Rule *rule, CaromType type)
{
  Store *store = &world->state.store;
  const Duty *duty = roster_duty(matrix_roster(world->matrix, type), rule);
  const Slots *slots = store_members(store, type);

  /* Nothing dies or is added before the commit, so the list holds still. */
  for (size_t i = 0; i < slots->count; i++)
    if (!(store->flags[slots->items[i]] & IS_DEAD))
      call_subject(world, duty, slots->items[i], CAROM_HOOK_TICK, NULL, NULL);
}

static void behave(CaromWorld *world)
{
  const Policy *policy = world->policy;

  for (size_t i = 0; i < policy->behaving.count; i++) {
    const Rule *rule = &policy->rules.items[policy->behaving.items[i]];

    if (rule->hooks[CAROM_HOOK_PULSE])
      call_pulse(world, rule);
    if (!rule->hooks[CAROM_HOOK_TICK])
      continue;
    SELECTOR_FOREACH (type, rule->subjects) {
      if (world->state.store.members.items[type].living > 0)
        tick_subjects(world, rule, type);
    }
  }
}

static void expire_chunk(CaromWorld *world, size_t index, bool may_leave)
{
  Store *store = &world->state.store;
  Chunk *chunk = &store->chunks.items[index];

  chunk->expiry = INT64_MAX;
  chunk->stirred = false;
  for (Slot slot = (Slot)index * CHUNK_SLOTS; slot < chunk_end(store, index); slot++) {
    if (store->flags[slot] & IS_AWAY)
      continue;

    int64_t expiry = body_expiry(&store->body[slot]);

    if (expiry <= world_tick(world))
      doom(world, slot, "expired");
    else if (may_leave && edges_have_lost(world, slot))
      doom(world, slot, "left");
    else
      chunk->expiry = MIN(chunk->expiry, expiry);
  }
}

static void expire(CaromWorld *world)
{
  const Store *store = &world->state.store;

  for (size_t i = 0; i < store->chunks.count; i++) {
    bool may_leave =
        world->model->info.edges == CAROM_EDGES_REMOVE && store->chunks.items[i].stirred;

    if (may_leave || store->chunks.items[i].expiry <= world_tick(world))
      expire_chunk(world, i, may_leave);
  }
}

static bool has_come(const CaromWorld *world, const Ending *ending)
{
  for (uint32_t i = 0; i < ending->gauge_count; i++)
    if (!interval_has(ending->gauges[i].range, gauge_read(&ending->gauges[i], world)))
      return false;
  return true;
}

static void judge(CaromWorld *world)
{
  const Model *model = world->model;
  CaromName *outcome = &world->state.progress.outcome;

  for (size_t i = 0; i < model->endings.count && !*outcome; i++)
    if (has_come(world, &model->endings.items[i]))
      *outcome = model->endings.items[i].outcome;
}

static void play_tick(CaromWorld *world)
{
  static void (*const stages[])(CaromWorld *) = {script_play, behave,      commit,      move_begin,
                                                 meet_all,    move_finish, expire,      commit,
                                                 judge,       commit_tidy, watch_report};

  world->state.progress.tick++;
  world->move.time = 0;
  world->move.done = false;
  world->hits_this_tick = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(stages) && !world->stopped; i++)
    stages[i](world);
}

static void begin(CaromWorld *world)
{
  State *state = &world->state;
  const Policy *policy = world->policy;

  state->progress.started = true;
  for (uint32_t word = 0; word < policy->state_words; word++)
    array_push(&state->rule_states, 0);
  for (size_t i = 0; i < policy->rules.count; i++)
    array_push(&state->rules,
               (RuleRecord){hash_word(state->progress.seed, policy->rules.items[i].stream)});
  script_cue(world);
  script_populate(world);
}

/* Does some work, if there is any, and says whether the world can go on. */
static bool run(CaromWorld *world, void (*work)(CaromWorld *), GError **error)
{
  if (world->busy) {
    world_refuse(world, "a world cannot be stepped from its own hooks or listeners");
  } else {
    world->busy = true;
    if (work)
      work(world);
    world->busy = false;
    if (!world->stopped)
      return true;
  }
  g_propagate_error(error, g_error_copy(world->error));
  return false;
}

gboolean carom_world_start(CaromWorld *world, GError **error)
{
  return run(world, world->state.progress.started ? NULL : begin, error);
}

gboolean carom_world_step(CaromWorld *world, GError **error)
{
  return carom_world_start(world, error) && !carom_world_is_over(world) &&
         run(world, play_tick, error);
}
