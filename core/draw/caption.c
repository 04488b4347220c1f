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
static CaromVec lay_out(Painter *painter, const char *text, double size, PangoWeight weight,
                        double widest)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
  int width, height;

  if (!painter->layout) {
    painter->layout = pango_cairo_create_layout(painter->cr);
    pango_layout_set_ellipsize(painter->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(painter->layout, TRUE);
    pango_layout_set_auto_dir(painter->layout, FALSE);
  }
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_font_description_set_weight(font, weight);
  pango_layout_set_font_description(painter->layout, font);
  pango_layout_set_width(painter->layout, pango_units_from_double(MAX(widest, 1)));
  pango_layout_set_text(painter->layout, text, -1);
  pango_layout_get_pixel_size(painter->layout, &width, &height);
  return (CaromVec){width, height};
}

static void show_layout(Painter *painter, CaromVec corner, CaromColor color, double opacity)
{
  painter_ink(painter, color, opacity);
  cairo_move_to(painter->cr, corner.x, corner.y);
  pango_cairo_show_layout(painter->cr, painter->layout);
  cairo_new_path(painter->cr);
}

void paint_label(Painter *painter, const char *text, CaromVec at, double size, CaromColor color,
                 double opacity)
{
  if (painter->dots || painter->labels == 0 || !painter_sees(painter, at, WIDEST_LABEL / 2))
    return;

  g_autoptr(GString) line = g_string_new(NULL);

  painter->labels--;
  append_shortened(line, text);

  CaromVec extent = lay_out(painter, line->str, size, PANGO_WEIGHT_BOLD, WIDEST_LABEL);
  CaromVec corner = along(at, extent, -0.5);

  if (painter_sees(painter, at, 0))
    corner.x = MAX(MIN(corner.x, painter->size.x - extent.x - 2), 2);

  corner = (CaromVec){round(corner.x), round(corner.y)};
  cairo_move_to(painter->cr, corner.x, corner.y);
  pango_cairo_layout_path(painter->cr, painter->layout);
  painter_stroke(painter, painter->palette->background, 0.7 * opacity, 3);
  show_layout(painter, corner, color, opacity);
}

/* A rounded plate, so that text can be read over anything. */
static void paint_plate(Painter *painter, CaromVec corner, CaromVec size, CaromVec padding)
{
  CaromVec low = minus(corner, padding), high = plus(plus(corner, size), padding);
  double r = MIN(padding.x, 9);

  cairo_new_sub_path(painter->cr);
  cairo_arc(painter->cr, high.x - r, high.y - r, r, 0, TURN / 4);
  cairo_arc(painter->cr, low.x + r, high.y - r, r, TURN / 4, TURN / 2);
  cairo_arc(painter->cr, low.x + r, low.y + r, r, TURN / 2, TURN * 3 / 4);
  cairo_arc(painter->cr, high.x - r, low.y + r, r, TURN * 3 / 4, TURN);
  cairo_close_path(painter->cr);
  painter_ink(painter, painter->palette->beyond, 0.72);
  cairo_fill_preserve(painter->cr);
  painter_stroke(painter, painter->palette->edge, 0.45, 1);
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
static double paint_counters(Painter *painter, const CaromCounter *counters, size_t count,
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
    emphasise(attributes, line->len - strlen(number), line->len, painter->palette->ink);
  }

  room -= 2 * (MARGIN + padding.x);
  lay_out(painter, "", SCORE_SIZE, PANGO_WEIGHT_NORMAL, room);
  pango_layout_set_attributes(painter->layout, attributes);

  CaromVec size = lay_out(painter, line->str, SCORE_SIZE, PANGO_WEIGHT_NORMAL, room);
  double inset = MARGIN + padding.x;
  CaromVec corner = {at_right ? floor(painter->size.x) - inset - size.x : inset, MARGIN + 1};

  paint_plate(painter, corner, size, padding);
  show_layout(painter, corner, painter->palette->faint_ink, 1);
  pango_layout_set_attributes(painter->layout, NULL);
  return size.x + inset + padding.x;
}

static void paint_outcome(Painter *painter, const char *outcome)
{
  g_autoptr(GString) line = g_string_new(NULL);
  double font_size = CLAMP(painter->size.x / 16, SCORE_SIZE, OUTCOME_SIZE);

  append_shortened(line, outcome);

  CaromVec size = lay_out(painter, line->str, font_size, PANGO_WEIGHT_BOLD, painter->size.x * 0.8);
  CaromVec corner = {round((painter->size.x - size.x) / 2),
                     round(painter->size.y / 4 - size.y / 2)};

  paint_plate(painter, corner, size, (CaromVec){font_size * 0.8, font_size * 0.35});
  show_layout(painter, corner, painter->palette->ink, 1);
}

void paint_captions(Painter *painter)
{
  const CaromFrameInfo *info = &painter->frame->info;
  double room = painter->size.x;

  if (painter->dots)
    return;
  if (painter_shows(painter, CAROM_SHOW_TICK))
    room -= paint_counters(painter, &(CaromCounter){"tick", (double)info->tick}, 1, room, true);
  if (painter_shows(painter, CAROM_SHOW_SCORE) && info->counter_count > 0)
    paint_counters(painter, info->counters, info->counter_count, room, false);
  if (painter_shows(painter, CAROM_SHOW_SCORE) && info->outcome)
    paint_outcome(painter, info->outcome);
}
