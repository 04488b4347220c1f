/* Parts in a frame. A part's path is its topmost parent's, plus an arm for each parent above it. */
#pragma once

#include "../frame.h"

/* How a part hangs from its parents, at some moment. */
typedef struct {
  CaromId root;
  double spin; /* in the world, in degrees a tick */
  uint32_t first_arm, arm_count;
} Linkage;

/* Reads a part's linkage as the world now stands, and appends those of its arms that turn. */
Linkage family_read(const CaromWorld *world, const CaromObject *part, CaromVec period,
                    GArray *arms);

/* Gives each part its path, once all others have theirs. `before` is the last tick's, or NULL. */
void family_link(CaromFrame *frame, const CaromFrame *before);
