#include "batch/plot.h"

#include "batch/plot-panel.h"
#include "render/still.h"

#include <carom/text.h>
#include <math.h>
#include <string.h>

enum { MAX_PANELS = 12, MAX_SURFACE_SIDE = 32000 };

static const double MARGIN = 28, HEADING = 66, FOOTING = 26, GAP = 34, MAX_LABEL_WIDTH = 240;
static const double PNG_SCALE = 2;

typedef struct {
  const Summary *summary;
  const char *title;
  PlotPanel panels[MAX_PANELS];
  unsigned count, left_out, across;
  bool has_rates, has_spreads;
  double label_width, band_height, width, height;
} Plot;

PlotFormat plot_format_of(const char *path)
{
  static const char *const extensions[] = {
      [PLOT_PNG] = ".png", [PLOT_SVG] = ".svg", [PLOT_PDF] = ".pdf"};
  const char *extension = strrchr(path, '.');

  for (PlotFormat format = PLOT_PNG; extension && format <= PLOT_PDF; format++)
    if (g_ascii_strcasecmp(extension, extensions[format]) == 0)
      return format;
  return PLOT_NONE;
}

/* Many combinations make tall panels, and a surface holds only so much. */
static void add_panel(Plot *figure, bool is_rate, guint index)
{
  double room = MAX_SURFACE_SIDE - HEADING - FOOTING - 2 * MARGIN;

  if (figure->count == MIN(MAX_PANELS, 3 * (unsigned)(room / figure->band_height))) {
    figure->left_out++;
    return;
  }
  figure->panels[figure->count++] = (PlotPanel){figure->summary, is_rate, index};
  *(is_rate ? &figure->has_rates : &figure->has_spreads) = true;
}

static char *label_of(const Plot *figure, guint group)
{
  return g_strjoinv(", ", ((const RunGroup *)figure->summary->groups->pdata[group])->values);
}

static double measure_labels(const Plot *figure)
{
  cairo_surface_t *scratch = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create(scratch);
  double width = 0;

  for (guint i = 0; i < figure->summary->groups->len; i++) {
    g_autofree char *label = label_of(figure, i);

    width = fmax(width, text_advance(cr, STYLE_LABEL, label));
  }
  cairo_destroy(cr);
  cairo_surface_destroy(scratch);
  return width > 0 ? fmin(ceil(width) + 18, MAX_LABEL_WIDTH) : 0;
}

static void lay_out(Plot *figure)
{
  const Summary *summary = figure->summary;

  figure->band_height = panel_height(summary) + GAP / 2;
  for (guint i = 0; summary_has_outcomes(summary) && i < summary->outcomes->len; i++)
    add_panel(figure, true, i);
  for (guint i = 0; i < summary->measures->len; i++)
    if (summary_shows(summary, i))
      add_panel(figure, false, i);
  if (figure->count == 0 && summary->runs > summary->failed)
    add_panel(figure, false, 0);

  figure->across = figure->count <= 2 || figure->count == 4 ? 2 : 3;
  figure->label_width = measure_labels(figure);
  figure->width = 2 * MARGIN + figure->label_width + figure->across * (PANEL_WIDTH + GAP) - GAP;
  figure->height = 2 * MARGIN + HEADING + FOOTING +
                   ceil((double)figure->count / figure->across) * figure->band_height;
}

static void draw_heading(cairo_t *cr, const Plot *figure)
{
  const GPtrArray *paths = figure->summary->paths;
  g_autofree char *title = carom_printable(figure->title);
  g_autofree char *description = summary_describe(figure->summary);
  g_autoptr(GString) line = g_string_new(description);
  double room = figure->width - 2 * MARGIN;

  for (guint i = 0; i < paths->len; i++)
    g_string_append_printf(line, "%s%s", i ? ", " : ". Rows: ", (const char *)paths->pdata[i]);
  if (figure->left_out > 0)
    g_string_append_printf(line, ". Panels left out: %u", figure->left_out);
  text_draw(cr, STYLE_TITLE, MARGIN, MARGIN + 8, 0, room, title);
  text_draw(cr, STYLE_NOTE, MARGIN, MARGIN + 33, 0, room, line->str);
}

static void draw_labels(cairo_t *cr, const Plot *figure, double top)
{
  for (guint i = 0; i < figure->summary->groups->len; i++) {
    g_autofree char *label = label_of(figure, i);

    text_draw(cr, STYLE_LABEL, MARGIN + figure->label_width - 14,
              top + panel_row_middle(figure->summary, i), 1, MAX_LABEL_WIDTH - 14, label);
  }
}

static void draw(cairo_t *cr, const Plot *figure)
{
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  draw_heading(cr, figure);
  for (unsigned i = 0; i < figure->count; i++) {
    unsigned column = i % figure->across, band = i / figure->across;
    double top = MARGIN + HEADING + band * figure->band_height;

    if (column == 0)
      draw_labels(cr, figure, top);
    cairo_save(cr);
    cairo_translate(cr, MARGIN + figure->label_width + column * (PANEL_WIDTH + GAP), top);
    panel_draw(cr, &figure->panels[i]);
    cairo_restore(cr);
  }
  cairo_translate(cr, MARGIN, figure->height - MARGIN - FOOTING / 4);
  panel_draw_key(cr, figure->has_rates, figure->has_spreads);
}

static cairo_surface_t *new_surface(const Plot *figure, PlotFormat format, Output *output)
{
  if (format != PLOT_PNG)
    return still_new_page(output, format == PLOT_SVG ? FORMAT_SVG : FORMAT_PDF, figure->width,
                          figure->height);

  double scale = figure->height * PNG_SCALE < MAX_SURFACE_SIDE / 4.0 ? PNG_SCALE : 1;
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)(figure->width * scale), (int)(figure->height * scale));

  cairo_surface_set_device_scale(surface, scale, scale);
  return surface;
}

gboolean plot_write(const Summary *summary, const char *title, PlotFormat format, Output *output,
                    GError **error)
{
  Plot figure = {summary, title};

  lay_out(&figure);

  cairo_surface_t *surface = new_surface(&figure, format, output);
  cairo_t *cr = cairo_create(surface);

  draw(cr, &figure);

  cairo_status_t status = cairo_status(cr);

  cairo_destroy(cr);
  if (status == CAIRO_STATUS_SUCCESS && format == PLOT_PNG)
    status = still_write_image(output, surface);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return output_commit(output, error);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot draw the plot: %s",
              cairo_status_to_string(status));
  return FALSE;
}
