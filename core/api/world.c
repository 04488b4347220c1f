/* Making a world, its settings, and what can be read of it as a whole. */
#include "api/events.h"
#include "host/host.h"
#include "state/hash.h"
#include "state/validate.h"
#include "tick/movers.h"
#include "tick/tick.h"

enum { USUAL_MAX_OBJECTS = 10000000, USUAL_MAX_CONTACTS = 20000000 };

static void open_plugins(CaromWorld *world)
{
  const RuleSet *rule_set = world->rule_set;
  Call call;

  for (size_t i = 0; i < rule_set->openers.count; i++)
    call_open(&call, world, &rule_set->rules.items[rule_set->openers.items[i]]);
}

CaromWorld *carom_world_new(CaromScenario *scenario)
{
  CaromWorld *world = g_new(CaromWorld, 1);
  const Model *model = &scenario->model;

  *world = (CaromWorld){
      .scenario = carom_scenario_ref(scenario),
      .model = model,
      .rule_set = &scenario->rule_set,
      .host = &host_table,
      .instances = g_new0(void *, scenario->rule_set.openers.count + 1),
      .last_tick = model->info.ticks,
      .max_objects = USUAL_MAX_OBJECTS,
      .max_contacts = USUAL_MAX_CONTACTS,
      .matrix = matrix_new(&scenario->rule_set, &world->work.done[CAROM_WORK_RULES_TRIED]),
      .pool = thread_pool_new(0),
      .move = {&world->state, model_period(model), .done = true},
  };
  state_init(&world->state, model);
  memory_set_limit(world, 0);
  nearby_init(&world->nearby, &world->move, &world->work);
  world->finder = finder_new(world->rule_set, &world->nearby, &world->surroundings);
  store_reindex(&world->state.store, model->info.type_count);
  for (const char *const *counter = model->info.counters; counter && *counter; counter++)
    state_add(&world->state, names_intern(world->state.names, *counter), 0);
  open_plugins(world);
  return world;
}

void carom_world_free(CaromWorld *world)
{
  if (!world)
    return;
  call_close_all(world);
  thread_pool_free(world->pool);
  movers_clear(&world->movers);
  finder_free(world->finder);
  surroundings_clear(&world->surroundings);
  nearby_clear(&world->nearby);
  g_free(world->formulas);
  g_free(world->memory.stand_in);
  matrix_free(world->matrix);
  g_clear_pointer(&world->named_selectors, g_hash_table_unref);
  event_bus_clear(&world->bus);
  sorter_clear(&world->sorter);
  array_clear(&world->script_queue);
  array_clear(&world->surfaces);
  array_clear(&world->move.chunks);
  array_clear(&world->move.paths);
  array_clear(&world->move.bends);
  array_clear(&world->move.swings);
  array_clear(&world->move.arms);
  array_clear(&world->move.deflected);
  array_clear(&world->parted);
  array_clear(&world->links.first);
  array_clear(&world->links.next);
  array_clear(&world->impacts);
  array_clear(&world->hit_queue);
  array_clear(&world->dead);
  array_clear(&world->met);
  array_clear(&world->answers);
  state_clear(&world->state);
  g_clear_error(&world->error);
  carom_scenario_unref(world->scenario);
  g_free(world);
}

/* ---- Running --------------------------------------------------------------------------------- */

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
  return run(world, world->state.progress.started ? NULL : tick_zero, error);
}

gboolean carom_world_step(CaromWorld *world, GError **error)
{
  if (!world->busy)
    event_bus_take_back(&world->bus);
  return carom_world_start(world, error) && !carom_world_is_over(world) &&
         run(world, tick_play, error);
}

const GError *carom_world_error(const CaromWorld *world)
{
  return world->error;
}

/* ---- Settings -------------------------------------------------------------------------------- */

void carom_world_set_seed(CaromWorld *world, uint64_t seed)
{
  if (!world->state.progress.started)
    world->state.progress.seed = seed;
}

void carom_world_set_ticks(CaromWorld *world, int64_t ticks)
{
  world->last_tick = ticks;
}

void carom_world_set_threads(CaromWorld *world, unsigned threads)
{
  thread_pool_free(world->pool);
  world->pool = thread_pool_new(threads);
}

void carom_world_set_portable(CaromWorld *world, gboolean portable)
{
  world->portable = portable;
}

void carom_world_set_max_objects(CaromWorld *world, uint64_t most)
{
  world->max_objects = MIN(most, CAROM_HIGHEST_LIMIT);
}

void carom_world_set_max_contacts(CaromWorld *world, uint64_t most)
{
  world->max_contacts = MIN(most, CAROM_HIGHEST_LIMIT);
}

void carom_world_set_max_memory(CaromWorld *world, uint64_t bytes)
{
  memory_set_limit(world, bytes);
}

/* ---- Reading --------------------------------------------------------------------------------- */

CaromScenario *carom_world_scenario(const CaromWorld *world)
{
  return world->scenario;
}

int64_t carom_world_tick(const CaromWorld *world)
{
  return world_tick(world);
}

gboolean carom_world_is_over(const CaromWorld *world)
{
  return world->stopped || world->state.progress.outcome || world_tick(world) >= world->last_tick;
}

const char *carom_world_outcome(const CaromWorld *world)
{
  return world_text(world, world->state.progress.outcome);
}

gboolean carom_world_is_held(const CaromWorld *world, const char *key)
{
  return state_binding(&world->state, names_find(world->state.names, key)).held;
}

CaromVec carom_world_axis(const CaromWorld *world, const char *axis)
{
  return state_binding(&world->state, names_find(world->state.names, axis)).axis;
}

double carom_world_counter(const CaromWorld *world, const char *counter)
{
  return state_binding(&world->state, names_find(world->state.names, counter)).counter;
}

const char *carom_world_counter_name(const CaromWorld *world, size_t index)
{
  const State *state = &world->state;

  return index < state->counters.count ? world_text(world, state->counters.items[index]) : NULL;
}

uint64_t carom_world_rule_firings(const CaromWorld *world, uint32_t rule)
{
  const State *state = &world->state;

  return rule >= 1 && rule <= state->rules.count ? state->rules.items[rule - 1].firings : 0;
}

uint64_t carom_world_rule_acts(const CaromWorld *world, uint32_t rule)
{
  const State *state = &world->state;

  return rule >= 1 && rule <= state->rules.count ? state->rules.items[rule - 1].acts : 0;
}

uint32_t carom_world_running_rule(const CaromWorld *world)
{
  return world_running_rule(world->opener ? world->opener : world);
}

/* ---- Checking -------------------------------------------------------------------------------- */

uint64_t carom_world_hash(const CaromWorld *world)
{
  return state_hash(&world->state, world->matrix);
}

uint64_t carom_world_memory(const CaromWorld *world)
{
  return memory_used(world);
}

uint64_t carom_world_work(const CaromWorld *world, CaromWork kind)
{
  return (unsigned)kind < WORK_KINDS ? world->work.done[kind] : 0;
}

gboolean carom_world_validate(const CaromWorld *world, GError **error)
{
  g_autofree char *fault =
      world->busy || world->stopped ? NULL : state_fault(&world->state, world->matrix);

  if (fault)
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_INTERNAL, "tick %" G_GINT64_FORMAT ": %s",
                world_tick(world), fault);
  return !fault;
}
