#include "pen.h"

#include <carom/text.h>
#include <math.h>
#include <pango/pangocairo.h>

enum { MOST_BYTES = 1000 };

/* The lines are in Okabe and Ito's colours, with grey for their yellow on white paper. */
const ChartTheme chart_light = {
    0xffffffff,
    0xff1f2933,
    0xff56616e,
    0xffe3e7ec,
    {0xff0072b2, 0xffe69f00, 0xffd55e00, 0xff009e73, 0xffcc79a7, 0xff56b4e9, 0xff000000,
     0xff808080},
};

const ChartTheme chart_dark = {
    0xff0d1224,
    0xfff2f5ff,
    0xff96a0c4,
    0xff232b48,
    {0xff56b4e9, 0xfff0e442, 0xffe8701a, 0xff00b386, 0xffcc79a7, 0xffe69f00, 0xffffffff,
     0xff999999},
};

static const struct {
  double size;
  bool bold, faint;
} styles[] = {
    [TEXT_TITLE] = {18, true},       [TEXT_CAPTION] = {13, true},     [TEXT_LABEL] = {12},
    [TEXT_NOTE] = {12, false, true}, [TEXT_TICK] = {11, false, true},
};

void pen_color(Pen pen, CaromColor color, double opacity)
{
  cairo_set_source_rgba(pen.cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                        (color & 0xff) / 255.0, opacity);
}

void pen_fill(Pen pen, CaromColor color, Rect rect)
{
  pen_color(pen, color, 1);
  cairo_rectangle(pen.cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill(pen.cr);
}

static char *printable_start(const char *text)
{
  const char *end = text;

  while (*end && (end - text < MOST_BYTES || (*end & 0xc0) == 0x80))
    end++;

  g_autofree char *start = g_strndup(text, (size_t)(end - text));

  return carom_printable(start);
}

static PangoLayout *lay_out(Pen pen, TextStyle style, const char *text, double room)
{
  PangoLayout *layout = pango_cairo_create_layout(pen.cr);
  g_autoptr(PangoFontDescription) font =
      pango_font_description_from_string(styles[style].bold ? "Sans Bold" : "Sans");
  g_autofree char *printable = printable_start(text);

  /* Otherwise the letters of a scaled or vector picture are unevenly spaced. */
  pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
  pango_font_description_set_absolute_size(font, styles[style].size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_width(layout, isfinite(room) ? pango_units_from_double(fmax(room, 1)) : -1);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, printable, -1);
  return layout;
}

static double width_of(PangoLayout *layout)
{
  int units;

  pango_layout_get_size(layout, &units, NULL);
  return pango_units_to_double(units);
}

double pen_text_width(Pen pen, TextStyle style, const char *text)
{
  g_autoptr(PangoLayout) layout = lay_out(pen, style, text, INFINITY);

  return width_of(layout);
}

void pen_write(Pen pen, TextStyle style, CaromVec at, double anchor, double room, const char *text)
{
  g_autoptr(PangoLayout) layout = lay_out(pen, style, text, room);
  double baseline = pango_units_to_double(pango_layout_get_baseline(layout));

  pen_color(pen, styles[style].faint ? pen.theme->faint_ink : pen.theme->ink, 1);
  cairo_move_to(pen.cr, at.x - anchor * width_of(layout),
                at.y + 0.36 * styles[style].size - baseline);
  pango_cairo_show_layout(pen.cr, layout);
  cairo_new_path(pen.cr);
}

void pen_write_upward(Pen pen, TextStyle style, CaromVec at, double room, const char *text)
{
  cairo_save(pen.cr);
  cairo_translate(pen.cr, at.x, at.y);
  cairo_rotate(pen.cr, -G_PI / 2);
  pen_write(pen, style, (CaromVec){0, 0}, 0.5, room, text);
  cairo_restore(pen.cr);
}
