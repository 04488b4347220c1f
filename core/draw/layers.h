/* The layers of a picture, from the back. Each has a file of its own. */
#pragma once

#include "painter.h"

/* How far bars, badges and labels may reach beyond an object, in units. */
#define FRILL_REACH 28.0

#define LINE_WIDTH 1.6

/* In a crowd, a tile of a smaller radius is solid, and a still box goes straight into an image. */
#define TILE_RADIUS 9.0

/* walls.c: the figures that are tiles, which it marks as painted */
void paint_walls(Painter *painter);

/* overlays.c and trail.c, under the objects */
void paint_ranges(Painter *painter);
void paint_trails(Painter *painter);
void paint_paths(Painter *painter);

/* arcs.c: adds the way of a part's centre to the current path */
void trace_arc(Painter *painter, const Sprite *sprite);

/* Shades all that a sprite covered, if it turned and that was swept. Returns whether it did. */
bool paint_swept_area(Painter *painter, const Sprite *sprite);

/* body.c and looks.c */
void paint_body(Painter *painter, const Figure *figure);
void paint_health(Painter *painter, const Figure *figure);
void paint_looks(Painter *painter, const Figure *figure);

/* Paints the current path as the outline of a ghost. */
void paint_ghostly(Painter *painter, const Figure *figure);

/* Whether a figure is too small to be hollow. */
bool figure_is_solid(const Painter *painter, const Figure *figure);

/* How opaque a figure's inside is. */
double figure_fill(const Painter *painter, const Figure *figure);

/* Whether a shape is one circle about its centre. */
bool shape_is_disc(const CaromShape *shape);

/* Whether a figure is one circle about its centre, with no spoke or dashes. */
bool figure_is_plain_disc(const Figure *figure);

/* The pixel midway along the top of a figure; steady while it turns. */
CaromVec figure_top(const Figure *figure);

/* marks.c and overlays.c, over the objects */
void paint_marks(Painter *painter);
void paint_contact(Painter *painter, CaromVec point, CaromVec normal, double opacity);
void paint_contacts(Painter *painter);
void paint_names(Painter *painter);
void paint_selection(Painter *painter);

/* caption.c */
void paint_captions(Painter *painter);

/* Writes a short text, centred on a pixel. It is never taken for markup. */
void paint_label(Painter *painter, const char *text, CaromVec at, double size, CaromColor color,
                 double opacity);

/* A number to a few digits, as a label shows it. */
char *caption_number(char buffer[CAROM_NUMBER_SIZE], double number);
