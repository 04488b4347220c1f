#include "camera.h"

/* Around the objects of an unbounded world, as a share of the picture's shorter side. */
#define OPEN_MARGIN 0.1

void carom_camera_fit_box(CaromCamera *camera, CaromVec low, CaromVec high, double margin)
{
  CaromVec size = {fabs(high.x - low.x), fabs(high.y - low.y)};
  double across = MAX(camera->width - 2 * margin, 1), down = MAX(camera->height - 2 * margin, 1);
  double units_a_pixel = MAX(size.x / across, size.y / down);

  camera->centre = between(low, high, 0.5);
  camera->zoom = units_a_pixel > 0 ? valid_zoom(1 / units_a_pixel) : 1;
}

void carom_camera_fit(CaromCamera *camera, const CaromFrame *frame)
{
  bool bounded = carom_scenario_info(carom_frame_info(frame)->scenario)->size.x > 0;
  CaromVec low, high;

  carom_frame_bounds(frame, &low, &high);
  carom_camera_fit_box(camera, low, high,
                       bounded ? 0 : OPEN_MARGIN * MIN(camera->width, camera->height));
}

void carom_camera_zoom(CaromCamera *camera, double factor, CaromVec pixel)
{
  CaromVec anchor = carom_camera_to_world(camera, pixel);

  camera->zoom = valid_zoom(camera->zoom * factor);
  camera->centre = plus(camera->centre, minus(anchor, carom_camera_to_world(camera, pixel)));
}

void carom_camera_pan(CaromCamera *camera, CaromVec pixels)
{
  camera->centre = along(camera->centre, pixels, -1 / valid_zoom(camera->zoom));
}

CaromVec carom_camera_to_world(const CaromCamera *camera, CaromVec pixel)
{
  CaromVec middle = {camera->width / 2, camera->height / 2};

  return along(camera->centre, minus(pixel, middle), 1 / valid_zoom(camera->zoom));
}

CaromVec carom_camera_to_screen(const CaromCamera *camera, CaromVec point)
{
  CaromVec middle = {camera->width / 2, camera->height / 2};

  return along(middle, minus(point, camera->centre), valid_zoom(camera->zoom));
}
