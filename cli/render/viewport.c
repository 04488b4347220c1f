#include "render/viewport.h"

#include <math.h>

#define USUAL_WIDTH 960.0
#define USUAL_HEIGHT 720.0
#define LEAST_SIDE 16.0
#define MOST_SIDE 8192.0
#define OPEN_MARGIN 0.1

/* Video needs even sides, so every chosen one is. */
static int even_side(double pixels)
{
  return 2 * (int)round(CLAMP(pixels, LEAST_SIDE, MOST_SIDE) / 2);
}

static void choose_size(Viewport *viewport, double aspect)
{
  if (viewport->width == 0)
    viewport->width = even_side(MIN(USUAL_WIDTH, USUAL_HEIGHT * aspect));
  if (viewport->height == 0)
    viewport->height = even_side(viewport->width / aspect);
}

/* A large picture is a usual one in finer pixels, so that its lines and text keep their weight. */
static double fineness(const Viewport *viewport)
{
  return MAX(1, MIN(viewport->width / USUAL_WIDTH, viewport->height / USUAL_HEIGHT));
}

void viewport_fit(Viewport *viewport, Area area, bool open)
{
  double aspect = (area.high.x - area.low.x) / (area.high.y - area.low.y);

  choose_size(viewport, open ? USUAL_WIDTH / USUAL_HEIGHT : CLAMP(aspect, 0.25, 8));
  viewport->camera.width = viewport->width / fineness(viewport);
  viewport->camera.height = viewport->height / fineness(viewport);
  carom_camera_fit_box(&viewport->camera, area.low, area.high,
                       open ? OPEN_MARGIN * MIN(viewport->camera.width, viewport->camera.height)
                            : 0);
}

void viewport_fit_followed(Viewport *viewport, const CaromFrame *frame)
{
  CaromVec size = carom_scenario_info(carom_frame_info(frame)->scenario)->size;
  Viewport close = *viewport;

  viewport_fit(&close, (Area){.high = {1, 1}}, true);
  carom_camera_fit_followed(&close.camera, frame);

  /* A world that is shown whole gives the picture its shape, as it does with nothing to follow. */
  if (size.x > 0 && size.x * close.camera.zoom <= close.camera.width + 0.5 &&
      size.y * close.camera.zoom <= close.camera.height + 0.5)
    viewport_fit(viewport, (Area){.high = size}, false);
  else
    *viewport = close;
}

void viewport_paint(const Viewport *viewport, cairo_t *cr, const CaromFrame *frame, double fraction)
{
  cairo_scale(cr, fineness(viewport), fineness(viewport));
  carom_paint(cr, frame, fraction, &viewport->camera, &viewport->style);
}

gboolean viewport_check(cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot paint the picture: %s",
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *viewport_new_image(const Viewport *viewport, GError **error)
{
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, viewport->width, viewport->height);

  return viewport_check(cairo_surface_status(image), error) ? g_steal_pointer(&image) : NULL;
}

gboolean viewport_render(const Viewport *viewport, cairo_surface_t *image, const CaromFrame *frame,
                         double fraction, GError **error)
{
  g_autoptr(cairo_t) cr = cairo_create(image);

  viewport_paint(viewport, cr, frame, fraction);
  cairo_surface_flush(image);
  return viewport_check(cairo_status(cr), error);
}
