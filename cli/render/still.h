/* One frame as a PNG, SVG or PDF file. */
#pragma once

#include "common/output.h"
#include "render/viewport.h"

/* A failed write is not an error to any of these: output_commit() tells of it. */

/* An SVG or PDF surface that writes to `output`. */
cairo_surface_t *still_new_page(Output *output, Format format, double width, double height);

cairo_status_t still_write_image(Output *output, cairo_surface_t *image);

gboolean still_write(Output *output, Format format, const Viewport *viewport,
                     const CaromFrame *frame, GError **error);
