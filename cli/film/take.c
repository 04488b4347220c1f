#include "film/take.h"

#include "common/crash.h"
#include "common/signals.h"

Take take_new(const Setup *setup, CaromScenario *scenario, uint32_t show, int64_t trail)
{
  Take take = {.world = setup_new_world(setup, scenario),
               .show = show,
               .progress = progress_begin("ticks", (uint64_t)setup_last_tick(setup, scenario))};

  take.recorder = carom_recorder_new(take.world, show);
  if (trail > 0)
    carom_recorder_set_trail(take.recorder, trail);
  return take;
}

static void capture(Take *take)
{
  if (take->frame && carom_frame_info(take->frame)->tick == carom_world_tick(take->world))
    return;
  carom_frame_unref(take->frame);
  take->frame = carom_recorder_capture(take->recorder);
}

gboolean take_advance(Take *take, int64_t tick, GError **error)
{
  if (!watched_start(take->world, error))
    return FALSE;

  /* Paths need the tick before. Trails need every tick, since any might turn out to be the last. */
  while (carom_world_tick(take->world) < tick && !carom_world_is_over(take->world)) {
    if ((take->show & CAROM_SHOW_TRAILS) || carom_world_tick(take->world) == tick - 1)
      capture(take);
    if (signals_interrupted() || !watched_step(take->world, error))
      return FALSE;
    progress_update(&take->progress, (uint64_t)carom_world_tick(take->world));
  }
  capture(take);
  return !signals_interrupted();
}

void take_clear(Take *take)
{
  progress_clear(&take->progress);
  g_clear_pointer(&take->frame, carom_frame_unref);
  g_clear_pointer(&take->recorder, carom_recorder_free);
  g_clear_pointer(&take->world, carom_world_free);
}
