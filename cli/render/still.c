#include "render/still.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

/* The output remembers a failure, with its cause, where Cairo would only know that there was one.
 */
static cairo_status_t write_bytes(void *output, const unsigned char *data, unsigned size)
{
  output_write(output, data, size);
  return CAIRO_STATUS_SUCCESS;
}

cairo_status_t still_write_image(Output *output, cairo_surface_t *image)
{
  return cairo_surface_write_to_png_stream(image, write_bytes, output);
}

static gboolean write_png(Output *output, const Viewport *viewport, const CaromFrame *frame,
                          GError **error)
{
  g_autoptr(cairo_surface_t) image = viewport_new_image(viewport, error);

  return image && viewport_render(viewport, image, frame, 1, error) &&
         viewport_check(still_write_image(output, image), error);
}

cairo_surface_t *still_new_page(Output *output, Format format, double width, double height)
{
  if (format == FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream(write_bytes, output, width, height);

  cairo_surface_t *page = cairo_svg_surface_create_for_stream(write_bytes, output, width, height);

  cairo_svg_surface_set_document_unit(page, CAIRO_SVG_UNIT_PX);
  return page;
}

gboolean still_write(Output *output, Format format, const Viewport *viewport,
                     const CaromFrame *frame, GError **error)
{
  if (format == FORMAT_PNG)
    return write_png(output, viewport, frame, error);

  g_autoptr(cairo_surface_t) page =
      still_new_page(output, format, viewport->width, viewport->height);
  g_autoptr(cairo_t) cr = cairo_create(page);

  viewport_paint(viewport, cr, frame, 1);
  cairo_surface_finish(page);
  return viewport_check(cairo_status(cr), error) &&
         viewport_check(cairo_surface_status(page), error);
}
