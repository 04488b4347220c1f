#include "slide.h"

/* A wedge that would squeeze something out this many times faster than it closes has left no room.
 */
#define MOST_LEVERAGE 64

void limits_find_seams(Limits limits)
{
  for (Limit *corner = limits.items; corner < limits.items + limits.count; corner++) {
    for (int face = 0; corner->faces > 1 && face < 2; face++) {
      Vec along = turned(corner->normals[face]);

      if (dot(along, corner->normals[!face]) > 0)
        along = scaled(along, -1);
      for (const Limit *other = limits.items; other < limits.items + limits.count; other++)
        corner->is_seam[face] |=
            greater(dot(other->normals[0], along), dot(other->normals[1], along)) < -1e-9;
    }
  }
}

/* Ground lifts a motion, so that nothing slides down it. A steep slope first takes away what goes
 * sideways into it, so that nothing walks up it. Anything else takes away the part along its
 * normal.
 */
static Vec clip(const Limit *limit, int face, Vec wanted)
{
  const Vec normal = limit->normals[face], up = limit->view->up, across = turned(up);
  double lack = limit->bounds[face] - dot(normal, wanted);

  if (is_ground(limit->view, normal))
    return plus(wanted, lack / dot(normal, up), up);

  double sideways = dot(wanted, across), into = -sideways * dot(normal, across);

  if (dot(normal, up) > 1e-9 && into > 0) {
    wanted = plus(wanted, -sideways * lesser(lack / into, 1), across);
    lack = greater(lack - into, 0);
  }
  return plus(wanted, lack, normal);
}

typedef struct {
  Limits limits;
  Vec wanted;
  double rounding;
  bool uses_seams;

  Vec best;
  double cost;
  bool is_on_ground, is_tied;
} Choice;

static inline bool all_allow(const Choice *choice, Vec motion)
{
  for (size_t i = 0; i < choice->limits.count; i++)
    if (!limit_allows(&choice->limits.items[i], motion, choice->rounding))
      return false;
  return true;
}

static inline void consider(Choice *choice, Vec motion, bool is_on_ground)
{
  if ((choice->cost < INFINITY && alike(motion, choice->best)) || !all_allow(choice, motion))
    return;

  double cost = dot(minus(motion, choice->wanted), minus(motion, choice->wanted));
  bool ties = fabs(cost - choice->cost) <= 1e-12 * cost;

  if (ties && is_on_ground == choice->is_on_ground) {
    choice->is_tied = true;
  } else if (ties ? is_on_ground : cost < choice->cost) {
    choice->best = motion;
    choice->cost = cost;
    choice->is_on_ground = is_on_ground;
    choice->is_tied = false;
  }
}

static bool can_slide_on(const Choice *choice, const Limit *limit, int face)
{
  return !limit->is_off && (choice->uses_seams || !limit->is_seam[face]);
}

/* Along one face. A dead heat, as when corner meets corner head on, is no answer. */
static bool try_faces(Choice *choice)
{
  const Limits limits = choice->limits;

  choice->cost = INFINITY;
  for (const Limit *limit = limits.items; limit < limits.items + limits.count; limit++)
    for (int face = 0; face < limit->faces; face++)
      if (can_slide_on(choice, limit, face) &&
          dot(limit->normals[face], choice->wanted) < limit->bounds[face])
        consider(choice, clip(limit, face, choice->wanted),
                 is_ground(limit->view, limit->normals[face]));
  return choice->cost < INFINITY && !choice->is_tied;
}

static void try_angle(Choice *choice, Vec a, double a_bound, Vec b, double b_bound)
{
  double turn = cross(a, b), most = fabs(a_bound) + fabs(b_bound) + length_of(choice->wanted);

  if (fabs(turn) < 1e-9)
    return;

  Vec motion = {(a_bound * b.y - b_bound * a.y) / turn + 0.0,
                (b_bound * a.x - a_bound * b.x) / turn + 0.0};

  if (length_of(motion) <= MOST_LEVERAGE * most)
    consider(choice, motion, false);
}

/* Held in the angle of two. */
static bool try_angles(Choice *choice)
{
  const Limit *limits = choice->limits.items;

  choice->cost = INFINITY;
  for (size_t i = 0; i < 2 * choice->limits.count; i++) {
    const Limit *a = &limits[i / 2];

    if ((int)(i % 2) >= a->faces || !can_slide_on(choice, a, i % 2))
      continue;
    for (size_t k = i + 1; k < 2 * choice->limits.count; k++) {
      const Limit *b = &limits[k / 2];

      if ((int)(k % 2) < b->faces && can_slide_on(choice, b, k % 2))
        try_angle(choice, a->normals[i % 2], a->bounds[i % 2], b->normals[k % 2], b->bounds[k % 2]);
    }
  }
  return choice->cost < INFINITY;
}

bool slide(Limits limits, Vec wanted, Vec *motion)
{
  Choice choice = {limits, wanted, rounding_of(wanted), .best = wanted};

  for (size_t i = 0; i < limits.count; i++)
    choice.rounding += 1e-12 * fabs(limits.items[i].bounds[0]);

  bool found = all_allow(&choice, wanted) || try_faces(&choice) || try_angles(&choice);

  /* Where the two sides of a seam move apart, it is a face after all. */
  choice.uses_seams = true;
  if (found || try_faces(&choice) || try_angles(&choice)) {
    *motion = choice.best;
    return true;
  }
  *motion = ZERO;
  return all_allow(&choice, ZERO);
}

int limit_touched_face(const Limit *limit, Vec wanted, Vec motion)
{
  const double rounding = 4 * rounding_of(motion) + rounding_of(wanted);
  int only = limit_only_face(limit);

  if (limit->is_off || (only < 0 && limit_allows(limit, wanted, rounding)))
    return -1;
  for (int face = 0; face < limit->faces; face++)
    if (!limit->is_seam[face] &&
        fabs(dot(limit->normals[face], motion) - limit->bounds[face]) <= rounding)
      return face;
  return -1;
}
