/* What turns: the arc of a part's centre, and the area that a swept turn covered. */
#include "layers.h"

/* A turn is cut into steps of about this angle, and into no more than so many. */
#define STEP (TURN / 72)
#define MOST_STEPS 256

/* The speed of the fastest of its turns, in radians a tick. */
static double fastest_turn(const CaromFrame *frame, const Sprite *sprite)
{
  const Detail *detail = frame_detail(frame, sprite);
  double fastest = sprite->swept && !shape_is_disc(sprite->shape) ? fabsf(sprite->spin) : 0;

  for (uint32_t i = 0; detail->follows && i < detail->arm_count; i++)
    fastest = MAX(fastest, fabs(g_array_index(frame->arms, Arm, detail->first_arm + i).rate));
  return fastest;
}

/* The time after one at which to look at a sprite again: a step on, or at its next bend. */
static double next_time(const CaromFrame *frame, const Sprite *sprite, double time)
{
  const Detail *own = frame_detail(frame, sprite);
  const Detail *path = own->follows && own->lead ? frame_detail(frame, own->lead) : own;
  double steps = CLAMP(ceil(fastest_turn(frame, sprite) / STEP), 1, MOST_STEPS);
  double next = MIN(time + 1 / steps, sprite->until);

  for (uint32_t i = 0; i < path->bend_count; i++) {
    double bend = g_array_index(frame->bends, Bend, path->first_bend + i).time;

    if (bend > time)
      return MIN(bend, next);
  }
  return next;
}

/* Where a sprite is at some time, in the world. */
typedef struct {
  CaromVec at;
  double angle;
} Sample;

/* Samples from the start of its path to the end. */
static GArray *sample_path(const CaromFrame *frame, const Sprite *sprite)
{
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
  double time = 0;

  while (true) {
    Sample sample = {sprite_at(frame, sprite, time), sprite_angle(sprite, time)};

    g_array_append_val(samples, sample);
    if (time >= sprite->until)
      return samples;
    time = next_time(frame, sprite, time);
  }
}

void trace_arc(Painter *painter, const Sprite *sprite)
{
  g_autoptr(GArray) samples = sample_path(painter->frame, sprite);

  for (unsigned i = 1; i < samples->len; i++) {
    CaromVec from = g_array_index(samples, Sample, i - 1).at;
    CaromVec to = g_array_index(samples, Sample, i).at;

    if (length(minus(to, from)) > 0)
      trace_world_line(painter, from, to);
  }
}

/* ---- The area ---------------------------------------------------------------------------------
 * All is traced clockwise, so that one fill covers the union evenly. */

static void trace_triangle(Painter *painter, CaromVec a, CaromVec b, CaromVec c)
{
  bool clockwise = cross(minus(b, a), minus(c, a)) >= 0;

  trace_polygon(painter, (CaromVec[]){a, clockwise ? b : c, clockwise ? c : b}, 3);
}

/* What a line covers in going from a, b to c, d. */
static void trace_band(Painter *painter, CaromVec a, CaromVec b, CaromVec c, CaromVec d)
{
  double ac = cross(minus(d, c), minus(a, c)), bc = cross(minus(d, c), minus(b, c));
  bool crosses =
      ac * bc < 0 && cross(minus(b, a), minus(c, a)) * cross(minus(b, a), minus(d, a)) < 0;
  CaromVec pivot = crosses ? between(a, b, ac / (ac - bc)) : b;

  trace_triangle(painter, a, pivot, c);
  trace_triangle(painter, b, d, crosses ? pivot : c);
}

/* What a shape's edges and rounded corners cover between two poses. */
static void trace_step(Painter *painter, const PlacedShape *first, const PlacedShape *second)
{
  const CaromPart *part;

  for (uint32_t i = 0; (part = carom_shape_part(first->shape, i)); i++) {
    for (uint32_t k = 0; k < part->count; k++) {
      CaromVec corner = part->points[k], next = part->points[(k + 1) % part->count];
      CaromVec from = pose_place(first, corner), to = pose_place(second, corner);
      CaromVec way = minus(to, from), across = {-way.y, way.x};

      if (part->count > 1)
        trace_band(painter, from, pose_place(first, next), to, pose_place(second, next));
      if (part->radius > 0 && length(way) > 0) {
        double share = part->radius * first->scale / length(way);

        trace_band(painter, along(from, across, share), along(from, across, -share),
                   along(to, across, share), along(to, across, -share));
      }
    }
  }
}

/* `end` is the pixel at which its path ends. */
static void trace_area(Painter *painter, const Sprite *sprite, const GArray *samples, CaromVec end)
{
  PlacedShape last = {0};

  for (unsigned i = 0; i < samples->len; i++) {
    Sample sample = g_array_index(samples, Sample, i);
    PlacedShape pose = {sprite->shape, along(end, minus(sample.at, sprite->to), painter->zoom),
                        sprite->scale * painter->zoom, sample.angle};

    trace_shape(painter, &pose, 0);
    if (i > 0)
      trace_step(painter, &last, &pose);
    last = pose;
  }
}

bool paint_swept_area(Painter *painter, const Sprite *sprite)
{
  if (!sprite->swept || fastest_turn(painter->frame, sprite) == 0)
    return false;

  g_autoptr(GArray) samples = sample_path(painter->frame, sprite);
  double furthest = 0;

  for (unsigned i = 0; i < samples->len; i++)
    furthest = MAX(furthest, length(minus(g_array_index(samples, Sample, i).at, sprite->to)));

  Copies copy = copies_of(painter, sprite->to, (furthest + sprite->radius) * painter->zoom);

  while (copies_next(&copy)) {
    trace_area(painter, sprite, samples, copy.at);
    painter_fill(painter, color_legible(painter->palette, sprite->color), 0.22);
  }
  return copy.count > 0;
}
