#include "batch/plot-panel.h"

#include <carom/text.h>
#include <math.h>

enum { INK = 0x1F2933, RULED = 0xDDE2E8, PAPER = 0xF6F8FA, WHITE = 0xFFFFFF };
enum { SPREAD = 0x3B7DBF, SPREAD_FILL = 0xBBD5EE, NO_OUTCOME = 0xB4BCC6 };

static const double CAPTION = 24, AXIS = 22, PADDING = 4, INSET = 12, RATE_ROOM = 40;

/* From values to x. */
typedef struct {
  Axis axis;
  double left, right;
} Scale;

/* ---- Marks ----------------------------------------------------------------------------------- */

static void fill_box(Pen pen, unsigned color, double left, double right, double y, double height)
{
  pen_fill(pen, color, (Rect){left, y - height / 2, right - left, height});
}

static void fill_upright(Pen pen, unsigned color, double x, double y, double width, double height)
{
  fill_box(pen, color, x - width / 2, x + width / 2, y, height);
}

static void draw_interval(Pen pen, double left, double right, double y)
{
  fill_box(pen, INK, left, right, y, 1.25);
  fill_upright(pen, INK, left, y, 1.25, 6);
  fill_upright(pen, INK, right, y, 1.25, 6);
}

static void draw_dot(Pen pen, double x, double y)
{
  cairo_arc(pen.cr, x, y, 3, 0, 2 * G_PI);
  pen_color(pen, WHITE, 1);
  cairo_fill_preserve(pen.cr);
  pen_color(pen, INK, 1);
  cairo_set_line_width(pen.cr, 1.25);
  cairo_stroke(pen.cr);
}

/* `x` holds a place for each percentile. */
static void draw_box(Pen pen, const double *x, double y, double height)
{
  fill_box(pen, SPREAD, x[P5], x[P95], y, 1);
  fill_box(pen, SPREAD_FILL, x[P25], x[P75], y, height);
  fill_upright(pen, SPREAD, x[P50], y, 2, height);
}

/* ---- Panels ---------------------------------------------------------------------------------- */

static double row_height(const Summary *summary)
{
  return summary_listed(summary) > 24 ? 16 : summary_listed(summary) > 1 ? 24 : 36;
}

double panel_height(const Summary *summary)
{
  return CAPTION + 2 * PADDING + summary_listed(summary) * row_height(summary) + AXIS;
}

double panel_row_middle(const Summary *summary, guint group)
{
  return CAPTION + PADDING + (group + 0.5) * row_height(summary);
}

static const RunGroup *group_at(const PlotPanel *panel, guint index)
{
  return panel->summary->groups->pdata[index];
}

static double place(const Scale *scale, double value)
{
  return scale->left + CLAMP(axis_share(&scale->axis, value), 0, 1) * (scale->right - scale->left);
}

/* Round ends, some four steps apart, about all the boxes and intervals. */
static Scale scale_of_measure(const PlotPanel *panel)
{
  Span span = SPAN_EMPTY;

  for (guint i = 0; i < summary_listed(panel->summary); i++) {
    const Spread *spread = &group_at(panel, i)->spreads[panel->index];
    const double ends[] = {spread->percentiles[P5], spread->percentiles[P95], spread->mean.low,
                           spread->mean.high};

    for (size_t k = 0; spread->count > 0 && k < G_N_ELEMENTS(ends); k++)
      span_add(&span, ends[k]);
  }
  return (Scale){axis_around(span, 4, false), INSET, PANEL_WIDTH - INSET};
}

static void draw_frame(Pen pen, const PlotPanel *panel, const Scale *scale, const char *caption)
{
  double height = panel_height(panel->summary) - CAPTION - AXIS, middle = CAPTION + height / 2;
  double ticks[AXIS_MOST_TICKS];

  pen_write(pen, TEXT_CAPTION, (CaromVec){0, CAPTION / 2 - 2}, 0, PANEL_WIDTH, caption);
  fill_box(pen, PAPER, 0, PANEL_WIDTH, middle, height);
  for (unsigned i = 0, count = axis_ticks(&scale->axis, ticks); i < count; i++) {
    char number[CAROM_NUMBER_SIZE];
    g_autofree char *label =
        g_strconcat(axis_format(number, ticks[i], 12), panel->is_rate ? "%" : "", NULL);

    fill_upright(pen, RULED, place(scale, ticks[i]), middle, 1, height);
    pen_write(pen, TEXT_TICK, (CaromVec){place(scale, ticks[i]), CAPTION + height + AXIS / 2}, 0.5,
              56, label);
  }
}

