#include "terminal/player.h"

#include "common/crash.h"

/* The most microseconds of stepping between two looks at the keyboard. */
#define BUDGET 40000

/* Dots around the objects of an unbounded world. */
#define OPEN_MARGIN 4

static void capture(TerminalPlayer *player)
{
  carom_frame_unref(player->frame);
  player->frame = carom_recorder_capture(player->recorder);
  framing_add(&player->framing, player->frame);
}

void player_clear(TerminalPlayer *player)
{
  g_clear_pointer(&player->frame, carom_frame_unref);
  g_clear_pointer(&player->recorder, carom_recorder_free);
  g_clear_pointer(&player->world, carom_world_free);
  g_clear_error(&player->error);
  held_keys_clear(&player->held_keys);
  feed_clear(&player->feed);
  player->framing = (Framing){0};
}

void player_start(TerminalPlayer *player)
{
  player_clear(player);
  player->world = setup_new_world(player->setup, player->scenario);
  player->recorder = carom_recorder_new(player->world, player->show);
  player->held_keys = held_keys_new(player->world, player->tap);
  player->fraction = 1;
  feed_listen(&player->feed, player->world);
  framing_listen(&player->framing, player->world);
  watched_start(player->world, &player->error);
  capture(player);
}

bool player_is_playing(const TerminalPlayer *player)
{
  return !player->paused && !(carom_world_is_over(player->world) && player->fraction == 1);
}

void player_advance(TerminalPlayer *player, double seconds)
{
  int64_t deadline = g_get_monotonic_time() + BUDGET;
  bool stale = false;

  player->fraction += seconds * player->speed * carom_scenario_info(player->scenario)->rate;
  while (player->fraction > 1 && !carom_world_is_over(player->world) &&
         g_get_monotonic_time() < deadline) {
    watched_step(player->world, &player->error);
    player->fraction -= 1;
    stale = player->fraction > 2;
    if (!stale)
      capture(player);
  }
  if (stale)
    capture(player);
  player->fraction = MIN(player->fraction, 1);
}

void player_step(TerminalPlayer *player)
{
  player->paused = true;
  player->fraction = 1;
  if (!carom_world_is_over(player->world)) {
    watched_step(player->world, &player->error);
    capture(player);
  }
}

CaromCamera player_camera(const TerminalPlayer *player, double width, double height)
{
  CaromCamera camera = {.width = width, .height = height};
  Area area = framing_area(&player->framing);
  bool bounded = carom_scenario_info(player->scenario)->size.x > 0;

  carom_camera_fit_box(&camera, area.low, area.high, bounded ? 0 : OPEN_MARGIN);
  carom_camera_pan(&camera, (CaromVec){-player->pan.x * width, -player->pan.y * height});
  carom_camera_zoom(&camera, player->zoom, (CaromVec){width / 2, height / 2});
  return camera;
}
