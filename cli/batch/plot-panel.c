#include "batch/plot-panel.h"

#include <carom/text.h>
#include <math.h>
#include <pango/pangocairo.h>

enum { INK = 0x1F2933, GREY = 0x66717E, RULED = 0xDDE2E8, PAPER = 0xF6F8FA, WHITE = 0xFFFFFF };
enum { SPREAD = 0x3B7DBF, SPREAD_FILL = 0xBBD5EE, NO_OUTCOME = 0xB4BCC6 };
enum { MAX_LETTERS = 400 };

static const double CAPTION = 24, AXIS = 22, PADDING = 4, INSET = 12, RATE_ROOM = 40;

/* From values to x. */
typedef struct {
  double low, high, step;
  double left, right;
} Scale;

static void set_color(cairo_t *cr, unsigned rgb)
{
  cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
}

/* ---- Text ------------------------------------------------------------------------------------ */

static const struct {
  double size;
  bool bold;
  unsigned color;
} styles[] = {
    [STYLE_TITLE] = {20, true, INK},  [STYLE_PANEL] = {13, true, INK},
    [STYLE_LABEL] = {12, false, INK}, [STYLE_NOTE] = {12, false, GREY},
    [STYLE_TICK] = {10, false, GREY},
};

static PangoLayout *lay_out_text(cairo_t *cr, TextStyle style, const char *text)
{
  PangoLayout *layout = pango_cairo_create_layout(cr);
  PangoFontDescription *font =
      pango_font_description_from_string(styles[style].bold ? "Sans Bold" : "Sans");

  pango_font_description_set_absolute_size(font, styles[style].size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

/* Lays out text, shortened to fit, and gives its width. */
static PangoLayout *fit_text(cairo_t *cr, TextStyle style, const char *text, double room,
                             double *width)
{
  g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_LETTERS));
  PangoLayout *layout = lay_out_text(cr, style, start);
  int units;

  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_width(layout, isfinite(room) ? pango_units_from_double(room) : -1);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_size(layout, &units, NULL);
  *width = pango_units_to_double(units);
  return layout;
}

double text_advance(cairo_t *cr, TextStyle style, const char *text)
{
  double width;

  g_object_unref(fit_text(cr, style, text, INFINITY, &width));
  return width;
}

void text_draw(cairo_t *cr, TextStyle style, double x, double y, double anchor, double room,
               const char *text)
{
  double width;
  PangoLayout *layout = fit_text(cr, style, text, room, &width);
  double baseline = pango_units_to_double(pango_layout_get_baseline(layout));

  set_color(cr, styles[style].color);
  cairo_move_to(cr, x - anchor * width, y + 0.36 * styles[style].size - baseline);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  g_object_unref(layout);
}

/* ---- Marks ----------------------------------------------------------------------------------- */

static void fill_box(cairo_t *cr, unsigned color, double left, double right, double y,
                     double height)
{
  set_color(cr, color);
  cairo_rectangle(cr, left, y - height / 2, right - left, height);
  cairo_fill(cr);
}

static void fill_upright(cairo_t *cr, unsigned color, double x, double y, double width,
                         double height)
{
  fill_box(cr, color, x - width / 2, x + width / 2, y, height);
}

static void draw_interval(cairo_t *cr, double left, double right, double y)
{
  fill_box(cr, INK, left, right, y, 1.25);
  fill_upright(cr, INK, left, y, 1.25, 6);
  fill_upright(cr, INK, right, y, 1.25, 6);
}

static void draw_dot(cairo_t *cr, double x, double y)
{
  cairo_arc(cr, x, y, 3, 0, 2 * G_PI);
  set_color(cr, WHITE);
  cairo_fill_preserve(cr);
  set_color(cr, INK);
  cairo_set_line_width(cr, 1.25);
  cairo_stroke(cr);
}

/* `x` holds a place for each percentile. */
static void draw_box(cairo_t *cr, const double *x, double y, double height)
{
  fill_box(cr, SPREAD, x[P5], x[P95], y, 1);
  fill_box(cr, SPREAD_FILL, x[P25], x[P75], y, height);
  fill_upright(cr, SPREAD, x[P50], y, 2, height);
}

/* ---- Panels ---------------------------------------------------------------------------------- */

static double row_height(const Summary *summary)
{
  return summary->groups->len > 24 ? 16 : summary->groups->len > 1 ? 24 : 36;
}

double panel_height(const Summary *summary)
{
  return CAPTION + 2 * PADDING + summary->groups->len * row_height(summary) + AXIS;
}

double panel_row_middle(const Summary *summary, guint group)
{
  return CAPTION + PADDING + (group + 0.5) * row_height(summary);
}

static const RunGroup *group_at(const PlotPanel *panel, guint index)
{
  return panel->summary->groups->pdata[index];
}

/* Clamped, since Cairo's coordinates overflow far sooner than a double does. */
static double place(const Scale *scale, double value)
{
  double share = (value - scale->low) / (scale->high - scale->low);

  return scale->left + fmin(fmax(share, 0), 1) * (scale->right - scale->left);
}

