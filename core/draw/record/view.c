#include "view.h"

#include "../camera.h"
#include "../layers.h"

/* A world of no more objects than this is cheap to copy, and then any camera can show it. */
#define FEW_OBJECTS 2000

/* So is one of whose level this share is wanted: a query costs more for each object than a copy. */
#define MUCH_OF_LEVEL 0.3

/* Around the view, as a share of its size: room to pan, and for what moves in during a tick. */
#define MARGIN 0.25

/* Queries reach no further. */
#define FURTHEST 1e12

/* The part of the world from which something could be painted. */
static Box box_in_view(const CaromCamera *camera, double margin)
{
  CaromVec size = {MAX(camera->width, 0), MAX(camera->height, 0)};
  CaromVec half = along((CaromVec){FRILL_REACH, FRILL_REACH}, size, 0.5 + margin);
  double units = size.x > 0 ? 1 / valid_zoom(camera->zoom) : 0;

  return (Box){along(camera->centre, half, -units), along(camera->centre, half, units)};
}

/* The camera is at most half a picture from what it follows, but for a level smaller than it. */
static Box area_of(const View *view, const CaromFrame *frame)
{
  CaromCamera camera = view->camera;

  if (!frame->info.followed)
    return box_in_view(&camera, MARGIN);
  camera.centre = frame->followed.at;
  return box_in_view(&camera, 0.5 + MARGIN / 2);
}

static double share_of(double low, double high, double whole_low, double whole_high)
{
  double common = MIN(high, whole_high) - MAX(low, whole_low);

  return whole_high > whole_low ? MAX(common, 0) / (whole_high - whole_low) : common >= 0;
}

static bool is_worth_a_query(const CaromFrame *frame)
{
  Box area = frame->area, level = frame->survey.level;

  return frame->info.object_count > FEW_OBJECTS &&
         box_holds(box_about((CaromVec){0, 0}, FURTHEST), area) &&
         !(frame->survey.has_level &&
           share_of(area.low.x, area.high.x, level.low.x, level.high.x) *
                   share_of(area.low.y, area.high.y, level.low.y, level.high.y) >=
               MUCH_OF_LEVEL);
}

void view_place(const View *view, CaromFrame *frame, const CaromWorld *world, double reach)
{
  CaromObject object;

  if (view->follow && carom_world_object(world, view->follow, &object)) {
    frame->info.followed = object.id;
    frame->followed.at = object.at;
    frame->followed.radius = carom_shape_radius(object.shape) * object.scale;
  }

  Box area = area_of(view, frame);

  frame->area = box_union(box_about(area.low, reach), box_about(area.high, reach));
  frame->whole = !view->limited || !is_worth_a_query(frame);
}

static int compare_held(const void *first, const void *second)
{
  CaromId a = ((const Held *)first)->id, b = ((const Held *)second)->id;

  return (a > b) - (a < b);
}

static void add_leavers(GArray *held, const CaromFrame *frame, const CaromFrame *earlier,
                        int64_t linger)
{
  size_t found = held->len;

  for (size_t i = 0; i < earlier->living; i++) {
    const Sprite *sprite = &earlier->sprites[i];
    int64_t absence = sprite->absence + frame->info.tick - earlier->info.tick;
    bool near = sprite->absence > 0 || box_holds(frame->area, box_about(sprite->to, 0));
    bool active = sprite->has_moved || sprite->vx != 0 || sprite->vy != 0;

    if (!near || !active || absence > MIN(linger, UINT16_MAX))
      continue;

    Held leaver = {sprite->id, (uint16_t)absence};

    if (found == 0 || !bsearch(&leaver, held->data, found, sizeof leaver, compare_held))
      g_array_append_val(held, leaver);
  }
  if (held->len > found)
    g_array_sort(held, compare_held);
}

GArray *view_list(CaromWorld *world, const CaromFrame *frame, const CaromFrame *earlier,
                  int64_t linger)
{
  g_autoptr(GArray) finds = carom_world_in_box(world, NULL, frame->area.low, frame->area.high);
  GArray *held = g_array_sized_new(FALSE, FALSE, sizeof(Held), finds->len);

  g_array_set_size(held, finds->len);
  for (unsigned i = 0; i < finds->len; i++)
    g_array_index(held, Held, i) = (Held){g_array_index(finds, CaromFind, i).id};
  if (earlier)
    add_leavers(held, frame, earlier, linger);
  return held;
}

gboolean carom_frame_covers(const CaromFrame *frame, const CaromCamera *camera)
{
  return frame->whole || box_holds(frame->area, box_in_view(camera, 0));
}
