/* Text: labels, the score line and the outcome. Users' words go to Pango as text, never markup. */
#include "layers.h"

#include <string.h>

#define MARGIN 10.0
#define SCORE_SIZE 14.0
#define OUTCOME_SIZE 30.0
#define WIDEST_LABEL 240.0
#define MOST_CHARACTERS 200
#define MOST_COUNTERS 64

char *caption_number(char buffer[CAROM_NUMBER_SIZE], double number)
{
  if (fabs(number) >= 1e15 && isfinite(number))
    return g_ascii_formatd(buffer, CAROM_NUMBER_SIZE, "%.3g", number);
  if (fabs(number) < 1 && number != 0)
    return g_ascii_formatd(buffer, CAROM_NUMBER_SIZE, "%.2g", number);
  return carom_format_number(buffer,
                             fabs(number) < 1e9 ? round(number * 100) / 100 : round(number));
}

static void append_shortened(GString *line, const char *text)
{
  g_autofree char *start = g_strndup(text, (size_t)4 * MOST_CHARACTERS);
  g_autofree char *printable = carom_printable(start);
  long characters = MIN(g_utf8_strlen(printable, -1), MOST_CHARACTERS);

  g_string_append_len(line, printable, g_utf8_offset_to_pointer(printable, characters) - printable);
}

/* Lays out one line, cut short if it is wider than `widest`, and returns its size. */
static CaromVec lay_out(Canvas *canvas, const char *text, double size, PangoWeight weight,
                        double widest)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
  int width, height;

  if (!canvas->layout) {
    canvas->layout = pango_cairo_create_layout(canvas->cr);
    pango_layout_set_ellipsize(canvas->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(canvas->layout, TRUE);
    pango_layout_set_auto_dir(canvas->layout, FALSE);
  }
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_font_description_set_weight(font, weight);
  pango_layout_set_font_description(canvas->layout, font);
  pango_layout_set_width(canvas->layout, pango_units_from_double(MAX(widest, 1)));
  pango_layout_set_text(canvas->layout, text, -1);
  pango_layout_get_pixel_size(canvas->layout, &width, &height);
  return (CaromVec){width, height};
}

static void show_layout(Canvas *canvas, CaromVec corner, CaromColor color, double opacity)
{
  canvas_ink(canvas, color, opacity);
  cairo_move_to(canvas->cr, corner.x, corner.y);
  pango_cairo_show_layout(canvas->cr, canvas->layout);
  cairo_new_path(canvas->cr);
}

void paint_label(Canvas *canvas, const char *text, CaromVec at, double size, CaromColor color,
                 double opacity)
{
  if (canvas->dots || canvas->labels == 0 || !canvas_sees(canvas, at, WIDEST_LABEL / 2))
    return;

  g_autoptr(GString) line = g_string_new(NULL);

  canvas->labels--;
  append_shortened(line, text);

  CaromVec extent = lay_out(canvas, line->str, size, PANGO_WEIGHT_BOLD, WIDEST_LABEL);
  CaromVec corner = along(at, extent, -0.5);

  if (canvas_sees(canvas, at, 0))
    corner.x = MAX(MIN(corner.x, canvas->size.x - extent.x - 2), 2);

  corner = (CaromVec){round(corner.x), round(corner.y)};
  cairo_move_to(canvas->cr, corner.x, corner.y);
  pango_cairo_layout_path(canvas->cr, canvas->layout);
  canvas_stroke(canvas, canvas->palette->background, 0.7 * opacity, 3);
  show_layout(canvas, corner, color, opacity);
}

