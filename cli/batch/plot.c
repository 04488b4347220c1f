#include "batch/plot.h"

#include "batch/plot-panel.h"
#include "batch/sweep.h"

#include <math.h>

static const double MARGIN = 28, HEADING = 66, FOOTING = 26, GAP = 34, MAX_LABEL_WIDTH = 240;

typedef struct {
  const Summary *summary;
  const char *title;
  PlotPanel panels[MOST_CHOSEN_PANELS];
  unsigned count, left_out, across;
  bool has_rates, has_spreads;
  double label_width, band_height, width, height;
} Plot;

/* Many combinations make tall panels, and a surface holds only so much. */
static void choose_panels(Plot *figure)
{
  double room = PAGE_LARGEST - HEADING - FOOTING - 2 * MARGIN;
  PanelChoice choice =
      summary_choose_panels(figure->summary, 3 * (unsigned)(room / figure->band_height));

  for (guint i = 0; i < choice.outcome_count; i++)
    figure->panels[figure->count++] = (PlotPanel){figure->summary, true, i};
  for (guint i = 0; i < choice.column_count; i++)
    figure->panels[figure->count++] = (PlotPanel){figure->summary, false, choice.columns[i]};
  figure->has_rates = choice.outcome_count > 0;
  figure->has_spreads = choice.column_count > 0;
  figure->left_out = choice.left_out;
}

static char *label_of(const Plot *figure, guint group)
{
  return g_strjoinv(", ", ((const RunGroup *)figure->summary->groups->pdata[group])->values);
}

static double measure_labels(const Plot *figure)
{
  Pen pen = page_scratch_pen();
  double width = 0;

  for (guint i = 0; i < summary_listed(figure->summary); i++) {
    g_autofree char *label = label_of(figure, i);

    width = fmax(width, pen_text_width(pen, TEXT_LABEL, label));
  }
  cairo_destroy(pen.cr);
  return width > 0 ? fmin(ceil(width) + 18, MAX_LABEL_WIDTH) : 0;
}

static void lay_out(Plot *figure)
{
  const Summary *summary = figure->summary;

  figure->band_height = panel_height(summary) + GAP / 2;
  choose_panels(figure);
  figure->across = figure->count <= 2 || figure->count == 4 ? 2 : 3;
  figure->label_width = measure_labels(figure);
  figure->width = 2 * MARGIN + figure->label_width + figure->across * (PANEL_WIDTH + GAP) - GAP;
  figure->height = 2 * MARGIN + HEADING + FOOTING +
                   ceil((double)figure->count / figure->across) * figure->band_height;
}

static void draw_heading(Pen pen, const Plot *figure)
{
  const GPtrArray *paths = figure->summary->paths;
  g_autofree char *description = summary_describe(figure->summary, summary_listed(figure->summary));
  g_autoptr(GString) line = g_string_new(description);
  double room = figure->width - 2 * MARGIN;

  for (guint i = 0; i < paths->len; i++)
    g_string_append_printf(line, "%s%s", i ? ", " : ". Rows: ", (const char *)paths->pdata[i]);
  if (figure->left_out > 0)
    g_string_append_printf(line, ". Panels left out: %u", figure->left_out);
  pen_write(pen, TEXT_TITLE, (CaromVec){MARGIN, MARGIN + 8}, 0, room, figure->title);
  pen_write(pen, TEXT_NOTE, (CaromVec){MARGIN, MARGIN + 33}, 0, room, line->str);
}

static void draw_labels(Pen pen, const Plot *figure, double top)
{
  for (guint i = 0; i < summary_listed(figure->summary); i++) {
    g_autofree char *label = label_of(figure, i);

    pen_write(
        pen, TEXT_LABEL,
        (CaromVec){MARGIN + figure->label_width - 14, top + panel_row_middle(figure->summary, i)},
        1, MAX_LABEL_WIDTH - 14, label);
  }
}

static void draw(Pen pen, const void *data)
{
  const Plot *figure = data;

  draw_heading(pen, figure);
  for (unsigned i = 0; i < figure->count; i++) {
    unsigned column = i % figure->across, band = i / figure->across;
    double top = MARGIN + HEADING + band * figure->band_height;

    if (column == 0)
      draw_labels(pen, figure, top);
    cairo_save(pen.cr);
    cairo_translate(pen.cr, MARGIN + figure->label_width + column * (PANEL_WIDTH + GAP), top);
    panel_draw(pen, &figure->panels[i]);
    cairo_restore(pen.cr);
  }
  cairo_translate(pen.cr, MARGIN, figure->height - MARGIN - FOOTING / 4);
  panel_draw_key(pen, figure->has_rates, figure->has_spreads);
}

gboolean plot_write(const Summary *summary, const char *title, PlotFormat format, Output *output,
                    GError **error)
{
  g_auto(Figure) sweep = figure_new(title, false);
  Plot figure = {summary, title};

  if (sweep_add(&sweep, summary))
    return figure_write(&sweep, format, output, error);
  lay_out(&figure);
  return page_write(output, format, (CaromVec){figure.width, figure.height}, draw, &figure, error);
}
