/* What size of box the broad phase's grid should suit. */
#pragma once

#include "space/layer.h"

/* The place of one of some samples among `count` things. They are spread evenly, but fall in step
 * with no pattern in the list, and mostly miss its ends. */
static inline size_t sample_place(unsigned sample, size_t count)
{
  const uint32_t fraction = 0x9e3779b9U * (sample + 1);

  return (size_t)((uint64_t)fraction * count >> 32);
}

/* For a search of one layer, or with a second of two. False if either has only NO_REF. */
bool sizing_measure(Layer first, const Layer *second, Vec *size);
