#include "scenario/measures.h"

#include "sim/compute.h"

const CaromMeasureInfo *carom_scenario_measure(const CaromScenario *scenario, size_t index)
{
  const Measures *measures = scenario->measures;

  return measures && index < measures->count ? &measures->listed[index].info : NULL;
}

static bool has_listed(const CaromWorld *world)
{
  return carom_scenario_measure(world->scenario, 0) != NULL;
}

static size_t count_measures(const CaromWorld *world)
{
  return has_listed(world) ? world->scenario->measures->count
                           : world->model->info.type_count + world->state.counters.count;
}

static const char *type_title(const CaromWorld *world, size_t index)
{
  const char *name = world->model->types.items[index + 1].info.name;

  return g_str_equal(name, TIME_NAME) ? "count(" TIME_NAME ")" : name;
}

static const char *counter_title(const CaromWorld *world, size_t index)
{
  const char *name = carom_world_counter_name(world, index);
  CaromType namesake = carom_scenario_find_type(world->scenario, name);

  if (namesake && world->scenario->measures)
    return world->scenario->measures->counter_titles[namesake];
  return g_str_equal(name, TIME_NAME) ? "counter." TIME_NAME : name;
}

const char *carom_world_measure_name(const CaromWorld *world, size_t index)
{
  size_t types = world->model->info.type_count;

  if (index >= count_measures(world))
    return NULL;
  if (has_listed(world))
    return carom_scenario_measure(world->scenario, index)->name;
  return index < types ? type_title(world, index) : counter_title(world, index - types);
}

static double work_out(CaromWorld *world, const Measure *measure)
{
  Formula bound = measure->formula;
  g_autofree Term *terms = g_memdup2(bound.terms, bound.term_count * sizeof *terms);

  for (uint32_t i = 0; i < bound.term_count; i++)
    if (measure->late_names[i])
      terms[i].name = names_find(world->state.names, measure->late_names[i]);
  bound.terms = terms;
  return compute_unchecked(world, &bound);
}

static double take_measure(CaromWorld *world, size_t index)
{
  const State *state = &world->state;
  size_t types = world->model->info.type_count;

  if (has_listed(world))
    return work_out(world, &world->scenario->measures->listed[index]);
  if (index < types)
    return (double)state->store.members.items[index + 1].living;
  return state_binding(state, state->counters.items[index - types]).counter;
}

double carom_world_measure_value(CaromWorld *world, const char *name)
{
  for (size_t i = 0, count = name ? count_measures(world) : 0; i < count; i++)
    if (g_str_equal(carom_world_measure_name(world, i), name))
      return take_measure(world, i);
  return NAN;
}

size_t carom_world_read_measures(CaromWorld *world, double *values, size_t room)
{
  size_t count = count_measures(world);

  for (size_t i = 0; i < MIN(count, room); i++)
    values[i] = take_measure(world, i);
  return count;
}
