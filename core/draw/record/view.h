/* Which of a world's objects a frame holds. */
#pragma once

#include "../frame.h"

typedef struct {
  bool limited;
  CaromCamera camera;
  CaromId follow;
} View;

/* An object for a frame, and for how many ticks it has been outside the frame's area. */
typedef struct {
  CaromId id;
  uint16_t absence;
} Held;

/* Gives a frame its followed object and its area, or marks it whole. What is within `reach` of the
 * view is in the area too. */
void view_place(const View *view, CaromFrame *frame, const CaromWorld *world, double reach);

/* A Held for each object of a frame that is not whole, by id; some may be dead. Those that were
 * moving in an earlier frame, which may be NULL, stay for `linger` ticks after they leave. */
GArray *view_list(CaromWorld *world, const CaromFrame *frame, const CaromFrame *earlier,
                  int64_t linger);
