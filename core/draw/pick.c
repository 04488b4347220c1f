/* Finds the object under a pixel. */
#include "camera.h"
#include "painter.h"

/* How many pixels wide of an object a click may be. */
#define SLACK 6.0

static double distance_to_segment(CaromVec point, CaromVec a, CaromVec b)
{
  CaromVec way = minus(b, a), off = minus(point, a);
  double squared = way.x * way.x + way.y * way.y;
  double share = squared > 0 ? (off.x * way.x + off.y * way.y) / squared : 0;

  return length(along(off, way, -CLAMP(share, 0, 1)));
}

/* From 0,0 to a part; 0 inside it. */
static double distance_to_part(const PlacedShape *pose, const CaromPart *part)
{
  CaromVec a = pose_place(pose, part->points[part->count - 1]);
  double least = INFINITY;
  bool inside = false;

  for (uint32_t i = 0; i < part->count; i++) {
    CaromVec b = pose_place(pose, part->points[i]);
    double distance = distance_to_segment((CaromVec){0, 0}, a, b);

    least = MIN(least, distance);
    if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0))
      inside = !inside;
    a = b;
  }
  return inside && part->count > 2 ? 0 : MAX(least - part->radius * pose->scale, 0);
}

static double distance_to_shape(const PlacedShape *pose)
{
  const CaromPart *part;
  double least = INFINITY;

  for (uint32_t i = 0; (part = carom_shape_part(pose->shape, i)); i++)
    least = fmin(least, distance_to_part(pose, part));
  return least;
}

static bool is_better(const Sprite *sprite, double distance, const Sprite *best,
                      double its_distance)
{
  if (sprite->ghost != best->ghost)
    return best->ghost;
  return sprite->radius != best->radius ? sprite->radius < best->radius : distance <= its_distance;
}

CaromId carom_pick(const CaromFrame *frame, double fraction, const CaromCamera *camera,
                   CaromVec pixel)
{
  CaromVec point = carom_camera_to_world(camera, pixel), period = frame->period;
  double slack = SLACK / valid_zoom(camera->zoom), best_distance = 0;
  const Sprite *best = NULL;

  if (period.x > 0 && (fabs(point.x - period.x / 2) > period.x / 2 + slack ||
                       fabs(point.y - period.y / 2) > period.y / 2 + slack))
    return 0;

  fraction = valid_fraction(fraction);
  for (size_t i = 0; i < frame->living; i++) {
    const Sprite *sprite = &frame->sprites[i];
    CaromVec at = minus(nearest_copy(sprite_at(frame, sprite, fraction), point, period), point);

    if (length(at) > sprite->radius + slack || !sprite_is_present(frame, sprite, fraction))
      continue;

    double distance = distance_to_shape(
        &(PlacedShape){sprite->shape, at, sprite->scale, sprite_angle(sprite, fraction)});

    if (distance <= slack && (!best || is_better(sprite, distance, best, best_distance))) {
      best = sprite;
      best_distance = distance;
    }
  }
  return best ? best->id : 0;
}
