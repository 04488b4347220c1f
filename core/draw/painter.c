#include "painter.h"

#include "camera.h"

/* Cairo's surfaces are no larger. */
#define MOST_PIXELS 32767.0

/* How many copies are painted each way, of something many times the size of a wrapped world. */
#define MOST_COPIES 4

#define MOST_LABELS 400
#define DOTS_UNIT 0.35

void painter_init(Painter *painter, cairo_t *cr, const CaromFrame *frame, double fraction,
                  const CaromCamera *camera, const CaromStyle *style)
{
  bool dots = style->theme == CAROM_THEME_DOTS;
  double rate = carom_scenario_info(frame->info.scenario)->rate;

  fraction = valid_fraction(fraction);
  *painter = (Painter){
      .cr = cr,
      .frame = frame,
      .style = style,
      .palette = color_palette(style->theme),
      .fraction = fraction,
      .seconds = ((double)frame->info.tick - 1 + fraction) / MAX(rate, 1),
      .size = {MIN(camera->width, MOST_PIXELS), MIN(camera->height, MOST_PIXELS)},
      .zoom = valid_zoom(camera->zoom),
      .unit = dots ? DOTS_UNIT : 1,
      .dots = dots,
      .shown = g_array_new(FALSE, FALSE, sizeof(Figure)),
      .outline = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
      .spare = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
      .labels = MOST_LABELS,
  };
  painter->centre =
      carom_camera_to_world(camera, (CaromVec){painter->size.x / 2, painter->size.y / 2});
}

void painter_clear(Painter *painter)
{
  g_array_unref(painter->shown);
  g_array_unref(painter->outline);
  g_array_unref(painter->spare);
  g_clear_object(&painter->layout);
}

/* Along one axis: how many copies reach into both the world and the picture, and the first one's
 * pixel. `origin` is the pixel of the world's low edge, and `step` its width in pixels. */
static int count_copies(double *pixel, double reach, double origin, double step, double extent)
{
  double home = floor((*pixel - origin) / step);
  double first = ceil((MAX(origin, 0) - reach - *pixel) / step);
  double last = floor((MIN(origin + step, extent) + reach - *pixel) / step);

  first = MAX(first, -home - MOST_COPIES);
  last = MIN(last, -home + MOST_COPIES);
  *pixel += first * step;
  return last >= first ? (int)MIN(last - first, 2 * MOST_COPIES) + 1 : 0;
}

Copies copies_across_edges(const Painter *painter, CaromVec point, double reach)
{
  CaromVec origin = painter_pixel(painter, (CaromVec){0, 0});
  Copies copies = {.first = painter_pixel(painter, point),
                   .step = along((CaromVec){0, 0}, painter->frame->period, painter->zoom)};

  copies.columns = count_copies(&copies.first.x, reach, origin.x, copies.step.x, painter->size.x);
  copies.count = copies.columns *
                 count_copies(&copies.first.y, reach, origin.y, copies.step.y, painter->size.y);
  return copies;
}

void painter_ink(const Painter *painter, CaromColor color, double opacity)
{
  opacity = CLAMP(opacity * color_channel(color, 24), 0, 1);
  if (painter->dots) {
    color = color_mix(color, 0, (1 - opacity) * 0.6);
    opacity = opacity > 0.15;
  }
  cairo_set_source_rgba(painter->cr, color_channel(color, 16), color_channel(color, 8),
                        color_channel(color, 0), opacity);
}

void painter_fill(const Painter *painter, CaromColor color, double opacity)
{
  painter_ink(painter, color, opacity);
  cairo_fill(painter->cr);
}

void painter_stroke(const Painter *painter, CaromColor color, double opacity, double width)
{
  painter_ink(painter, color, opacity);
  cairo_set_line_width(painter->cr, painter->dots ? 1 : width);
  cairo_stroke(painter->cr);
}

void painter_dash(const Painter *painter, CaromColor color, double opacity, double width,
                  double dash)
{
  double on_off[] = {painter->dots ? 1 : dash, painter->dots ? 2 : dash};

  cairo_save(painter->cr);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash(painter->cr, on_off, 2, 0);
  painter_stroke(painter, color, opacity, width);
  cairo_restore(painter->cr);
}
