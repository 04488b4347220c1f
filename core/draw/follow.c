/* A camera that keeps up with one object, as a game's does. */
#include "camera.h"
#include "frame.h"

/* The picture's shorter side, in radii of the object or of the tiles around it. */
#define RADII_IN_VIEW 28.0

/* A coarse picture shows less, so that the object keeps this radius in pixels. */
#define LEAST_RADIUS 3.5

/* A level that would be at least this large a share of that size is shown whole. */
#define NEARLY_FITS 0.7

/* It comes up to so much closer for the level to fill the picture. */
#define MOST_FILLING 1.6

/* How far the object may stray from the middle, in shares of the picture. There is more room up and
 * down, so that a jump does not shake the level. */
#define SLACK_ACROSS 0.06
#define SLACK_DOWN 0.15

/* Outside the level, the camera may go so many times as far out as the object has. */
#define CATCH_UP 3.0

/* Along one axis. A level that is smaller than the picture stays in its middle. */
static double keep_in_level(double centre, double half, double at, double low, double high)
{
  double middle = (low + high) / 2, room = MAX((high - low) / 2 - half, 0);
  double least = middle - room, most = middle + room;

  return CLAMP(centre, least - CATCH_UP * MAX(least - half - at, 0),
               most + CATCH_UP * MAX(at - most - half, 0));
}

static CaromVec followed_at(const CaromFrame *frame, double fraction)
{
  CaromVec at = frame->followed.at;

  carom_frame_locate(frame, fraction, frame->info.followed, &at);
  return at;
}

void carom_camera_follow(CaromCamera *camera, const CaromFrame *frame, double fraction)
{
  if (!frame->info.followed)
    return;

  double zoom = valid_zoom(camera->zoom);
  CaromVec half = {camera->width / zoom / 2, camera->height / zoom / 2};
  CaromVec slack = {2 * half.x * SLACK_ACROSS, 2 * half.y * SLACK_DOWN};
  CaromVec at = followed_at(frame, fraction), centre = camera->centre;
  Box level = frame->survey.level;

  if (!(fabs(at.x - centre.x) <= half.x && fabs(at.y - centre.y) <= half.y))
    centre = at;
  centre.x = CLAMP(centre.x, at.x - slack.x, at.x + slack.x);
  centre.y = CLAMP(centre.y, at.y - slack.y, at.y + slack.y);
  if (frame->survey.has_level)
    centre = (CaromVec){keep_in_level(centre.x, half.x, at.x, level.low.x, level.high.x),
                        keep_in_level(centre.y, half.y, at.y, level.low.y, level.high.y)};
  camera->centre = centre;
}

/* A speck among tiles is seen at the scale of the tiles, but not at that of one vast floor. */
static double telling_radius(const CaromFrame *frame)
{
  double own = frame->followed.radius, typical = frame->survey.typical;

  return own > 0 ? CLAMP(typical, own, 4 * own) : typical;
}

void carom_camera_fit_followed(CaromCamera *camera, const CaromFrame *frame)
{
  const Survey *survey = &frame->survey;
  double radius = telling_radius(frame), shorter = MIN(camera->width, camera->height);

  if (survey->has_level)
    carom_camera_fit_box(camera, survey->level.low, survey->level.high, 0);
  else
    carom_camera_fit(camera, frame);
  if (radius == 0)
    return;

  double close = valid_zoom(MAX(shorter / RADII_IN_VIEW, LEAST_RADIUS) / radius);
  CaromVec level = minus(survey->level.high, survey->level.low);
  double filling = MAX(camera->width / level.x, camera->height / level.y);
  bool open = carom_scenario_info(frame->info.scenario)->size.x == 0;

  if (camera->zoom < NEARLY_FITS * close)
    camera->zoom = filling > close && filling <= MOST_FILLING * close ? filling : close;
  else if (open && camera->zoom > 4 * close)
    camera->zoom = close; /* a few objects in open space are no level */
  if (frame->info.followed)
    camera->centre = followed_at(frame, 1);
  carom_camera_follow(camera, frame, 1);
}
