/* One painting in progress, and the strokes that every layer of it is made of.
 *
 * Cairo holds coordinates in 24.8 fixed point, so the camera is never given to it as a matrix:
 * points become pixels here, in doubles, and all that may be large is cut to the picture first. */
#pragma once

#include "color.h"
#include "frame.h"

#include <pango/pangocairo.h>

/* What is cut to the picture is cut this many pixels outside it, so that the cuts never show. */
#define CANVAS_BLEED 32.0

typedef struct {
  cairo_t *cr;
  const CaromFrame *frame;
  const CaromStyle *style;
  const ThemeColors *palette;
  double fraction;
  double seconds; /* of play, for what flickers */
  CaromVec centre, size;
  double zoom;
  double unit;   /* pixels to a unit of bars, badges and marks, which do not zoom */
  bool dots;     /* CAROM_THEME_DOTS */
  bool crowded;  /* so much is in view that frills would cost too much and show too little */
  bool busy;     /* there are enough figures that each must be cheap */
  GArray *shown; /* a Figure for each copy in view of each object that is more than a speck */
  GArray *outline, *spare;
  PangoLayout *layout;
  unsigned labels; /* how many more may be written */
} Painter;

/* A shape, placed in the picture. */
typedef struct {
  const CaromShape *shape;
  CaromVec at;
  double scale, angle;
} PlacedShape;

typedef struct {
  const Sprite *sprite;
  PlacedShape pose;
  double radius; /* in pixels */
  CaromColor color;
  bool painted; /* its body has been, as a tile */
} Figure;

/* The pixels at which something appears: one, none if it is out of view, or several if it lies
 * across a wrapped edge. */
typedef struct {
  CaromVec at;
  CaromVec first, step;
  int columns, count, next;
} Copies;

void painter_init(Painter *painter, cairo_t *cr, const CaromFrame *frame, double fraction,
                  const CaromCamera *camera, const CaromStyle *style);
void painter_clear(Painter *painter);

static inline bool painter_shows(const Painter *painter, CaromShow what)
{
  return (painter->style->show & what) != 0;
}

static inline CaromVec painter_pixel(const Painter *painter, CaromVec point)
{
  return (CaromVec){(point.x - painter->centre.x) * painter->zoom + painter->size.x / 2,
                    (point.y - painter->centre.y) * painter->zoom + painter->size.y / 2};
}

static inline bool painter_sees(const Painter *painter, CaromVec pixel, double reach)
{
  return pixel.x + reach >= 0 && pixel.x - reach <= painter->size.x && pixel.y + reach >= 0 &&
         pixel.y - reach <= painter->size.y;
}

/* The same as copies_of(), where that is more than one. */
Copies copies_across_edges(const Painter *painter, CaromVec point, double reach);

/* The copies of something at a point of the world that reaches so many pixels around. */
static inline Copies copies_of(const Painter *painter, CaromVec point, double reach)
{
  CaromVec period = painter->frame->period;

  if (period.x > 0 && (MIN(point.x, period.x - point.x) * painter->zoom < reach ||
                       MIN(point.y, period.y - point.y) * painter->zoom < reach))
    return copies_across_edges(painter, point, reach);

  CaromVec pixel = painter_pixel(painter, point);

  return (Copies){.first = pixel, .columns = 1, .count = painter_sees(painter, pixel, reach)};
}

static inline bool copies_next(Copies *copies)
{
  if (copies->next == copies->count)
    return false;
  copies->at = copies->first;
  if (copies->next > 0) {
    div_t place = div(copies->next, copies->columns);

    copies->at.x += place.rem * copies->step.x;
    copies->at.y += place.quot * copies->step.y;
  }
  copies->next++;
  return true;
}

/* Sets the colour to paint with. The dots theme darkens instead of blending. */
void painter_ink(const Painter *painter, CaromColor color, double opacity);

/* These paint the current path, and clear it. A width and a dash are in units. */
void painter_fill(const Painter *painter, CaromColor color, double opacity);
void painter_stroke(const Painter *painter, CaromColor color, double opacity, double width);
void painter_dash(const Painter *painter, CaromColor color, double opacity, double width,
                  double dash);

/* These add to the current path, however far outside the picture they reach. */
void trace_line(const Painter *painter, CaromVec from, CaromVec to);
void trace_world_line(const Painter *painter, CaromVec from, CaromVec to);
void trace_circle(Painter *painter, CaromVec centre, double radius);
void trace_polygon(Painter *painter, const CaromVec *corners, size_t count);
void trace_rectangle(Painter *painter, CaromVec low, CaromVec high);
void trace_shape(Painter *painter, const PlacedShape *pose, double grown_by);

/* A polygon's corners in pixels, clockwise and cut to the picture. They are in painter->outline,
 * which must be emptied before anything is traced. */
const GArray *painter_cut_part(Painter *painter, const PlacedShape *pose, const CaromPart *part);

/* A point of a shape, as a pixel. */
static inline CaromVec pose_place(const PlacedShape *pose, CaromVec point)
{
  return along(pose->at, turned(point, turn_of(pose->angle)), pose->scale);
}
