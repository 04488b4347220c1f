/* carom watch: a run, animated in the terminal. */
#include "commands.h"
#include "common/options.h"
#include "common/report.h"
#include "common/signals.h"
#include "render/flags.h"
#include "terminal/controls.h"
#include "terminal/layout.h"
#include "terminal/tty.h"

#include <carom/measure.h>
#include <inttypes.h>
#include <stdio.h>

/* In microseconds: between frames, between looks while nothing moves, and the most that one frame
 * makes up for. */
enum { FRAME_TIME = 1000000 / 30, IDLE_TIME = 100000, LONGEST_LAPSE = 250000 };

enum { USUAL_TAP_MILLISECONDS = 120 };

typedef struct {
  char *speed, *tap;
  GStrv show, hide;
  gboolean trails, paused, ascii, exit;
} WatchFlags;

static void flags_clear(WatchFlags *flags)
{
  g_free(flags->speed);
  g_free(flags->tap);
  g_strfreev(flags->show);
  g_strfreev(flags->hide);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WatchFlags, flags_clear)

static gboolean read_flags(const WatchFlags *flags, TerminalPlayer *player)
{
  uint64_t tap = USUAL_TAP_MILLISECONDS;

  player->paused = flags->paused;
  player->show = CAROM_SHOW_DEFAULT | (flags->trails ? CAROM_SHOW_TRAILS : 0);
  if (!flags_number("--speed", flags->speed, LEAST_SPEED, MOST_SPEED, &player->speed) ||
      !options_whole("--tap", flags->tap, 1, 60000, &tap) ||
      !flags_show(flags->show, flags->hide, &player->show))
    return FALSE;
  player->tap = (int64_t)tap * 1000;
  return TRUE;
}

static gboolean draw(TerminalPlayer *player, Screen *screen)
{
  g_string_truncate(screen->update, 0);
  layout_draw(player, screen);
  return tty_write(screen->update);
}

/* Returns whether there were any. */
static bool take_keys(TerminalPlayer *player, Keyboard *keyboard, int64_t now)
{
  bool any = false;

  for (Key key; keys_next(keyboard, now, &key); any = true)
    controls_strike(player, &key, now);
  held_keys_expire(&player->held_keys, now);
  tty_note_key_ups(keyboard->has_key_ups);
  return any;
}

static bool take_disturbance(TerminalPlayer *player, Screen *screen)
{
  int columns, rows;

  if (!tty_was_disturbed())
    return false;
  tty_size(&columns, &rows);
  screen_reset(screen, columns, rows);
  held_keys_expire(&player->held_keys, INT64_MAX); /* a key may have come up unheard */
  return true;
}

/* Returns FALSE if the terminal has gone. */
static gboolean play(TerminalPlayer *player, Screen *screen, bool exit_at_end)
{
  g_autoptr(GString) typed = g_string_new(NULL);
  Keyboard keyboard = {.bytes = typed};
  int64_t drawn_at = g_get_monotonic_time();
  bool stale = true;

  while (!player->quit && !signals_interrupted()) {
    int64_t now = g_get_monotonic_time();
    bool playing = player_is_playing(player);

    stale |= take_disturbance(player, screen);
    if (playing ? now - drawn_at >= FRAME_TIME : stale) {
      if (playing)
        player_advance(player, (double)MIN(now - drawn_at, LONGEST_LAPSE) / G_USEC_PER_SEC);
      if (!draw(player, screen))
        return FALSE;
      drawn_at = now;
      stale = false;
    }
    if (exit_at_end && carom_world_is_over(player->world))
      break;

    if (!tty_read(typed, playing ? drawn_at + FRAME_TIME - g_get_monotonic_time() : IDLE_TIME))
      return FALSE;
    stale |= take_keys(player, &keyboard, g_get_monotonic_time());
    if (!playing)
      drawn_at = g_get_monotonic_time();
  }
  return TRUE;
}

