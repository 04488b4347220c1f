/* The colours and lettering of charts. Users' words go to Pango as text, never as markup. */
#pragma once

#include <cairo.h>
#include <carom/base.h>

enum { PEN_COLORS = 8 };

typedef struct {
  CaromColor paper, ink, faint_ink, grid;
  CaromColor lines[PEN_COLORS]; /* they stay apart under each kind of colour blindness */
} ChartTheme;

extern const ChartTheme chart_light, chart_dark;

typedef struct {
  cairo_t *cr;
  const ChartTheme *theme;
} Pen;

typedef enum { TEXT_TITLE, TEXT_CAPTION, TEXT_LABEL, TEXT_NOTE, TEXT_TICK } TextStyle;

typedef struct {
  double x, y, width, height;
} Rect;

void pen_color(Pen pen, CaromColor color, double opacity);
void pen_fill(Pen pen, CaromColor color, Rect rect);

/* The width of a line of text. */
double pen_text_width(Pen pen, TextStyle style, const char *text);

/* Writes a line of any text, centred on `at.y` and shortened to fit `room`. `anchor` is the part of
 * its width that lies left of `at.x`. */
void pen_write(Pen pen, TextStyle style, CaromVec at, double anchor, double room, const char *text);

/* The same, reading upward, and centred on `at`. */
void pen_write_upward(Pen pen, TextStyle style, CaromVec at, double room, const char *text);
