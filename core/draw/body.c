/* An object's shape and its health. */
#include "layers.h"

/* Radii in units: less than the first is a dot, and less than the second has no hollow. */
#define DOT_RADIUS 1.4
#define SOLID_RADIUS 4.5

/* Dashes would hide the shape of a ghost with a smaller radius, so it is just hollow. */
#define DASHED_RADIUS 7.5

#define LEAST_BOLD_DOT 0.3
#define MOST_LIT_RADIUS 120.0
#define MOST_GLOWING 300
#define LINE_WIDTH 1.6
#define BAR_HEIGHT 4.0
#define LEAST_BAR 18.0
#define MOST_PIPS 10

/* Among dots, a shot gets four, to be seen at all. */
static void paint_dot(Canvas *canvas, const Figure *figure, double opacity)
{
  double side = figure->radius >= LEAST_BOLD_DOT && !figure->sprite->ghost ? 2 : 1;
  CaromVec corner = {round(figure->pose.at.x - side / 2), round(figure->pose.at.y - side / 2)};

  if (canvas->dots)
    trace_rectangle(canvas, corner, plus(corner, (CaromVec){side, side}));
  else
    trace_circle(canvas, figure->pose.at, DOT_RADIUS);
  canvas_fill(canvas, figure->color, opacity);
}

/* A ghost is dashed and all but hollow, and fades as its lifetime runs out. */
static void paint_ghost(Canvas *canvas, const Figure *figure)
{
  double opacity = 0.2 + 0.7 * CLAMP(figure->sprite->vigour * 1.5, 0, 1);

  if (figure->radius < (canvas->dots ? 1.5 : DOT_RADIUS)) {
    paint_dot(canvas, figure, opacity);
    return;
  }
  trace_shape(canvas, &figure->pose, 0);
  if (figure->radius < DASHED_RADIUS * canvas->unit) {
    canvas_stroke(canvas, figure->color, opacity, 1);
    return;
  }
  canvas_ink(canvas, figure->color, 0.1 * opacity);
  cairo_fill_preserve(canvas->cr);
  canvas_dash(canvas, figure->color, opacity, 1.3, 3.5);
}

static bool is_disc(const CaromShape *shape)
{
  const CaromPart *part = carom_shape_part(shape, 0);

  return part->count == 1 && length(part->points[0]) == 0 && !carom_shape_part(shape, 1);
}

static void paint_glow(Canvas *canvas, const Figure *figure)
{
  double width = CLAMP(figure->radius * 0.7, 5, 12);

  for (int ring = 1; ring <= 2; ring++) {
    trace_shape(canvas, &figure->pose, 0);
    canvas_stroke(canvas, figure->color, canvas->palette->glow / ring, width * ring / 2 + 2);
  }
}

bool figure_is_plain_disc(const Figure *figure)
{
  return !figure->sprite->ghost && figure->sprite->spin == 0 && figure->radius >= DOT_RADIUS &&
         is_disc(figure->pose.shape);
}

/* The smaller a shape, the more solid, so that it keeps its colour. */
double figure_fill(const Canvas *canvas, const Figure *figure)
{
  return CLAMP(1 - (figure->radius - SOLID_RADIUS) * 0.12, canvas->palette->fill, 1);
}

/* A disc is lit from within. */
static void choose_fill(Canvas *canvas, const Figure *figure)
{
  double thinnest = canvas->palette->fill, r = figure->radius;
  double opacity = figure_fill(canvas, figure);
  CaromVec at = figure->pose.at;

  if (opacity > thinnest || canvas->busy || r > MOST_LIT_RADIUS || !is_disc(figure->pose.shape)) {
    canvas_ink(canvas, figure->color, opacity);
    return;
  }

  cairo_pattern_t *light = cairo_pattern_create_radial(at.x, at.y, 0, at.x, at.y, r);

  for (int stop = 0; stop <= 1; stop++)
    cairo_pattern_add_color_stop_rgba(light, stop, color_channel(figure->color, 16),
                                      color_channel(figure->color, 8),
                                      color_channel(figure->color, 0),
                                      color_channel(figure->color, 24) * (stop ? thinnest : 0.85));
  cairo_set_source(canvas->cr, light);
  cairo_pattern_destroy(light);
}

