/* Making a world, its settings, and what can be read of it as a whole. */
#include "world/world.h"

#include "world/call.h"
#include "world/events.h"
#include "world/extra.h"
#include "world/find.h"

enum { USUAL_MAX_OBJECTS = 10000000, USUAL_MAX_CONTACTS = 20000000 };

CaromWorld *carom_world_new(CaromScenario *scenario)
{
  CaromWorld *world = g_new(CaromWorld, 1);
  const Model *model = &scenario->model;
  Vec period = model_period(model);

  *world = (CaromWorld){
      .scenario = carom_scenario_ref(scenario),
      .model = model,
      .policy = &scenario->policy,
      .period = period,
      .last_tick = model->info.ticks,
      .max_objects = USUAL_MAX_OBJECTS,
      .max_contacts = USUAL_MAX_CONTACTS,
      .matrix = matrix_new(&scenario->policy),
      .crew = crew_new(0),
      .move.done = true,
      .finder = finder_new(&scenario->policy),
      .nearby = index_new(period),
  };
  state_init(&world->state, model);
  store_reindex(&world->state.store, model->info.type_count);
  for (const char *const *counter = model->info.counters; counter && *counter; counter++)
    state_add(&world->state, names_intern(world->state.names, *counter), 0);
  return world;
}

void carom_world_free(CaromWorld *world)
{
  if (!world)
    return;
  crew_free(world->crew);
  finder_free(world->finder);
  index_free(world->nearby);
  matrix_free(world->matrix);
  audience_clear(&world->audience);
  sorter_clear(&world->sorter);
  array_clear(&world->cues);
  array_clear(&world->move.courses);
  array_clear(&world->move.deflected);
  array_clear(&world->parted);
  array_clear(&world->links.first);
  array_clear(&world->links.next);
  array_clear(&world->agenda);
  array_clear(&world->neighbours);
  array_clear(&world->hit_queue);
  array_clear(&world->dead);
  array_clear(&world->answers);
  state_clear(&world->state);
  g_clear_error(&world->error);
  carom_scenario_unref(world->scenario);
  g_free(world);
}

/* ---- Errors ---------------------------------------------------------------------------------- */

static void describe_rule(GString *message, const CaromRuleInfo *rule)
{
  g_string_append_printf(message, ", rule %u", rule->number);
  if (rule->name)
    g_string_append_printf(message, " \"%s\"", rule->name);
  g_string_append_printf(message, " (plugin %s", rule->use);
  if (rule->place.file && rule->place.line)
    g_string_append_printf(message, ", %s:%u", rule->place.file, rule->place.line);
  g_string_append_c(message, ')');
}

static void describe_object(GString *message, const CaromWorld *world, Slot slot)
{
  CaromName name = extra_of(&world->state, slot)->name;

  g_string_append_printf(message, ", object %" G_GUINT64_FORMAT " (%s", world->state.store.id[slot],
                         world_type(world, slot)->info.name);
  if (name)
    g_string_append_printf(message, " \"%s\"", world_text(world, name));
  g_string_append_c(message, ')');
}

static G_GNUC_PRINTF(5, 0) void stop(CaromWorld *world, CaromError code, const Rule *rule,
                                     CaromId about, const char *format, va_list arguments)
{
  if (world->stopped)
    return;

  g_autoptr(GString) message = g_string_new(NULL);
  Slot slot = store_find(&world->state.store, about);

  g_string_printf(message, "tick %" G_GINT64_FORMAT, world_tick(world));
  if (rule)
    describe_rule(message, &rule->info);
  if (slot != NO_SLOT)
    describe_object(message, world, slot);
  g_string_append(message, ": ");
  g_string_append_vprintf(message, format, arguments);

  g_clear_error(&world->error);
  world->error = g_error_new_literal(CAROM_ERROR, (int)code, message->str);
  world->stopped = true;
}

void world_stop(CaromWorld *world, CaromError code, CaromId about, const char *format, ...)
{
  const Call *call = world->call;
  va_list arguments;

  va_start(arguments, format);
  stop(world, code, call ? call->rule : NULL, about || !call ? about : call->self, format,
       arguments);
  va_end(arguments);
}

void world_stop_over(CaromWorld *world, CaromError code, const Rule *rule, Slot slot,
                     const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  stop(world, code, rule, world->state.store.id[slot], format, arguments);
  va_end(arguments);
}

bool world_refuse(CaromWorld *world, const char *format, ...)
{
  va_list arguments;

  if (world->stopped)
    return false;
  g_clear_error(&world->error);
  va_start(arguments, format);
  world->error = g_error_new_valist(CAROM_ERROR, CAROM_ERROR_ARGUMENT, format, arguments);
  va_end(arguments);
  return false;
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
  crew_free(world->crew);
  world->crew = crew_new(threads);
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

uint32_t carom_world_running_rule(const CaromWorld *world)
{
  return world->call ? world->call->rule->info.number : 0;
}
