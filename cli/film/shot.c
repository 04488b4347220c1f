#include "film/shot.h"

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

static void choose_size(Shot *shot, double aspect)
{
  if (shot->width == 0)
    shot->width = even_side(MIN(USUAL_WIDTH, USUAL_HEIGHT * aspect));
  if (shot->height == 0)
    shot->height = even_side(shot->width / aspect);
}

/* A large picture is a usual one in finer pixels, so that its lines and text keep their weight. */
static double fineness(const Shot *shot)
{
  return MAX(1, MIN(shot->width / USUAL_WIDTH, shot->height / USUAL_HEIGHT));
}

void shot_aim(Shot *shot, Area area, bool open)
{
  double aspect = (area.high.x - area.low.x) / (area.high.y - area.low.y);

  choose_size(shot, open ? USUAL_WIDTH / USUAL_HEIGHT : CLAMP(aspect, 0.25, 8));
  shot->camera.width = shot->width / fineness(shot);
  shot->camera.height = shot->height / fineness(shot);
  carom_camera_fit_box(&shot->camera, area.low, area.high,
                       open ? OPEN_MARGIN * MIN(shot->camera.width, shot->camera.height) : 0);
}

void shot_paint(const Shot *shot, cairo_t *cr, const CaromFrame *frame, double fraction)
{
  cairo_scale(cr, fineness(shot), fineness(shot));
  carom_paint(cr, frame, fraction, &shot->camera, &shot->style);
}

gboolean shot_check(cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot paint the picture: %s",
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *shot_new_image(const Shot *shot, GError **error)
{
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, shot->width, shot->height);

  return shot_check(cairo_surface_status(image), error) ? g_steal_pointer(&image) : NULL;
}

gboolean shot_expose(const Shot *shot, cairo_surface_t *image, const CaromFrame *frame,
                     double fraction, GError **error)
{
  g_autoptr(cairo_t) cr = cairo_create(image);

  shot_paint(shot, cr, frame, fraction);
  cairo_surface_flush(image);
  return shot_check(cairo_status(cr), error);
}
