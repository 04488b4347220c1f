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
#define BAR_HEIGHT 4.0
#define LEAST_BAR 18.0
#define MOST_PIPS 10

/* Among dots, a shot gets four, to be seen at all. */
static void paint_dot(Painter *painter, const Figure *figure, double opacity)
{
  double side = figure->radius >= LEAST_BOLD_DOT && !figure->sprite->ghost ? 2 : 1;
  CaromVec corner = {round(figure->pose.at.x - side / 2), round(figure->pose.at.y - side / 2)};

  if (painter->dots)
    trace_rectangle(painter, corner, plus(corner, (CaromVec){side, side}));
  else
    trace_circle(painter, figure->pose.at, DOT_RADIUS);
  painter_fill(painter, figure->color, opacity);
}

static double ghost_opacity(const Figure *figure)
{
  return 0.2 + 0.7 * CLAMP(figure->sprite->life_left * 1.5, 0, 1);
}

/* A ghost is dashed and all but hollow, and fades as its lifetime runs out. */
void paint_ghostly(Painter *painter, const Figure *figure)
{
  double opacity = ghost_opacity(figure);

  if (figure->radius < DASHED_RADIUS * painter->unit) {
    painter_stroke(painter, figure->color, opacity, 1);
    return;
  }
  painter_ink(painter, figure->color, 0.1 * opacity);
  cairo_fill_preserve(painter->cr);
  painter_dash(painter, figure->color, opacity, 1.3, 3.5);
}

static void paint_ghost(Painter *painter, const Figure *figure)
{
  if (figure->radius < (painter->dots ? 1.5 : DOT_RADIUS)) {
    paint_dot(painter, figure, ghost_opacity(figure));
    return;
  }
  trace_shape(painter, &figure->pose, 0);
  paint_ghostly(painter, figure);
}

bool shape_is_disc(const CaromShape *shape)
{
  const CaromPart *part = carom_shape_part(shape, 0);

  return part->count == 1 && length(part->points[0]) == 0 && !carom_shape_part(shape, 1);
}

static void paint_glow(Painter *painter, const Figure *figure)
{
  double width = CLAMP(figure->radius * 0.7, 5, 12);

  for (int ring = 1; ring <= 2; ring++) {
    trace_shape(painter, &figure->pose, 0);
    painter_stroke(painter, figure->color, painter->palette->glow / ring, width * ring / 2 + 2);
  }
}

bool figure_is_plain_disc(const Figure *figure)
{
  return !figure->sprite->ghost && figure->sprite->spin == 0 && figure->radius >= DOT_RADIUS &&
         shape_is_disc(figure->pose.shape);
}

bool figure_is_solid(const Painter *painter, const Figure *figure)
{
  return figure->radius < SOLID_RADIUS * painter->unit;
}

/* The smaller a shape, the more solid, so that it keeps its colour. */
double figure_fill(const Painter *painter, const Figure *figure)
{
  return CLAMP(1 - (figure->radius - SOLID_RADIUS) * 0.12, painter->palette->fill, 1);
}

/* A disc is lit from within. */
static void choose_fill(Painter *painter, const Figure *figure)
{
  double thinnest = painter->palette->fill, r = figure->radius;
  double opacity = figure_fill(painter, figure);
  CaromVec at = figure->pose.at;

  if (opacity > thinnest || painter->busy || r > MOST_LIT_RADIUS ||
      !shape_is_disc(figure->pose.shape)) {
    painter_ink(painter, figure->color, opacity);
    return;
  }

  cairo_pattern_t *light = cairo_pattern_create_radial(at.x, at.y, 0, at.x, at.y, r);

  for (int stop = 0; stop <= 1; stop++)
    cairo_pattern_add_color_stop_rgba(light, stop, color_channel(figure->color, 16),
                                      color_channel(figure->color, 8),
                                      color_channel(figure->color, 0),
                                      color_channel(figure->color, 24) * (stop ? thinnest : 0.85));
  cairo_set_source(painter->cr, light);
  cairo_pattern_destroy(light);
}