void paint_body(Canvas *canvas, const Figure *figure)
{
  bool solid = figure->radius < SOLID_RADIUS * canvas->unit;

  if (figure->sprite->ghost) {
    paint_ghost(canvas, figure);
    return;
  }
  if (!canvas->dots && canvas->palette->glow > 0 && canvas->shown->len < MOST_GLOWING &&
      !canvas->busy)
    paint_glow(canvas, figure);
  if (figure->radius < (canvas->dots ? 1 : DOT_RADIUS)) {
    paint_dot(canvas, figure, 1);
    return;
  }

  trace_shape(canvas, &figure->pose, 0);
  if (canvas->busy && !canvas->dots && figure->radius < 2 * SOLID_RADIUS) {
    canvas_fill(canvas, figure->color, 1);
    return;
  }
  if (solid || !canvas->dots) {
    choose_fill(canvas, figure);
    cairo_fill_preserve(canvas->cr);
  }
  if (!solid && figure->sprite->spin != 0 && is_disc(figure->pose.shape))
    trace_line(canvas, figure->pose.at,
               toward(figure->pose.at, figure->pose.angle, figure->radius));
  canvas_stroke(canvas, figure->color, 1, solid ? 0.8 : LINE_WIDTH);
}

static bool is_box(const Figure *figure)
{
  const CaromPart *part = carom_shape_part(figure->pose.shape, 0);

  if (part->count != 4 || figure->pose.angle != 0 || carom_shape_part(figure->pose.shape, 1))
    return false;
  for (int i = 0; i < 4; i++)
    if (fabs(part->points[i].x) != fabs(part->points[0].x) ||
        fabs(part->points[i].y) != fabs(part->points[0].y))
      return false;
  return true;
}

CaromVec figure_top(const Figure *figure)
{
  const CaromPart *part;
  double top = 0;

  if (figure->pose.angle != 0)
    return (CaromVec){figure->pose.at.x, figure->pose.at.y - figure->radius};
  for (uint32_t i = 0; (part = carom_shape_part(figure->pose.shape, i)); i++)
    for (uint32_t k = 0; k < part->count; k++)
      top = MIN(top, part->points[k].y - part->radius);
  return (CaromVec){figure->pose.at.x, figure->pose.at.y + top * figure->pose.scale};
}

/* Boxes are often stacked, so one that has room wears its bar inside. */
static CaromVec bar_centre(const Canvas *canvas, const Figure *figure)
{
  CaromVec top = figure_top(figure);

  double half_height = figure->pose.at.y - top.y;

  if (is_box(figure) && half_height > BAR_HEIGHT &&
      figure->radius >= hypot(half_height, LEAST_BAR / 2))
    return figure->pose.at;
  return (CaromVec){top.x, top.y - (canvas->dots ? 3 : 9)};
}

/* Traces part of a bar, split into pips with a gap between each. */
static void trace_bar(Canvas *canvas, CaromVec corner, CaromVec size, int pips, double share)
{
  double pitch = (size.x + 1) / pips;

  for (int i = 0; i < pips && i < share * pips; i++) {
    double width = MAX((pitch - 1) * MIN(share * pips - i, 1), 1);
    CaromVec low = {corner.x + i * pitch, corner.y};

    trace_rectangle(canvas, low, plus(low, (CaromVec){width, size.y}));
  }
}

void paint_health(Canvas *canvas, const Figure *figure)
{
  const Sprite *sprite = figure->sprite;
  const Palette *palette = canvas->palette;
  double share = sprite->health / sprite->max_health;
  bool whole = !(share < 1), terse = canvas->crowded || canvas->dots;

  if (sprite->ghost || (whole && (sprite->max_health <= 1 || terse)) ||
      (whole && figure->radius < SOLID_RADIUS))
    return;

  CaromVec size = {CLAMP(figure->radius * 1.5, LEAST_BAR * canvas->unit, 40 * canvas->unit),
                   canvas->dots ? 1 : BAR_HEIGHT};
  bool countable = sprite->max_health <= MOST_PIPS && sprite->max_health * 3 <= size.x + 3 &&
                   sprite->max_health == floorf(sprite->max_health);
  int pips = countable ? MAX((int)sprite->max_health, 1) : 1;

  size.x = pips * round((size.x + 1) / pips) - 1;

  CaromVec corner = along(bar_centre(canvas, figure), size, -0.5);

  corner = (CaromVec){round(corner.x), round(corner.y)};
  if (!canvas->dots) {
    trace_rectangle(canvas, minus(corner, (CaromVec){1, 1}),
                    plus(corner, (CaromVec){size.x + 1, size.y + 1}));
    canvas_fill(canvas, palette->background, 0.75);
    trace_bar(canvas, (CaromVec){corner.x, corner.y + size.y - 1}, (CaromVec){size.x, 1}, pips, 1);
    canvas_fill(canvas, palette->faint_ink, 0.8);
  }
  trace_bar(canvas, corner, size, pips, MIN(share, 1));
  canvas_fill(canvas,
              share > 0.67   ? palette->good
              : share > 0.34 ? palette->poor
                             : palette->bad,
              1);
}
