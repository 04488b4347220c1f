/* A run that keeps time with the clock, and what a person can do to it. */
#pragma once

#include "common/setup.h"
#include "render/framing.h"
#include "shared/chart/series.h"
#include "terminal/feed.h"
#include "terminal/held-keys.h"

#define LEAST_SPEED (1.0 / 64)
#define MOST_SPEED 1024.0

typedef struct {
  const Setup *setup;
  CaromScenario *scenario;
  uint32_t show;
  int64_t tap; /* as for held_keys_new() */
  double speed;
  bool paused, quit, chart;
  double zoom;   /* over that which fits */
  CaromVec pan;  /* from the middle, in shares of what fits */
  bool overview; /* of the whole world, though the scenario has an object to follow */

  /* These start again with the run. */
  CaromWorld *world;
  CaromRecorder *recorder;
  CaromFrame *frame;
  double fraction; /* of the frame's tick */
  GError *error;   /* why the run was stopped */
  HeldKeys held_keys;
  EventFeed feed;
  Series *series;
  Framing framing;
  CaromCamera camera; /* of the last picture */
  CaromCamera fitted; /* while it follows: what fits, before any zoom or pan */
} TerminalPlayer;

/* Starts the run, or starts it again. */
void player_start(TerminalPlayer *player);
void player_clear(TerminalPlayer *player);

/* Whether time is passing. */
bool player_is_playing(const TerminalPlayer *player);

/* Lets so many seconds pass. A run that cannot keep up falls behind, so that keys still work. */
void player_advance(TerminalPlayer *player, double seconds);

/* Pauses at the end of the next tick. */
void player_step(TerminalPlayer *player);

/* Aims the camera for a picture of a size, and makes sure that the frame holds what it shows. */
void player_aim(TerminalPlayer *player, double width, double height);

/* Undoes any zoom or pan; if there is none, goes between the followed object and the whole world.
 */
void player_fit(TerminalPlayer *player);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TerminalPlayer, player_clear)
