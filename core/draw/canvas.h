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
  const Palette *palette;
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
} Canvas;

/* A shape, placed in the picture. */
typedef struct {
  const CaromShape *shape;
  CaromVec at;
  double scale, angle;
} Pose;

typedef struct {
  const Sprite *sprite;
  Pose pose;
  double radius; /* in pixels */
  CaromColor color;
} Figure;

/* The pixels at which something appears: one, none if it is out of view, or several if it lies
 * across a wrapped edge. */
typedef struct {
  CaromVec at;
  CaromVec first, step;
  int columns, count, next;
} Copies;

void canvas_init(Canvas *canvas, cairo_t *cr, const CaromFrame *frame, double fraction,
                 const CaromCamera *camera, const CaromStyle *style);
void canvas_clear(Canvas *canvas);

static inline bool canvas_shows(const Canvas *canvas, CaromShow what)
{
  return (canvas->style->show & what) != 0;
}

static inline CaromVec canvas_pixel(const Canvas *canvas, CaromVec point)
{
  return (CaromVec){(point.x - canvas->centre.x) * canvas->zoom + canvas->size.x / 2,
                    (point.y - canvas->centre.y) * canvas->zoom + canvas->size.y / 2};
}

static inline bool canvas_sees(const Canvas *canvas, CaromVec pixel, double reach)
{
  return pixel.x + reach >= 0 && pixel.x - reach <= canvas->size.x && pixel.y + reach >= 0 &&
         pixel.y - reach <= canvas->size.y;
}

/* The same as copies_of(), where that is more than one. */
Copies copies_across_edges(const Canvas *canvas, CaromVec point, double reach);

/* The copies of something at a point of the world that reaches so many pixels around. */
static inline Copies copies_of(const Canvas *canvas, CaromVec point, double reach)
{
  CaromVec period = canvas->frame->period;

  if (period.x > 0 && (MIN(point.x, period.x - point.x) * canvas->zoom < reach ||
                       MIN(point.y, period.y - point.y) * canvas->zoom < reach))
    return copies_across_edges(canvas, point, reach);

  CaromVec pixel = canvas_pixel(canvas, point);

  return (Copies){.first = pixel, .columns = 1, .count = canvas_sees(canvas, pixel, reach)};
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
void canvas_ink(const Canvas *canvas, CaromColor color, double opacity);

/* These paint the current path, and clear it. A width and a dash are in units. */
void canvas_fill(const Canvas *canvas, CaromColor color, double opacity);
void canvas_stroke(const Canvas *canvas, CaromColor color, double opacity, double width);
void canvas_dash(const Canvas *canvas, CaromColor color, double opacity, double width, double dash);

/* These add to the current path, however far outside the picture they reach. */
void trace_line(const Canvas *canvas, CaromVec from, CaromVec to);
void trace_world_line(const Canvas *canvas, CaromVec from, CaromVec to);
void trace_circle(Canvas *canvas, CaromVec centre, double radius);
void trace_polygon(Canvas *canvas, const CaromVec *corners, size_t count);
void trace_rectangle(Canvas *canvas, CaromVec low, CaromVec high);
void trace_shape(Canvas *canvas, const Pose *pose, double grown_by);

/* A point of a shape, as a pixel. */
static inline CaromVec pose_place(const Pose *pose, CaromVec point)
{
  double c = cos(pose->angle) * pose->scale, s = sin(pose->angle) * pose->scale;

  return plus(pose->at, (CaromVec){point.x * c - point.y * s, point.x * s + point.y * c});
}
