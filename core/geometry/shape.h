/* Shapes: the parts that a user wrote, and the convex pieces that collide. */
#pragma once

#include "geometry/outline.h"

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

struct CaromShape {
  atomic_uint references;
  _Atomic(CaromShape *) mirrored; /* made when it is first needed */
  ARRAY(CaromPart) parts;
  ARRAY(Piece) pieces;
  ARRAY(Vec) corners;
  double outer; /* nothing lies further from the centre */
  double inner; /* the disc of this radius lies inside; negative if the centre does not */
  bool is_box;  /* one box with level sides and some area, which is `box` */
  Box box;
  uint64_t hash; /* of its parts */
  bool round;    /* one circle about the centre */
};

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
