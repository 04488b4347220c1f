/* Changes to a scene that leave the work the same, and so should leave the cost the same. */
#pragma once

#include "cliff.h"
#include "subject.h"

/* Each scene is this many copies of its subject. */
enum { COPIES = 4 };

typedef struct {
  const char *variant;
  double ratio; /* of the dearer scene to the cheaper, whichever of the two that is */
} Finding;

/* The cost of a scenario, in any unit. */
typedef double (*CostFunc)(const GString *yaml);

/* A Finding for each variant that suits a subject, the worst first. */
GArray *variants_try(const Subject *subject, unsigned ticks, CostFunc cost);
