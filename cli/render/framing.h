/* What part of an unbounded world to show: wherever its objects have been, but not so far from
 * where things happen that one stray shot shrinks the rest to nothing. */
#pragma once

#include <carom/draw.h>

typedef struct {
  CaromVec low, high;
  bool known;
} Area;

typedef struct {
  Area action; /* the first objects, and each spawn and hit */
  Area seen;   /* every object of every frame */
} Framing;

/* Listens to a world, which the framing must outlast. */
void framing_listen(Framing *framing, CaromWorld *world);

void framing_add(Framing *framing, const CaromFrame *frame);
Area framing_area(const Framing *framing);

/* Grows an area to hold all that a frame has to show. */
void area_add_frame(Area *area, const CaromFrame *frame);
