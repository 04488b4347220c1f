#include "common/progress.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FIRST_DRAW_US = 500000, REDRAW_US = 100000, BAR_WIDTH = 24, USUAL_COLUMNS = 80 };

ProgressBar progress_begin(const char *unit, uint64_t total)
{
  int64_t now = g_get_monotonic_time();
  return (ProgressBar){
      .unit = unit,
      .total = total,
      .began = now,
      .next_draw = now + FIRST_DRAW_US,
      .enabled = total > 0 && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
  };
}

static unsigned terminal_columns(void)
{
  struct winsize size;
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

static void append_time_left(GString *line, double seconds)
{
  if (seconds < 100)
    g_string_append_printf(line, ", %.0f s left", seconds);
  else if (seconds < 100 * 60)
    g_string_append_printf(line, ", %.0f min left", seconds / 60);
  else if (seconds < 1000 * 3600)
    g_string_append_printf(line, ", %.0f h left", seconds / 3600);
}

static void draw(const ProgressBar *progress, uint64_t done, double seconds)
{
  double fraction = MIN((double)done / (double)progress->total, 1);
  g_autoptr(GString) line = g_string_new("[");

  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append_c(line, i < (int)(fraction * BAR_WIDTH) ? '#' : '-');
  g_string_append_printf(line, "] %3d%%  %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " %s",
                         (int)(fraction * 100), done, progress->total, progress->unit);
  if (done)
    append_time_left(line, seconds * (1 - fraction) / fraction);

  g_string_truncate(line, terminal_columns() - 1);
  fprintf(stderr, "\r%s\033[K", line->str);
}

void progress_update(ProgressBar *progress, uint64_t done)
{
  if (!progress->enabled)
    return;
  int64_t now = g_get_monotonic_time();
  if (now < progress->next_draw)
    return;

  draw(progress, done, (double)(now - progress->began) / G_USEC_PER_SEC);
  progress->next_draw = now + REDRAW_US;
  progress->shown = TRUE;
}

void progress_clear(ProgressBar *progress)
{
  if (progress->shown)
    fputs("\r\033[K", stderr);
  progress->shown = FALSE;
}
