#include "widgets/death-marks.h"

#include <math.h>

/* In pixels. Marks give way to a curve when there would be more than one to each LEAST_ROOM, or
 * when LONGEST_RUN of them would stand with no gap. */
enum { MARK_WIDTH = 2, MARK_PITCH = 3, LEAST_ROOM = 10, LONGEST_RUN = 6, BIN_WIDTH = 8 };

static double pixel_of(const GArray *deaths, guint index, int64_t length, const GdkRectangle *box)
{
  return (double)g_array_index(deaths, Deaths, index).tick / (double)length * box->width;
}

/* Returns whether they can be told apart. */
static bool trace_marks(cairo_t *cr, const GArray *deaths, int64_t length, const GdkRectangle *box)
{
  int count = 0, run = 0;
  double last = -INFINITY;
  for (guint i = 0; i < deaths->len && run < LONGEST_RUN; i++) {
    double x = round(pixel_of(deaths, i, length, box));
    if (x < last + MARK_PITCH)
      continue;
    cairo_rectangle(cr, box->x + x, box->y, MARK_WIDTH, box->height);
    run = x <= last + MARK_PITCH + 1 ? run + 1 : 1;
    count++;
    last = x;
  }
  return run < LONGEST_RUN && count * LEAST_ROOM <= box->width;
}

/* Each bin holds as many ticks as the next, or a steady rate would look like a saw. */
static void trace_curve(cairo_t *cr, const GArray *deaths, int64_t length, const GdkRectangle *box)
{
  int64_t span = MAX((int64_t)ceil((double)length * BIN_WIDTH / box->width), 1);
  int64_t last_tick = MIN(g_array_index(deaths, Deaths, deaths->len - 1).tick, length);
  size_t count = (size_t)(last_tick / span) + 1;
  g_autofree double *bins = g_new0(double, count);
  double most = 1;
  for (guint i = 0; i < deaths->len; i++) {
    const Deaths *some = &g_array_index(deaths, Deaths, i);
    double *bin = &bins[MIN(some->tick, last_tick) / span];
    *bin += (double)some->count;
    most = MAX(most, *bin);
  }

  double step = (double)span / (double)length * box->width, floor = box->y + box->height - 0.5;
  cairo_move_to(cr, box->x, floor);
  for (size_t i = 0; i < count; i++)
    cairo_line_to(cr, box->x + MIN(((double)i + 0.5) * step, box->width),
                  floor - (box->height - 1) * bins[i] / most);
  cairo_line_to(cr, box->x + MIN((double)count * step, box->width), floor);
}

void paint_deaths(cairo_t *cr, const GArray *deaths, int64_t length, const GdkRectangle *box,
                  const GdkRGBA *color)
{
  if (box->width <= 0)
    return;
  gdk_cairo_set_source_rgba(cr, color);
  if (trace_marks(cr, deaths, length, box)) {
    cairo_fill(cr);
    return;
  }
  cairo_new_path(cr);
  trace_curve(cr, deaths, length, box);
  cairo_set_line_width(cr, 1);
  cairo_stroke_preserve(cr);
  cairo_clip(cr);
  cairo_paint_with_alpha(cr, 0.2);
}
