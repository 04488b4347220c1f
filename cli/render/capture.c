#include "render/capture.h"

#include "common/signals.h"
#include "shared/crash.h"

Capture capture_new(const Setup *setup, CaromScenario *scenario, uint32_t show, int64_t trail)
{
  Capture capture = {
      .world = setup_new_world(setup, scenario),
      .show = show,
      .progress = progress_begin("ticks", (uint64_t)run_flags_last_tick(&setup->flags, scenario))};

  capture.recorder = carom_recorder_new(capture.world, show);
  if (trail > 0)
    carom_recorder_set_trail(capture.recorder, trail);
  return capture;
}

void capture_set_view(Capture *capture, const CaromCamera *camera, const char *follow)
{
  capture->camera = camera;
  capture->follow = follow;
  g_clear_pointer(&capture->frame, carom_frame_unref);
}

static void capture_frame(Capture *capture)
{
  if (capture->frame && carom_frame_info(capture->frame)->tick == carom_world_tick(capture->world))
    return;
  carom_frame_unref(capture->frame);
  carom_recorder_set_view(capture->recorder, capture->camera,
                          capture->follow ? carom_world_find(capture->world, capture->follow) : 0);
  capture->frame = carom_recorder_capture(capture->recorder);
}

gboolean capture_advance(Capture *capture, int64_t tick, GError **error)
{
  if (!watched_start(capture->world, error))
    return FALSE;

  /* Paths need the tick before. Trails need every tick, since any might turn out to be the last. */
  while (carom_world_tick(capture->world) < tick && !carom_world_is_over(capture->world)) {
    if ((capture->show & CAROM_SHOW_TRAILS) || carom_world_tick(capture->world) == tick - 1)
      capture_frame(capture);
    if (signals_interrupted() || !watched_step(capture->world, error))
      return FALSE;
    progress_update(&capture->progress, (uint64_t)carom_world_tick(capture->world));
  }
  capture_frame(capture);
  return !signals_interrupted();
}

void capture_clear(Capture *capture)
{
  progress_clear(&capture->progress);
  g_clear_pointer(&capture->frame, carom_frame_unref);
  g_clear_pointer(&capture->recorder, carom_recorder_free);
  g_clear_pointer(&capture->world, carom_world_free);
}
