#include "explain/replay.h"

void playback_init(Playback *playback, const CaromReplay *replay)
{
  *playback = (Playback){.replay = replay, .world = carom_world_new(replay->scenario)};
  if (replay->prepare)
    replay->prepare(playback->world, replay->data);
  playback->first_tick = carom_world_tick(playback->world);
}

void playback_clear(Playback *playback)
{
  g_clear_pointer(&playback->world, carom_world_free);
  g_clear_error(&playback->error);
}

static bool play_tick(Playback *playback)
{
  const CaromReplay *replay = playback->replay;

  if (!playback->started) {
    playback->started = true;
    return carom_world_start(playback->world, &playback->error);
  }
  if (playback->cancelled || carom_world_is_over(playback->world))
    return false;
  if (replay->before_tick && !replay->before_tick(playback->world, replay->data)) {
    playback->cancelled = true;
    return false;
  }
  return carom_world_step(playback->world, &playback->error);
}

bool playback_advance(Playback *playback)
{
  const CaromReplay *replay = playback->replay;
  bool played = play_tick(playback);

  if (played && replay->after_tick)
    replay->after_tick(playback->world, replay->data);
  return played;
}
