/* What is left of a motion that some surfaces limit. */
#pragma once

#include "vec.h"

/* Which way is up, and how steep ground may be. With zeros no direction is special. */
typedef struct {
  Vec up;
  double level; /* the least that the normal of ground has of `up` */
} View;

/* A motion keeps within a limit if along one of its normals it goes at least as fast as the bound.
 */
typedef struct {
  Vec normals[2];
  double bounds[2];
  bool is_seam[2]; /* that face lies against another solid, so nothing slides along it */
  int faces;       /* 2 at a corner, and otherwise 1 */
  bool is_off;     /* for the present question */
  const View *view;
} Limit;

typedef struct {
  Limit *items;
  size_t count, room;
} Limits;

/* Sets `is_seam` in each. */
void limits_find_seams(Limits limits);

/* The motion within all the limits that is most like the one wanted. False if there is none. It
 * does not depend on their order, nor on how a wall is cut into pieces. */
bool slide(Limits limits, Vec wanted, Vec *motion);

/* The face of a limit that a motion lies along, or -1. A corner counts only if it was in the way.
 */
int limit_touched_face(const Limit *limit, Vec wanted, Vec motion);

static inline bool limit_allows(const Limit *limit, Vec motion, double rounding)
{
  return limit->is_off || dot(limit->normals[0], motion) >= limit->bounds[0] - rounding ||
         (limit->faces > 1 && dot(limit->normals[1], motion) >= limit->bounds[1] - rounding);
}

/* The one face that a limit shows, or -1 at a true corner. */
static inline int limit_only_face(const Limit *limit)
{
  if (limit->faces == 1)
    return 0;
  return limit->is_seam[0] == limit->is_seam[1] ? -1 : limit->is_seam[0];
}

static inline bool is_ground(const View *view, Vec normal)
{
  return view->level > 0 && dot(normal, view->up) >= view->level;
}
