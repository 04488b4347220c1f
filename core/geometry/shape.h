/* Shapes: the parts that a user wrote, and the convex pieces that collide. */
#pragma once

#include "geometry/outline.h"
#include "geometry/sketch.h"

#include <carom/scenario.h>
#include <stdatomic.h>

enum { MAX_CORNERS = 1024, MAX_PARTS = 256 };

/* All within `radius` of a convex polygon, a segment or a point. */
typedef struct {
  uint32_t first, count; /* its corners in the shape's; each turn has a positive cross product */
  double radius;
  Vec centre; /* of a circle that holds it */
  double reach;
} Piece;

/* A circle that holds some pieces that follow each other. */
typedef struct {
  Vec centre;
  double reach;
} PieceRun;

enum { SHORTEST_RUN = 8 };

struct CaromShape {
  atomic_uint references;
  _Atomic(CaromShape *) mirrored; /* made when it is first needed */
  ARRAY(CaromPart) parts;
  ARRAY(Piece) pieces;
  ARRAY(PieceRun) runs; /* see run_number() */
  ARRAY(Vec) corners;
  double outer; /* nothing lies further from the centre */
  double inner; /* the disc of this radius lies inside; negative if the centre does not */
  bool is_box;  /* one box with level sides and some area, which is `box` */
  Box box;
  uint64_t hash; /* of its parts */
  bool round;    /* one circle about the centre */
  Sketch sketch; /* made only of one piece */
};

/* There is a run of each length that is a power of two, from each multiple of that, as far as the
 * pieces fill them. No two have the same middle. */
static inline size_t run_number(size_t first, size_t length)
{
  return (2 * first + length) / SHORTEST_RUN - 1;
}

typedef bool (*RunTest)(const PieceRun *run, const void *data);

/* The first piece from `first` on, or their count, after skipping runs that fail a test. So a long
 * chain of edges costs about as much as the stretch of it that is near. */
static inline size_t shape_skip_runs(const CaromShape *shape, size_t first, RunTest matters,
                                     const void *data)
{
  while (first % SHORTEST_RUN == 0 && first + SHORTEST_RUN <= shape->pieces.count) {
    size_t length = SHORTEST_RUN;

    while (first % (2 * length) == 0 && first + 2 * length <= shape->pieces.count)
      length *= 2;
    while (matters(&shape->runs.items[run_number(first, length)], data))
      if ((length /= 2) < SHORTEST_RUN)
        return first;
    first += length;
  }
  return first;
}

/* One that is only its centre. */
const CaromShape *shape_of_point(void);

CaromShape *shape_new(void);

/* About how many bytes it holds; 0 for NULL. */
size_t shape_size(const CaromShape *shape);

/* A shape flipped left to right, which lasts at least as long. Any threads may ask at once. */
const CaromShape *shape_mirrored(const CaromShape *shape);

/* A shape of parts that nobody has checked; or NULL, with what is wrong. */
CaromShape *shape_of_parts(const CaromPart *parts, uint32_t count, const char **complaint);

/* Sizes are 0 or more, and all numbers finite. */
void shape_add_circle(CaromShape *shape, Vec offset, double radius);
void shape_add_segment(CaromShape *shape, Vec from, Vec to, double radius);
void shape_add_box(CaromShape *shape, Vec offset, double width, double height);
void shape_add_capsule(CaromShape *shape, Vec offset, double length, double radius);

/* Takes up to MAX_CORNERS in either winding, and drops repeated ones. A fault adds nothing. */
OutlineFault shape_add_polygon(CaromShape *shape, Vec offset, const Vec *corners, size_t count);
