#include "plot.h"

#include <cairo.h>

enum { WIDTH = 760, LEFT = 160, RIGHT = 130, TOP = 56, BAR = 16, ROW = 46 };

static void write_text(cairo_t *cr, double x, double y, const char *text)
{
  cairo_set_source_rgb(cr, 0.13, 0.15, 0.19);
  cairo_move_to(cr, x, y);
  cairo_show_text(cr, text);
}

static void draw_row(cairo_t *cr, const Bars *bars, double top, double scale)
{
  static const char *const threads[] = {"one thread", "two threads"};

  write_text(cr, 16, top + BAR - 3, bars->label);
  for (int i = 0; i < 2 && bars->speedups[i] > 0; i++) {
    g_autofree char *figure = g_strdup_printf("%.0f×  %s", bars->speedups[i], threads[i]);

    cairo_set_source_rgb(cr, i ? 0.1 : 0.42, i ? 0.34 : 0.66, i ? 0.66 : 0.9);
    cairo_rectangle(cr, LEFT, top, bars->speedups[i] * scale, BAR);
    cairo_fill(cr);
    write_text(cr, LEFT + bars->speedups[i] * scale + 6, top + BAR - 3, figure);
    top += BAR + 2;
  }
}

gboolean plot_write(const GArray *bars, const char *path)
{
  int height = TOP + ROW * (int)bars->len;
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, height);
  cairo_t *cr = cairo_create(surface);
  double most = 1;

  for (unsigned i = 0; i < bars->len; i++)
    for (int threads = 0; threads < 2; threads++)
      most = MAX(most, g_array_index(bars, Bars, i).speedups[threads]);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cr, 17);
  write_text(cr, 16, 30, "Carom's speed as a multiple of Chipmunk's, with equal counts");
  cairo_set_font_size(cr, 13);
  for (unsigned i = 0; i < bars->len; i++)
    draw_row(cr, &g_array_index(bars, Bars, i), TOP + ROW * i, (WIDTH - LEFT - RIGHT) / most);

  gboolean written = cairo_surface_write_to_png(surface, path) == CAIRO_STATUS_SUCCESS;

  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return written;
}