/* Round ends, some four steps apart, about all the boxes and intervals. */
static Scale scale_of_measure(const PlotPanel *panel)
{
  double low = INFINITY, high = -INFINITY;

  for (guint i = 0; i < panel->summary->groups->len; i++) {
    const Spread *spread = &group_at(panel, i)->spreads[panel->index];

    if (spread->count > 0) {
      low = fmin(low, fmin(spread->percentiles[P5], spread->count > 1 ? spread->mean.low : low));
      high =
          fmax(high, fmax(spread->percentiles[P95], spread->count > 1 ? spread->mean.high : high));
    }
  }

  double span = high > low ? high - low : fmax(fabs(low), 1);
  double power = pow(10, floor(log10(span / 4))), ratio = span / 4 / power;
  double step = power * (ratio <= 1.25 ? 1 : ratio <= 2.5 ? 2 : ratio <= 6.25 ? 5 : 10);

  return (Scale){floor(low / step) * step, fmax(ceil(high / step), floor(low / step) + 1) * step,
                 step, INSET, PANEL_WIDTH - INSET};
}

static void draw_frame(cairo_t *cr, const PlotPanel *panel, const Scale *scale, const char *caption)
{
  double height = panel_height(panel->summary) - CAPTION - AXIS, middle = CAPTION + height / 2;

  text_draw(cr, STYLE_PANEL, 0, CAPTION / 2 - 2, 0, PANEL_WIDTH, caption);
  fill_box(cr, PAPER, 0, PANEL_WIDTH, middle, height);
  for (int i = 0; i < 8 && scale->low + (i - 0.5) * scale->step < scale->high; i++) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double value = (round(scale->low / scale->step) + i) * scale->step;
    double shown = g_ascii_strtod(g_ascii_formatd(number, sizeof number, "%.12g", value), NULL);
    g_autofree char *label =
        g_strconcat(carom_format_number(number, shown), panel->is_rate ? "%" : "", NULL);

    fill_upright(cr, RULED, place(scale, value), middle, 1, height);
    text_draw(cr, STYLE_TICK, place(scale, value), CAPTION + height + AXIS / 2, 0.5, 56, label);
  }
}

static unsigned color_of_outcome(const PlotPanel *panel)
{
  static const unsigned colors[] = {0xF0A35E, 0x5FBFA5, 0xB39DDB, 0xE9CB5B, 0xEB8F9E, 0x9CC56B};
  const char *name = panel->summary->outcomes->pdata[panel->index];

  return *name ? colors[panel->index % G_N_ELEMENTS(colors)] : NO_OUTCOME;
}

static void draw_rates(cairo_t *cr, const PlotPanel *panel)
{
  const Summary *summary = panel->summary;
  const Scale scale = {0, 100, 25, INSET, PANEL_WIDTH - INSET - RATE_ROOM};
  const char *name = summary->outcomes->pdata[panel->index];
  g_autofree char *caption = *name ? g_strconcat("outcome: ", name, NULL) : g_strdup("no outcome");

  draw_frame(cr, panel, &scale, caption);
  for (guint i = 0; i < summary->groups->len; i++) {
    const RunGroup *group = group_at(panel, i);
    CaromEstimate rate =
        carom_estimate_rate(group_outcome_count(group, panel->index), group->finished);
    g_autofree char *label = g_strdup_printf("%.0f%%", 100 * rate.value);
    double y = panel_row_middle(summary, i);

    if (group->finished == 0)
      continue;
    fill_box(cr, color_of_outcome(panel), scale.left, place(&scale, 100 * rate.value), y,
             row_height(summary) * 2 / 3);
    draw_interval(cr, place(&scale, 100 * rate.low), place(&scale, 100 * rate.high), y);
    text_draw(cr, STYLE_LABEL, PANEL_WIDTH - 8, y, 1, RATE_ROOM, label);
  }
}

static void draw_spreads(cairo_t *cr, const PlotPanel *panel)
{
  const Summary *summary = panel->summary;
  const Scale scale = scale_of_measure(panel);

  draw_frame(cr, panel, &scale, summary->measures->pdata[panel->index]);
  for (guint i = 0; i < summary->groups->len; i++) {
    const Spread *spread = &group_at(panel, i)->spreads[panel->index];
    double x[PERCENTILE_COUNT], y = panel_row_middle(summary, i);

    if (spread->count == 0)
      continue;
    for (int p = 0; p < PERCENTILE_COUNT; p++)
      x[p] = place(&scale, spread->percentiles[p]);
    draw_box(cr, x, y, row_height(summary) * 2 / 3);
    if (spread->count > 1)
      draw_interval(cr, place(&scale, spread->mean.low), place(&scale, spread->mean.high), y);
    draw_dot(cr, place(&scale, spread->mean.value), y);
  }
}

void panel_draw(cairo_t *cr, const PlotPanel *panel)
{
  if (panel->is_rate)
    draw_rates(cr, panel);
  else
    draw_spreads(cr, panel);
}

/* Labels the mark just drawn at the origin, and moves on past both. */
static void label_mark(cairo_t *cr, double mark_width, const char *label)
{
  text_draw(cr, STYLE_TICK, mark_width + 8, 0, 0, INFINITY, label);
  cairo_translate(cr, mark_width + 8 + text_advance(cr, STYLE_TICK, label) + 24, 0);
}

void panel_draw_key(cairo_t *cr, bool rates, bool spreads)
{
  if (rates || spreads) {
    draw_interval(cr, 0, 22, 0);
    label_mark(cr, 22, "95% confidence interval");
  }
  if (spreads) {
    draw_dot(cr, 3, 0);
    label_mark(cr, 6, "mean");
    draw_box(cr, (double[]){0, 0, 12, 22, 34, 46, 46}, 0, 12);
    label_mark(cr, 46, "percentiles 5, 25, 50, 75 and 95");
  }
}
