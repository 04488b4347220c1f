#include "geometry/sketch.h"

#include "base/vector.h"
#include "geometry/trig.h"

#include <glib.h>

/* As a share of a pair's sizes and distances: ten times what rounding can come to. */
#define DOUBT 0x1p-15F

/* ---- Making ---------------------------------------------------------------------------------- */

/* An octagon in a circle, cut in two and drawn apart to a segment's ends. */
static void round_off(Vec start, Vec end, double radius, Vec corners[SKETCH_CORNERS])
{
  const double heading = trig_heading(vec_sub(end, start));

  for (int i = 0; i < SKETCH_CORNERS; i++)
    corners[i] = vec_along(i < SKETCH_CORNERS / 2 ? end : start,
                           trig_direction(heading - 67.5 + 45 * i), radius);
}

Sketch sketch_make(const Vec *corners, size_t count, double radius)
{
  Sketch sketch = {.margin = (float)radius};
  Vec octagon[SKETCH_CORNERS];

  if (count > SKETCH_CORNERS)
    return sketch;
  if (count < 3) {
    round_off(corners[0], corners[count - 1], radius, octagon);
    sketch.margin *= (float)(1 - trig_direction(22.5).x);
    corners = octagon;
    count = SKETCH_CORNERS;
  }
  for (size_t i = 0; i < SKETCH_CORNERS; i++) {
    const Vec corner = corners[i % count], edge = vec_sub(corners[(i + 1) % count], corner);
    const double length = vec_length(edge);

    /* So short an edge has no direction to speak of. */
    if (length <= vec_length(corner) * 0x1p-20)
      return sketch;
    sketch.x[i] = (float)corner.x;
    sketch.y[i] = (float)corner.y;
    sketch.normal_x[i] = (float)(edge.y / length);
    sketch.normal_y[i] = (float)(-edge.x / length);
    sketch.height[i] = (float)(vec_cross(corner, edge) / length);
  }
  sketch.is_made = true;
  return sketch;
}

/* ---- Judging --------------------------------------------------------------------------------- */

typedef struct {
  float x, y;
} Way;

/* Good to a few parts in a million: the series for half the angle, which is then doubled. */
static ALWAYS_INLINE Way rough_direction(double degrees)
{
  const double turns = degrees * (1.0 / 360), whole = (turns + 0x1.8p52) - 0x1.8p52;
  const float half = (float)((turns - whole) * G_PI), square = half * half;
  float sine = 1, cosine = 1;

#pragma GCC unroll 5
  for (int power = 10; power > 0; power -= 2) {
    sine = 1 - sine * square * (1.0F / (float)(power * (power + 1)));
    cosine = 1 - cosine * square * (1.0F / (float)(power * (power - 1)));
  }
  sine *= half;
  return (Way){cosine * cosine - sine * sine, 2 * sine * cosine};
}

/* How each pair's other sketch looks to one of its sides, with that one's turn taken off. */
typedef struct {
  float x[SKETCH_PAIRS], y[SKETCH_PAIRS], travel_x[SKETCH_PAIRS], travel_y[SKETCH_PAIRS];
  float turn_x[SKETCH_PAIRS], turn_y[SKETCH_PAIRS]; /* with its scale */
} View;

static ALWAYS_INLINE void look(View *view, size_t i, Way own, Way other, Way offset, Way travel,
                               float scale)
{
  view->x[i] = offset.x * own.x + offset.y * own.y;
  view->y[i] = offset.y * own.x - offset.x * own.y;
  view->travel_x[i] = travel.x * own.x + travel.y * own.y;
  view->travel_y[i] = travel.y * own.x - travel.x * own.y;
  view->turn_x[i] = (other.x * own.x + other.y * own.y) * scale;
  view->turn_y[i] = (other.y * own.x - other.x * own.y) * scale;
}

/* How far the other's corners are outside an edge at the start, and the least that comes to. */
static ALWAYS_INLINE Way gaps_at(const SketchPairs *pairs, const View *view, size_t i, int side,
                                 int edge)
{
  const Sketch *own = pairs->sketch[side][i], *other = pairs->sketch[!side][i];
  const float x = own->normal_x[edge], y = own->normal_y[edge];
  const Way way = {x * view->turn_x[i] + y * view->turn_y[i],
                   y * view->turn_x[i] - x * view->turn_y[i]};
  const float parting = x * view->travel_x[i] + y * view->travel_y[i];
  float gap = way.x * other->x[0] + way.y * other->y[0];

#pragma GCC unroll 8
  for (int corner = 1; corner < SKETCH_CORNERS; corner++)
    gap = MIN(way.x * other->x[corner] + way.y * other->y[corner], gap);
  gap += x * view->x[i] + y * view->y[i] - own->height[edge] * pairs->scale[side][i];
  return (Way){gap, gap + MIN(parting, 0)};
}

/* The compiler makes vector code of the first loop with a pair in each lane, and of the inner one
 * with an edge. */
static ALWAYS_INLINE void judge(SketchPairs *restrict pairs, float within)
{
  View views[2];
  float doubts[SKETCH_PAIRS];

  for (size_t i = 0; i < pairs->count; i++) {
    const Way a = rough_direction(pairs->angle[0][i]), b = rough_direction(pairs->angle[1][i]);
    const Way offset = {pairs->x[i], pairs->y[i]},
              travel = {pairs->travel_x[i], pairs->travel_y[i]};

    look(&views[0], i, a, b, offset, travel, pairs->scale[1][i]);
    look(&views[1], i, b, a, (Way){-offset.x, -offset.y}, (Way){-travel.x, -travel.y},
         pairs->scale[0][i]);
    doubts[i] = DOUBT * (1 + pairs->reach[i] + within + fabsf(offset.x) + fabsf(offset.y) +
                         fabsf(travel.x) + fabsf(travel.y));
  }
  for (size_t i = 0; i < pairs->count; i++) {
    const float clear = doubts[i] + within + pairs->sketch[0][i]->margin * pairs->scale[0][i] +
                        pairs->sketch[1][i]->margin * pairs->scale[1][i];
    uint32_t signs = 0;

#pragma GCC unroll 1
    for (int edge = 0; edge < SKETCH_CORNERS; edge++) {
      const Way one = gaps_at(pairs, &views[0], i, 0, edge),
                other = gaps_at(pairs, &views[1], i, 1, edge);

      signs |= (MAX(one.x, other.x) >= -doubts[i] ? SKETCH_OVERLAP : 0) |
               (MAX(one.y, other.y) > clear ? SKETCH_NEVER : 0);
    }

    /* One edge is enough to part them, but an overlap needs all. */
    pairs->verdict[i] = (uint8_t)(signs ^ SKETCH_OVERLAP);
  }
}

WIDE static void judge_wide(SketchPairs *pairs, float within)
{
  judge(pairs, within);
}

void sketches_judge(SketchPairs *pairs, double within, bool portable)
{
  if (can_go_wide(portable))
    judge_wide(pairs, (float)within);
  else
    judge(pairs, (float)within);
}
