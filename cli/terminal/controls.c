#include "terminal/controls.h"

#include "terminal/tty.h"

#include <signal.h>

#define ZOOM_STEP 1.5
#define MOST_ZOOM 1e6
#define PAN_STEP 0.125

typedef enum {
  QUIT,
  PAUSE,
  STEP,
  FASTER,
  SLOWER,
  RESTART,
  ZOOM_IN,
  ZOOM_OUT,
  FIT,
  CHART,
  PAN_LEFT,
  PAN_RIGHT,
  PAN_UP,
  PAN_DOWN,
  INTERRUPT, /* these two arrive as keys only from a terminal that reports key-ups */
  SUSPEND,
  CONTROLS
} Control;

static const struct {
  const char *keys[4]; /* the handiest first */
  const char *help;
} controls[CONTROLS] = {
    [QUIT] = {{"q", "escape"}, "quit"},
    [PAUSE] = {{"space", "p", "tab"}, "pause"},
    [STEP] = {{".", "n"}, "step"},
    [FASTER] = {{"+", "="}, "faster"},
    [SLOWER] = {{"-", "_"}, "slower"},
    [RESTART] = {{"r", "backspace"}, "restart"},
    [ZOOM_IN] = {{"]"}, "in"},
    [ZOOM_OUT] = {{"["}, "out"},
    [FIT] = {{"f", "/"}, "fit"},
    [CHART] = {{"m", "\\"}, "chart"},
    [PAN_LEFT] = {{"left"}},
    [PAN_RIGHT] = {{"right"}},
    [PAN_UP] = {{"up"}},
    [PAN_DOWN] = {{"down"}},
    [INTERRUPT] = {{"ctrl-c"}},
    [SUSPEND] = {{"ctrl-z"}},
};

static void adjust_view(TerminalPlayer *player, Control control)
{
  double step = PAN_STEP / player->zoom;

  player->pan.x += control == PAN_LEFT ? -step : control == PAN_RIGHT ? step : 0;
  player->pan.y += control == PAN_UP ? -step : control == PAN_DOWN ? step : 0;
  if (control == ZOOM_IN)
    player->zoom = MIN(player->zoom * ZOOM_STEP, MOST_ZOOM);
  if (control == ZOOM_OUT)
    player->zoom = MAX(player->zoom / ZOOM_STEP, 1 / MOST_ZOOM);
  if (control == FIT)
    player_fit(player);
}

static void act(TerminalPlayer *player, Control control)
{
  switch (control) {
  case QUIT:
    player->quit = true;
    break;
  case PAUSE:
    player->paused = !player->paused;
    player->fraction = 1;
    break;
  case STEP:
    player_step(player);
    break;
  case FASTER:
    player->speed = MIN(player->speed * 2, MOST_SPEED);
    break;
  case SLOWER:
    player->speed = MAX(player->speed / 2, LEAST_SPEED);
    break;
  case RESTART:
    player_start(player);
    break;
  case CHART:
    player->chart = !player->chart;
    break;
  case INTERRUPT:
    raise(SIGINT);
    break;
  case SUSPEND:
    tty_suspend();
    break;
  default:
    adjust_view(player, control);
    break;
  }
}

void controls_strike(TerminalPlayer *player, const Key *key, int64_t now)
{
  if (held_keys_has(&player->held_keys, key->name)) {
    held_keys_update(&player->held_keys, key, now);
    return;
  }
  for (Control control = 0; control < CONTROLS && key->action != KEY_ACTION_UP; control++)
    if (g_strv_contains(controls[control].keys, key->name))
      act(player, control);
}

static void write_hint(Screen *screen, const char *keys, const char *help)
{
  if (screen->column + screen_width(screen, keys) + screen_width(screen, help) + 2 >
      screen->columns)
    return;
  screen_write(screen, INK, " ");
  screen_write(screen, INK, keys);
  screen_write(screen, INK, " ");
  screen_write(screen, FAINT_INK, help);
  screen_write(screen, INK, " ");
}

static void write_control(const TerminalPlayer *player, Screen *screen, Control control)
{
  for (const char *const *key = controls[control].keys; *key; key++)
    if (!held_keys_has(&player->held_keys, *key)) {
      write_hint(screen, *key, controls[control].help);
      return;
    }
}

void controls_write_help(const TerminalPlayer *player, Screen *screen)
{
  g_autofree char *keys = g_strjoinv(" ", (char **)carom_scenario_info(player->scenario)->keys);

  write_control(player, screen, QUIT);
  if (*keys)
    write_hint(screen, keys, "play");
  for (Control control = QUIT + 1; controls[control].help; control++)
    write_control(player, screen, control);
}
