#include "terminal/layout.h"

#include "shared/chart/pen.h"
#include "terminal/controls.h"
#include "terminal/dots.h"
#include "terminal/sparks.h"

#include <inttypes.h>

#define STATE_COLOR 0xffffe066
#define ERROR_COLOR 0xffff7d88

/* A smaller screen gives up its feed and its chart, and then its line of keys. */
enum { ROWS_FOR_FEED = 12, ROWS_A_FEED_LINE = 6, ROWS_FOR_HELP = 5 };

static const char *state_of(const TerminalPlayer *player)
{
  if (player->error)
    return "stopped";
  if (carom_world_is_over(player->world))
    return carom_world_outcome(player->world) ? carom_world_outcome(player->world) : "the end";
  return player->paused ? "paused" : "";
}

static void write_counters(const CaromFrameInfo *info, Screen *screen)
{
  char number[CAROM_NUMBER_SIZE];

  for (size_t i = 0; i < info->counter_count && screen->column < screen->columns; i++) {
    const CaromCounter *counter = &info->counters[i];

    g_ascii_formatd(number, sizeof number, "%.10g", counter->value);

    /* A number that was cut short would read as another. */
    if (screen->column + screen_width(screen, counter->name) + screen_width(screen, number) + 3 >
        screen->columns)
      return;
    screen_write(screen, FAINT_INK, "  ");
    screen_write(screen, FAINT_INK, counter->name);
    screen_write(screen, INK, " ");
    screen_write(screen, INK, number);
  }
}

static void draw_status(const TerminalPlayer *player, Screen *screen)
{
  const CaromFrameInfo *info = carom_frame_info(player->frame);
  char speed[CAROM_NUMBER_SIZE];
  g_autofree char *clock = g_strdup_printf(
      "  tick %" PRId64 "%s%s ", info->tick, player->speed == 1 ? "" : "  x",
      player->speed == 1 ? "" : g_ascii_formatd(speed, sizeof speed, "%.4g", player->speed));
  int columns = screen->columns;
  int right =
      MAX(columns - screen_width(screen, state_of(player)) - screen_width(screen, clock), 0);

  /* The name may take a third of the row, and the counters what the clock leaves. */
  screen->columns = MIN(columns / 3, MAX(right - 1, 0));
  screen_write(screen, INK, " ");
  screen_write(screen, INK, carom_scenario_info(player->scenario)->name);
  screen->columns = MAX(right - 1, 0);
  if (player->show & CAROM_SHOW_SCORE)
    write_counters(info, screen);
  screen->columns = columns;

  screen_move(screen, right);
  screen_write(screen, STATE_COLOR, state_of(player));
  screen_write(screen, FAINT_INK, clock);
  screen_end_row(screen);
}

static void write_line(const FeedLine *line, Screen *screen)
{
  char text[48];

  g_snprintf(text, sizeof text, "%6" PRId64 "  ", line->tick);
  screen_write(screen, FAINT_INK, text);
  screen_write(screen, line->color, line->text);
  g_snprintf(text, sizeof text, ", %" PRIu64 " times", line->repeats);
  if (line->repeats > 1)
    screen_write(screen, FAINT_INK, text);
}

static void draw_feed(const TerminalPlayer *player, Screen *screen, int rows)
{
  for (int i = FEED_LINES - rows; i < FEED_LINES; i++) {
    if (player->error && i == FEED_LINES - 1)
      screen_write(screen, ERROR_COLOR, player->error->message);
    else if (player->feed.lines[i].text)
      write_line(&player->feed.lines[i], screen);
    screen_end_row(screen);
  }
}

static Series *choose_lines(TerminalPlayer *player, const Screen *screen)
{
  int rows = player->chart && screen->rows >= ROWS_FOR_FEED ? screen->rows / ROWS_A_FEED_LINE : 0;

  if (rows > 0)
    series_read(player->series, player->world);
  return series_excerpt(player->series, (unsigned)MIN(rows, PEN_COLORS));
}

void layout_draw(TerminalPlayer *player, Screen *screen)
{
  int feed = screen->rows < ROWS_FOR_FEED ? 0 : screen->rows / ROWS_A_FEED_LINE - 1;
  int help = screen->rows >= ROWS_FOR_HELP;
  g_autoptr(Series) charted = choose_lines(player, screen);
  int chart = (int)charted->lines->len;

  feed = MIN(feed, FEED_LINES);

  player_aim(player, screen->columns * DOTS_ACROSS,
             (screen->rows - 1 - chart - feed - help) * DOTS_DOWN);

  draw_status(player, screen);
  if (player->camera.height > 0)
    dots_draw(screen, player->frame, player->fraction, &player->camera, player->show);
  sparks_draw(screen, charted);
  draw_feed(player, screen, feed);
  if (help) {
    controls_write_help(player, screen);
    screen_end_row(screen);
  }
}
