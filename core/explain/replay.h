/* Playing a CaromReplay, a tick at a time. */
#pragma once

#include <carom/carom.h>

typedef struct {
  const CaromReplay *replay;
  CaromWorld *world;
  GError *error;      /* why the run was stopped, or NULL */
  int64_t first_tick; /* above 0, it was resumed from a save after this tick */
  bool started, cancelled;
} Playback;

/* Makes and prepares a world, which has not started and so can still be listened to. */
void playback_init(Playback *playback, const CaromReplay *replay);
void playback_clear(Playback *playback);

/* Plays the next tick, or at first stands at `first_tick`. False if there is none, or it was not
 * finished. */
bool playback_advance(Playback *playback);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playback, playback_clear)
