/* A world as pixels, by libcarom-draw. */
#include "native.h"

#include <carom/draw.h>
#include <math.h>

enum { LONGEST_SIDE = 8192 };

/* What the caller has left unsaid, the frame settles. */
static void aim(CaromCamera *camera, const CaromFrame *frame, bool has_centre, bool has_zoom)
{
  const CaromCamera wanted = *camera;
  const bool follows = carom_frame_info(frame)->followed;

  (follows ? carom_camera_fit_followed : carom_camera_fit)(camera, frame);
  if (has_zoom)
    camera->zoom = wanted.zoom;
  if (has_centre)
    camera->centre = wanted.centre;
  else if (follows)
    carom_camera_follow(camera, frame, 1);
}

static CaromFrame *capture(PyObject *self, uint32_t show, CaromId follow)
{
  g_autoptr(Held) held = hold(self);

  if (!held)
    return NULL;

  g_autoptr(CaromRecorder) recorder = carom_recorder_new(held->world, show);

  carom_recorder_set_view(recorder, NULL, follow);
  return carom_recorder_capture(recorder);
}

static cairo_status_t paint(unsigned char *pixels, const CaromFrame *frame,
                            const CaromCamera *camera, const CaromStyle *style)
{
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      pixels, CAIRO_FORMAT_RGB24, (int)camera->width, (int)camera->height, 4 * (int)camera->width);
  cairo_t *cr = cairo_create(image);

  carom_paint(cr, frame, 1, camera, style);

  cairo_status_t status = cairo_status(cr);

  cairo_destroy(cr);
  cairo_surface_destroy(image);
  return status;
}

/* Gives a 32-bit 0x00RRGGBB for each pixel. */
static PyObject *world_picture(PyObject *self, PyObject *arguments)
{
  int width, height, has_centre, has_zoom, light;
  CaromId follow;
  CaromCamera camera = {0};
  CaromStyle style = {0};

  if (!parse(arguments, "(ii)p(dd)pdO&Ip", &width, &height, &has_centre, &camera.centre.x,
             &camera.centre.y, &has_zoom, &camera.zoom, to_unsigned, &follow, &style.show, &light))
    return NULL;
  if (MIN(width, height) < 1 || MAX(width, height) > LONGEST_SIDE)
    return refuse("a picture's sides must be from 1 to %d pixels", LONGEST_SIDE);
  if (!(camera.zoom >= 1e-15 && camera.zoom <= 1e9))
    return refuse("the zoom must be from 1e-15 to 1e9");
  if (!(fabs(camera.centre.x) <= 1e12 && fabs(camera.centre.y) <= 1e12))
    return refuse("the centre is NaN, or past the limit of 1e12");

  g_autoptr(CaromFrame) frame = capture(self, style.show, follow);
  PyObject *pixels =
      frame ? PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)4 * width * height) : NULL;

  if (!pixels)
    return NULL;
  camera.width = width;
  camera.height = height;
  style.theme = light ? CAROM_THEME_LIGHT : CAROM_THEME_DARK;
  aim(&camera, frame, has_centre, has_zoom);

  PyThreadState *thread = PyEval_SaveThread();
  cairo_status_t status =
      paint((unsigned char *)PyByteArray_AS_STRING(pixels), frame, &camera, &style);

  PyEval_RestoreThread(thread);
  if (status != CAIRO_STATUS_SUCCESS)
    Py_SETREF(pixels, refuse("cannot paint that: %s", cairo_status_to_string(status)));
  return pixels;
}

PyMethodDef picture_methods[] = {METHOD(picture), {0}};
