#include "terminal/player.h"

#include "shared/crash.h"

/* The most microseconds of stepping between two looks at the keyboard. */
#define BUDGET 40000

/* Dots around the objects of an unbounded world. */
#define OPEN_MARGIN 4

static const char *follow_of(const TerminalPlayer *player)
{
  return player->overview ? NULL : carom_scenario_info(player->scenario)->follow;
}

static bool is_panned(const TerminalPlayer *player)
{
  return player->pan.x != 0 || player->pan.y != 0;
}

static void capture(TerminalPlayer *player)
{
  const char *follow = is_panned(player) ? NULL : follow_of(player);

  carom_recorder_set_view(player->recorder, &player->camera,
                          follow ? carom_world_find(player->world, follow) : 0);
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
  g_clear_pointer(&player->series, series_free);
  player->framing = (Framing){0};
  player->camera = player->fitted = (CaromCamera){0};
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
  player->series = series_new(player->scenario);
  if (watched_start(player->world, &player->error))
    series_add(player->series, player->world);
  capture(player);
}

bool player_is_playing(const TerminalPlayer *player)
{
  return !player->paused && !(carom_world_is_over(player->world) && player->fraction == 1);
}

static void play_tick(TerminalPlayer *player)
{
  if (watched_step(player->world, &player->error))
    series_add(player->series, player->world);
}

void player_advance(TerminalPlayer *player, double seconds)
{
  int64_t deadline = g_get_monotonic_time() + BUDGET;
  bool stale = false;

  player->fraction += seconds * player->speed * carom_scenario_info(player->scenario)->rate;
  while (player->fraction > 1 && !carom_world_is_over(player->world) &&
         g_get_monotonic_time() < deadline) {
    play_tick(player);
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
    play_tick(player);
    capture(player);
  }
}

void player_fit(TerminalPlayer *player)
{
  if (player->zoom == 1 && !is_panned(player))
    player->overview = !player->overview;
  player->zoom = 1;
  player->pan = (CaromVec){0, 0};
  capture(player);
}

static CaromCamera fit_world(const TerminalPlayer *player, double width, double height)
{
  CaromCamera camera = {.width = width, .height = height};
  Area area = framing_area(&player->framing);
  bool bounded = carom_scenario_info(player->scenario)->size.x > 0;

  carom_camera_fit_box(&camera, area.low, area.high, bounded ? 0 : OPEN_MARGIN);
  return camera;
}

/* A pan starts from where the camera had got to. */
static CaromCamera fit_followed(TerminalPlayer *player, double width, double height)
{
  CaromCamera *fitted = &player->fitted;

  if (fitted->width != width || fitted->height != height) {
    *fitted = (CaromCamera){.width = width, .height = height};
    carom_camera_fit_followed(fitted, player->frame);
  }

  CaromCamera zoomed = *fitted;

  zoomed.zoom *= player->zoom;
  if (!is_panned(player))
    carom_camera_follow(&zoomed, player->frame, player->fraction);
  fitted->centre = zoomed.centre;
  return *fitted;
}

void player_aim(TerminalPlayer *player, double width, double height)
{
  CaromCamera *camera = &player->camera;

  *camera =
      follow_of(player) ? fit_followed(player, width, height) : fit_world(player, width, height);
  carom_camera_pan(camera, (CaromVec){-player->pan.x * width, -player->pan.y * height});
  carom_camera_zoom(camera, player->zoom, (CaromVec){width / 2, height / 2});
  if (!carom_frame_covers(player->frame, camera))
    capture(player);
}
