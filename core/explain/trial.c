/* Playing one run for how it ends. */
#include "explain/replay.h"

typedef struct {
  CaromTrial head;
  char *outcome;
  GError *error;
  char **counters;
  double *values;
  uint64_t *survivors;
} Trial;

static void copy_counters(Trial *trial, const CaromWorld *world)
{
  size_t count = 0;

  while (carom_world_counter_name(world, count))
    count++;
  trial->counters = g_new0(char *, count + 1);
  trial->values = g_new(double, count);
  for (size_t i = 0; i < count; i++) {
    trial->counters[i] = g_strdup(carom_world_counter_name(world, i));
    trial->values[i] = carom_world_counter(world, trial->counters[i]);
  }
}

static void count_survivors(Trial *trial, const CaromWorld *world)
{
  const CaromScenario *scenario = carom_world_scenario(world);
  uint32_t count = carom_scenario_info(scenario)->type_count;

  trial->survivors = g_new(uint64_t, count);
  for (uint32_t i = 0; i < count; i++)
    trial->survivors[i] = carom_world_count(world, carom_scenario_type(scenario, i + 1)->name);
}

CaromTrial *carom_trial_run(const CaromReplay *replay)
{
  g_auto(Playback) playback;

  playback_init(&playback, replay);
  while (playback_advance(&playback))
    continue;
  if (playback.cancelled)
    return NULL;

  Trial *trial = g_new0(Trial, 1);
  trial->outcome = g_strdup(carom_world_outcome(playback.world));
  trial->error = g_steal_pointer(&playback.error);
  copy_counters(trial, playback.world);
  count_survivors(trial, playback.world);
  trial->head = (CaromTrial){
      .tick = carom_world_tick(playback.world),
      .outcome = trial->outcome,
      .error = trial->error,
      .counters = (const char *const *)trial->counters,
      .values = trial->values,
      .survivors = trial->survivors,
  };
  return &trial->head;
}

void carom_trial_free(CaromTrial *trial)
{
  Trial *self = (Trial *)trial;

  if (!self)
    return;
  g_free(self->outcome);
  g_clear_error(&self->error);
  g_strfreev(self->counters);
  g_free(self->values);
  g_free(self->survivors);
  g_free(self);
}