/* A rounded plate, so that text can be read over anything. */
static void paint_plate(Canvas *canvas, CaromVec corner, CaromVec size, CaromVec padding)
{
  CaromVec low = minus(corner, padding), high = plus(plus(corner, size), padding);
  double r = MIN(padding.x, 9);

  cairo_new_sub_path(canvas->cr);
  cairo_arc(canvas->cr, high.x - r, high.y - r, r, 0, TURN / 4);
  cairo_arc(canvas->cr, low.x + r, high.y - r, r, TURN / 4, TURN / 2);
  cairo_arc(canvas->cr, low.x + r, low.y + r, r, TURN / 2, TURN * 3 / 4);
  cairo_arc(canvas->cr, high.x - r, low.y + r, r, TURN * 3 / 4, TURN);
  cairo_close_path(canvas->cr);
  canvas_ink(canvas, canvas->palette->beyond, 0.72);
  cairo_fill_preserve(canvas->cr);
  canvas_stroke(canvas, canvas->palette->edge, 0.45, 1);
}

static void emphasise(PangoAttrList *attributes, size_t start, size_t end, CaromColor color)
{
  PangoAttribute *both[] = {pango_attr_weight_new(PANGO_WEIGHT_BOLD),
                            pango_attr_foreground_new((color >> 16 & 0xff) * 0x101,
                                                      (color >> 8 & 0xff) * 0x101,
                                                      (color & 0xff) * 0x101)};

  for (int i = 0; i < 2; i++) {
    both[i]->start_index = start;
    both[i]->end_index = end;
    pango_attr_list_insert(attributes, both[i]);
  }
}

/* Writes names and values along the top, from the left or to the right. Returns the width. */
static double paint_counters(Canvas *canvas, const CaromCounter *counters, size_t count,
                             double room, bool at_right)
{
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  CaromVec padding = {8, 3};
  char number[CAROM_NUMBER_SIZE];

  for (size_t i = 0; i < MIN(count, MOST_COUNTERS); i++) {
    g_string_append(line, i > 0 ? "     " : "");
    append_shortened(line, counters[i].name);
    g_string_append_printf(line, " %s", caption_number(number, counters[i].value));
    emphasise(attributes, line->len - strlen(number), line->len, canvas->palette->ink);
  }

  room -= 2 * (MARGIN + padding.x);
  lay_out(canvas, "", SCORE_SIZE, PANGO_WEIGHT_NORMAL, room);
  pango_layout_set_attributes(canvas->layout, attributes);

  CaromVec size = lay_out(canvas, line->str, SCORE_SIZE, PANGO_WEIGHT_NORMAL, room);
  double inset = MARGIN + padding.x;
  CaromVec corner = {at_right ? floor(canvas->size.x) - inset - size.x : inset, MARGIN + 1};

  paint_plate(canvas, corner, size, padding);
  show_layout(canvas, corner, canvas->palette->faint_ink, 1);
  pango_layout_set_attributes(canvas->layout, NULL);
  return size.x + inset + padding.x;
}

static void paint_outcome(Canvas *canvas, const char *outcome)
{
  g_autoptr(GString) line = g_string_new(NULL);
  double font_size = CLAMP(canvas->size.x / 16, SCORE_SIZE, OUTCOME_SIZE);

  append_shortened(line, outcome);

  CaromVec size = lay_out(canvas, line->str, font_size, PANGO_WEIGHT_BOLD, canvas->size.x * 0.8);
  CaromVec corner = {round((canvas->size.x - size.x) / 2), round(canvas->size.y / 4 - size.y / 2)};

  paint_plate(canvas, corner, size, (CaromVec){font_size * 0.8, font_size * 0.35});
  show_layout(canvas, corner, canvas->palette->ink, 1);
}

void paint_captions(Canvas *canvas)
{
  const CaromFrameInfo *info = &canvas->frame->info;
  double room = canvas->size.x;

  if (canvas->dots)
    return;
  if (canvas_shows(canvas, CAROM_SHOW_TICK))
    room -= paint_counters(canvas, &(CaromCounter){"tick", (double)info->tick}, 1, room, true);
  if (canvas_shows(canvas, CAROM_SHOW_SCORE) && info->counter_count > 0)
    paint_counters(canvas, info->counters, info->counter_count, room, false);
  if (canvas_shows(canvas, CAROM_SHOW_SCORE) && info->outcome)
    paint_outcome(canvas, info->outcome);
}