/* The picture goes with the alternate screen, so this is what is left of the game. */
static void print_result(const TerminalPlayer *player)
{
  const CaromFrameInfo *info = carom_frame_info(player->frame);
  g_autoptr(GString) line = g_string_new(carom_scenario_info(player->scenario)->name);
  char number[CAROM_NUMBER_SIZE];

  g_string_append_printf(line, ": tick %" PRId64, info->tick);
  if (info->outcome)
    g_string_append_printf(line, ", %s", info->outcome);
  for (size_t i = 0; i < info->counter_count; i++)
    g_string_append_printf(line, ", %s %s", info->counters[i].name,
                           carom_format_number(number, info->counters[i].value));

  g_autofree char *printable = carom_printable(line->str);

  puts(printable);
}

static Status watch(TerminalPlayer *player, const WatchFlags *flags)
{
  Screen screen = screen_new(flags->ascii);

  signals_catch_interrupts();
  tty_enter(player->held_keys.count > 0);

  gboolean present = play(player, &screen, flags->exit);

  tty_close();
  screen_clear(&screen);
  if (present)
    print_result(player);
  if (player->error)
    return report_error(STATUS_STOPPED, player->error);
  if (signals_interrupted())
    return STATUS_INTERRUPTED;
  if (!present)
    report("the terminal has gone");
  return present ? STATUS_DONE : STATUS_STOPPED;
}

static Status watch_main(int argc, char **argv)
{
  g_auto(WatchFlags) flags = {0};
  const GOptionEntry entries[] = {
      {"speed", 0, 0, G_OPTION_ARG_FILENAME, &flags.speed, "Play X times as fast", "X"},
      {"paused", 0, 0, G_OPTION_ARG_NONE, &flags.paused, "Begin paused, at tick 0", NULL},
      {"exit", 0, 0, G_OPTION_ARG_NONE, &flags.exit, "Quit when the run is over", NULL},
      {"trails", 0, 0, G_OPTION_ARG_NONE, &flags.trails, "Draw where objects have been", NULL},
      {"show", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.show,
       "Also draw these: any of paths, contacts, ranges and trails, with commas", "LIST"},
      {"hide", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.hide,
       "Leave out these: any of health, marks and score", "LIST"},
      {"ascii", 0, 0, G_OPTION_ARG_NONE, &flags.ascii, "Draw in ASCII, not in braille dots", NULL},
      {"tap", 0, 0, G_OPTION_ARG_FILENAME, &flags.tap,
       "Hold a key that is typed once for MS milliseconds (default: 120)", "MS"},
      {0},
  };
  g_auto(Setup) setup = {0};
  g_auto(GStrv) files =
      options_parse(&command_watch, argc, argv, &(Options){entries, &setup, RUN_FLAGS_ALL, 1, 1});
  g_auto(TerminalPlayer) player = {.setup = &setup, .speed = 1, .zoom = 1};
  g_autoptr(CaromScenario) scenario =
      files && read_flags(&flags, &player) ? setup_open(&setup, files[0]) : NULL;
  g_autoptr(GError) error = NULL;

  if (!scenario)
    return STATUS_REFUSED;
  if (!tty_open(&error))
    return report_error(STATUS_REFUSED, error);
  player.scenario = scenario;
  player.chart = carom_scenario_measure(scenario, 0) != NULL;
  player_start(&player);
  return player.error ? report_error(STATUS_STOPPED, player.error) : watch(&player, &flags);
}

const Subcommand command_watch = {
    .name = "watch",
    .operands = "FILE",
    .summary = "Animate a scenario in the terminal, and play it",
    .description =
        "Draws the run in braille dots and colour, with its counters and latest events. NO_COLOR "
        "turns colour off, and a locale that is not UTF-8 gets ASCII."
        "\n\n"
        "Keys that the scenario listens to go to it. Of the rest: q or Escape quits; space, p or "
        "Tab pauses; '.' steps; + and - change the speed; r or Backspace restarts; ] and [ zoom; "
        "the arrows pan; f or / fits; m charts the measures. The last line shows those that are "
        "free.",
    .examples = "carom watch spacewar.yaml\n"
                "carom watch spacewar.yaml --trails --speed 0.5",
    .main = watch_main,
};
