#include "plot/page.h"

#include "common/report.h"
#include "render/still.h"

#include <string.h>

/* Pixels to a unit, which is enough for print at the width of a page. */
static const double PNG_SCALE = 2;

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

bool plot_check_path(const char *flag, const char *path)
{
  if (!path || plot_format_of(path) != PLOT_NONE)
    return true;
  report("%s takes a .png, .svg or .pdf file, not '%s'", flag, path);
  return false;
}

/* Hinted text would be of another width on each kind of surface. */
static Pen pen_on(cairo_surface_t *surface)
{
  cairo_font_options_t *options = cairo_font_options_create();
  Pen pen = {cairo_create(surface), &chart_light};

  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(pen.cr, options);
  cairo_font_options_destroy(options);
  return pen;
}

Pen page_scratch_pen(void)
{
  g_autoptr(cairo_surface_t) scratch = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);

  return pen_on(scratch);
}

static cairo_surface_t *new_surface(Output *output, PlotFormat format, CaromVec size)
{
  if (format != PLOT_PNG)
    return still_new_page(output, format == PLOT_SVG ? FORMAT_SVG : FORMAT_PDF, size.x, size.y);

  double scale = size.y * PNG_SCALE < PAGE_LARGEST / 4.0 ? PNG_SCALE : 1;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(size.x * scale), (int)(size.y * scale));

  cairo_surface_set_device_scale(surface, scale, scale);
  return surface;
}

bool page_write(Output *output, PlotFormat format, CaromVec size,
                void (*paint)(Pen pen, const void *data), const void *data, GError **error)
{
  g_autoptr(cairo_surface_t) surface = new_surface(output, format, size);
  Pen pen = pen_on(surface);

  pen_fill(pen, pen.theme->paper, (Rect){0, 0, size.x, size.y});
  paint(pen, data);

  cairo_status_t status = cairo_status(pen.cr);

  cairo_destroy(pen.cr);
  if (status == CAIRO_STATUS_SUCCESS && format == PLOT_PNG)
    status = still_write_image(output, surface);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return output_commit(output, error);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot draw the plot: %s",
              cairo_status_to_string(status));
  return false;
}
