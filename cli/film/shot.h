/* How the frames of a picture or a film are painted: its size, camera and style. */
#pragma once

#include "film/framing.h"

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF, FORMAT_GIF, FORMAT_MP4, FORMAT_WEBM } Format;

static inline bool format_is_film(Format format)
{
  return format >= FORMAT_GIF;
}

typedef struct {
  int width, height; /* 0 until shot_aim() chooses them */
  CaromStyle style;
  CaromCamera camera;
} Shot;

/* Shows an area, with a margin if it is `open`, and gives its shape to what size is not yet set. */
void shot_aim(Shot *shot, Area area, bool open);

void shot_paint(const Shot *shot, cairo_t *cr, const CaromFrame *frame, double fraction);

/* An image of the shot's size, in CAIRO_FORMAT_RGB24. NULL if there is no memory for it. */
cairo_surface_t *shot_new_image(const Shot *shot, GError **error);

/* Paints such an image, and leaves its pixels ready to read. */
gboolean shot_expose(const Shot *shot, cairo_surface_t *image, const CaromFrame *frame,
                     double fraction, GError **error);

/* Turns a failure of Cairo's into an error. */
gboolean shot_check(cairo_status_t status, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
