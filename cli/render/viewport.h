/* How the frames of a picture or a film are painted: its size, camera and style. */
#pragma once

#include "render/framing.h"

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF, FORMAT_GIF, FORMAT_MP4, FORMAT_WEBM } Format;

static inline bool format_is_film(Format format)
{
  return format >= FORMAT_GIF;
}

typedef struct {
  int width, height; /* 0 until viewport_fit() chooses them */
  CaromStyle style;
  CaromCamera camera;
} Viewport;

/* Shows an area, with a margin if it is `open`, and gives its shape to what size is not yet set. */
void viewport_fit(Viewport *viewport, Area area, bool open);

/* The same for the surroundings of what a frame follows. */
void viewport_fit_followed(Viewport *viewport, const CaromFrame *frame);

void viewport_paint(const Viewport *viewport, cairo_t *cr, const CaromFrame *frame,
                    double fraction);

/* An image of the viewport's size, in CAIRO_FORMAT_RGB24. NULL if there is no memory for it. */
cairo_surface_t *viewport_new_image(const Viewport *viewport, GError **error);

/* Paints such an image, and leaves its pixels ready to read. */
gboolean viewport_render(const Viewport *viewport, cairo_surface_t *image, const CaromFrame *frame,
                         double fraction, GError **error);

/* Turns a failure of Cairo's into an error. */
gboolean viewport_check(cairo_status_t status, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
