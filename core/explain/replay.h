/* Playing a CaromReplay, a tick at a time. */
#pragma once

#include <carom/carom.h>

typedef struct {
  const CaromReplay *replay;
  CaromWorld *world;
  GError *error; /* why the run was stopped, or NULL */
  bool started, cancelled;
} Playback;

/* Makes and prepares a world, which has not started and so can still be listened to. */
void playback_init(Playback *playback, const CaromReplay *replay);
void playback_clear(Playback *playback);

/* Plays the next tick, which at first is tick 0. False if there is none, or it was not finished. */
bool playback_advance(Playback *playback);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playback, playback_clear)
