#include "space/sizing.h"

#include "space/grid.h"

enum { SAMPLES = 32, BOXES_A_SAMPLE = 8 };

#define SMALLEST_SIZE 1e-6F

/* The most typical boxes that a larger layer's may span. */
#define MOST_SPANNED 512

/* A float's bits rise nearly as its logarithm does. */
static uint32_t logarithm(float size)
{
  uint32_t bits;

  size = MAX(size, SMALLEST_SIZE);
  memcpy(&bits, &size, sizeof bits);
  return bits;
}

static float antilogarithm(uint32_t bits)
{
  float size;

  memcpy(&size, &bits, sizeof size);
  return size;
}

/* About the geometric mean of a sample, which minds no outlier, and no order. */
static bool measure_typical(Layer layer, Vec *size)
{
  const unsigned samples = (unsigned)CLAMP(layer.count / BOXES_A_SAMPLE + 2, 2, SAMPLES);
  uint64_t widths = 0, heights = 0;

  for (unsigned sample = 0; sample < samples; sample++) {
    size_t place = sample_place(sample, layer.count), start = place;

    while (layer.entries[place].ref == NO_REF)
      if ((place = place + 1 < layer.count ? place + 1 : 0) == start)
        return false;

    const Bounds *bounds = &layer.entries[place].bounds;

    widths += logarithm(bounds->x1 - bounds->x0);
    heights += logarithm(bounds->y1 - bounds->y0);
  }
  *size = (Vec){antilogarithm((uint32_t)(widths / samples)),
                antilogarithm((uint32_t)(heights / samples))};
  return true;
}

/* The smaller of two layers' sizes, unless that would cut the larger boxes into more than about
 * twice as many rows as there are smaller ones. */
static double compromise(double one, size_t count, double other, size_t other_count, double most)
{
  if (one > other)
    return compromise(other, other_count, one, count, most);

  double spanned = 16 * (double)count / (double)other_count;

  return greater(one, other / greater(1, lesser(spanned, most)));
}

bool sizing_measure(Layer first, const Layer *second, Vec *size)
{
  Vec other;

  if (!measure_typical(first, size) || (second && !measure_typical(*second, &other)))
    return false;
  if (second) {
    double widest = lesser(grid_widest(first.count + second->count) / 2.0, MOST_SPANNED);

    *size = (Vec){compromise(size->x, first.count, other.x, second->count, widest),
                  compromise(size->y, first.count, other.y, second->count, MOST_SPANNED)};
  }
  return true;
}
