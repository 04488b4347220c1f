/* A convex shape as at most eight corners in single precision. Two such sketches settle most pairs
 * for a tenth of what their hull costs, and leave the close calls to that. */
#pragma once

#include "geometry/vec.h"

enum { SKETCH_CORNERS = 8, SKETCH_PAIRS = 128 };

/* A polygon inside the shape. One with fewer corners repeats some. */
typedef struct {
  float x[SKETCH_CORNERS], y[SKETCH_CORNERS];
  float normal_x[SKETCH_CORNERS], normal_y[SKETCH_CORNERS]; /* of each edge */
  float height[SKETCH_CORNERS];                             /* of the edge along that */
  float margin; /* all of the shape is so near to the polygon */
  bool is_made;
} Sketch;

/* Of all within `radius` of a convex polygon, a segment or a point. None is made of one with too
 * many corners, or no area. */
Sketch sketch_make(const Vec *corners, size_t count, double radius);

/* The greatest angle whose direction a sketch can tell. */
#define SKETCH_MAX_ANGLE 1e9

typedef enum { SKETCH_UNSURE, SKETCH_OVERLAP, SKETCH_NEVER } SketchVerdict;

/* Pairs of sketches, each turned and scaled, in straight motion as for an Approach. */
typedef struct {
  size_t count;
  const Sketch *sketch[2][SKETCH_PAIRS];
  double angle[2][SKETCH_PAIRS];
  float scale[2][SKETCH_PAIRS];
  float x[SKETCH_PAIRS], y[SKETCH_PAIRS], travel_x[SKETCH_PAIRS], travel_y[SKETCH_PAIRS];
  float reach[SKETCH_PAIRS]; /* at least their two outer radii together */

  uint8_t verdict[SKETCH_PAIRS];
} SketchPairs;

/* Says of each pair whether they surely overlap at the start, or surely never come `within`. */
void sketches_judge(SketchPairs *pairs, double within, bool portable);
