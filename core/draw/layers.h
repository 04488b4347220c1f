/* The layers of a picture, from the back. Each has a file of its own. */
#pragma once

#include "canvas.h"

/* How far bars, badges and labels may reach beyond an object, in units. */
#define FRILL_REACH 28.0

/* overlays.c and trail.c, under the objects */
void paint_ranges(Canvas *canvas);
void paint_trails(Canvas *canvas);
void paint_paths(Canvas *canvas);

/* body.c and looks.c */
void paint_body(Canvas *canvas, const Figure *figure);
void paint_health(Canvas *canvas, const Figure *figure);
void paint_looks(Canvas *canvas, const Figure *figure);

/* How opaque a figure's inside is. */
double figure_fill(const Canvas *canvas, const Figure *figure);

/* Whether a figure is one circle about its centre, with no spoke or dashes. */
bool figure_is_plain_disc(const Figure *figure);

/* The pixel midway along the top of a figure; steady while it turns. */
CaromVec figure_top(const Figure *figure);

/* marks.c and overlays.c, over the objects */
void paint_marks(Canvas *canvas);
void paint_contact(Canvas *canvas, CaromVec point, CaromVec normal, double opacity);
void paint_contacts(Canvas *canvas);
void paint_names(Canvas *canvas);
void paint_selection(Canvas *canvas);

/* caption.c */
void paint_captions(Canvas *canvas);

/* Writes a short text, centred on a pixel. It is never taken for markup. */
void paint_label(Canvas *canvas, const char *text, CaromVec at, double size, CaromColor color,
                 double opacity);

/* A number to a few digits, as a label shows it. */
char *caption_number(char buffer[CAROM_NUMBER_SIZE], double number);