void paint_body(Painter *painter, const Figure *figure)
{
  bool solid = figure_is_solid(painter, figure);

  if (figure->sprite->ghost) {
    paint_ghost(painter, figure);
    return;
  }
  if (!painter->dots && painter->palette->glow > 0 && painter->shown->len < MOST_GLOWING &&
      !painter->busy)
    paint_glow(painter, figure);
  if (figure->radius < (painter->dots ? 1 : DOT_RADIUS)) {
    paint_dot(painter, figure, 1);
    return;
  }

  trace_shape(painter, &figure->pose, 0);
  if (painter->busy && !painter->dots && figure->radius < 2 * SOLID_RADIUS) {
    painter_fill(painter, figure->color, 1);
    return;
  }
  if (solid || !painter->dots) {
    choose_fill(painter, figure);
    cairo_fill_preserve(painter->cr);
  }
  if (!solid && figure->sprite->spin != 0 && shape_is_disc(figure->pose.shape))
    trace_line(painter, figure->pose.at,
               toward(figure->pose.at, figure->pose.angle, figure->radius));
  painter_stroke(painter, figure->color, 1, solid ? 0.8 : LINE_WIDTH);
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
static CaromVec bar_centre(const Painter *painter, const Figure *figure)
{
  CaromVec top = figure_top(figure);

  double half_height = figure->pose.at.y - top.y;

  if (is_box(figure) && half_height > BAR_HEIGHT &&
      figure->radius >= hypot(half_height, LEAST_BAR / 2))
    return figure->pose.at;
  return (CaromVec){top.x, top.y - (painter->dots ? 3 : 9)};
}

/* Traces part of a bar, split into pips with a gap between each. */
static void trace_bar(Painter *painter, CaromVec corner, CaromVec size, int pips, double share)
{
  double pitch = (size.x + 1) / pips;

  for (int i = 0; i < pips && i < share * pips; i++) {
    double width = MAX((pitch - 1) * MIN(share * pips - i, 1), 1);
    CaromVec low = {corner.x + i * pitch, corner.y};

    trace_rectangle(painter, low, plus(low, (CaromVec){width, size.y}));
  }
}

void paint_health(Painter *painter, const Figure *figure)
{
  const Sprite *sprite = figure->sprite;
  const ThemeColors *palette = painter->palette;
  double share = sprite->health / sprite->max_health;
  bool whole = !(share < 1), terse = painter->crowded || painter->dots;

  if (sprite->ghost || (whole && (sprite->max_health <= 1 || terse)) ||
      (whole && figure->radius < SOLID_RADIUS))
    return;

  CaromVec size = {CLAMP(figure->radius * 1.5, LEAST_BAR * painter->unit, 40 * painter->unit),
                   painter->dots ? 1 : BAR_HEIGHT};
  bool countable = sprite->max_health <= MOST_PIPS && sprite->max_health * 3 <= size.x + 3 &&
                   sprite->max_health == floorf(sprite->max_health);
  int pips = countable ? MAX((int)sprite->max_health, 1) : 1;

  size.x = pips * round((size.x + 1) / pips) - 1;

  CaromVec corner = along(bar_centre(painter, figure), size, -0.5);

  corner = (CaromVec){round(corner.x), round(corner.y)};
  if (!painter->dots) {
    trace_rectangle(painter, minus(corner, (CaromVec){1, 1}),
                    plus(corner, (CaromVec){size.x + 1, size.y + 1}));
    painter_fill(painter, palette->background, 0.75);
    trace_bar(painter, (CaromVec){corner.x, corner.y + size.y - 1}, (CaromVec){size.x, 1}, pips, 1);
    painter_fill(painter, palette->faint_ink, 0.8);
  }
  trace_bar(painter, corner, size, pips, MIN(share, 1));
  painter_fill(painter,
               share > 0.67   ? palette->good
               : share > 0.34 ? palette->poor
                              : palette->bad,
               1);
}