static unsigned color_of_outcome(const PlotPanel *panel)
{
  static const unsigned colors[] = {0xF0A35E, 0x5FBFA5, 0xB39DDB, 0xE9CB5B, 0xEB8F9E, 0x9CC56B};
  const char *name = panel->summary->outcomes->pdata[panel->index];

  return *name ? colors[panel->index % G_N_ELEMENTS(colors)] : NO_OUTCOME;
}

static void draw_rates(Pen pen, const PlotPanel *panel)
{
  const Summary *summary = panel->summary;
  const Scale scale = {{0, 100, 25}, INSET, PANEL_WIDTH - INSET - RATE_ROOM};
  const char *name = summary->outcomes->pdata[panel->index];
  g_autofree char *caption = *name ? g_strconcat("outcome: ", name, NULL) : g_strdup("no outcome");

  draw_frame(pen, panel, &scale, caption);
  for (guint i = 0; i < summary_listed(summary); i++) {
    const RunGroup *group = group_at(panel, i);
    CaromEstimate rate =
        carom_estimate_rate(group_outcome_count(group, panel->index), group->finished);
    g_autofree char *label = g_strdup_printf("%.0f%%", 100 * rate.value);
    double y = panel_row_middle(summary, i);

    if (group->finished == 0)
      continue;
    fill_box(pen, color_of_outcome(panel), scale.left, place(&scale, 100 * rate.value), y,
             row_height(summary) * 2 / 3);
    draw_interval(pen, place(&scale, 100 * rate.low), place(&scale, 100 * rate.high), y);
    pen_write(pen, TEXT_LABEL, (CaromVec){PANEL_WIDTH - 8, y}, 1, RATE_ROOM, label);
  }
}

static void draw_spreads(Pen pen, const PlotPanel *panel)
{
  const Summary *summary = panel->summary;
  const Scale scale = scale_of_measure(panel);

  draw_frame(pen, panel, &scale, summary->measures->pdata[panel->index]);
  for (guint i = 0; i < summary_listed(summary); i++) {
    const Spread *spread = &group_at(panel, i)->spreads[panel->index];
    double x[PERCENTILE_COUNT], y = panel_row_middle(summary, i);

    if (spread->count == 0)
      continue;
    for (int p = 0; p < PERCENTILE_COUNT; p++)
      x[p] = place(&scale, spread->percentiles[p]);
    draw_box(pen, x, y, row_height(summary) * 2 / 3);
    if (spread->count > 1)
      draw_interval(pen, place(&scale, spread->mean.low), place(&scale, spread->mean.high), y);
    draw_dot(pen, place(&scale, spread->mean.value), y);
  }
}

void panel_draw(Pen pen, const PlotPanel *panel)
{
  if (panel->is_rate)
    draw_rates(pen, panel);
  else
    draw_spreads(pen, panel);
}

/* Labels the mark just drawn at the origin, and moves on past both. */
static void label_mark(Pen pen, double mark_width, const char *label)
{
  pen_write(pen, TEXT_TICK, (CaromVec){mark_width + 8, 0}, 0, INFINITY, label);
  cairo_translate(pen.cr, mark_width + 8 + pen_text_width(pen, TEXT_TICK, label) + 24, 0);
}

void panel_draw_key(Pen pen, bool rates, bool spreads)
{
  if (rates || spreads) {
    draw_interval(pen, 0, 22, 0);
    label_mark(pen, 22, "95% confidence interval");
  }
  if (spreads) {
    draw_dot(pen, 3, 0);
    label_mark(pen, 6, "mean");
    draw_box(pen, (double[]){0, 0, 12, 22, 34, 46, 46}, 0, 12);
    label_mark(pen, 46, "percentiles 5, 25, 50, 75 and 95");
  }
}
