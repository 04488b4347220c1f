/* Bounds as one short vector, and eight of them as four long ones. */
#pragma once

#include "base/vector.h"
#include "space/bounds.h"

#ifdef HAVE_AVX2
#include <immintrin.h>
#endif

static inline Floats bounds_lanes(const Bounds *bounds)
{
  Floats lanes;

  memcpy(&lanes, bounds, sizeof lanes);
  return lanes;
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
  /* Each half is a corner. */
  const DoublePair one = pair_at(a), other = pair_at(b);

  return !any_lane((Floats)(DoublePair){one[0], other[0]} > (Floats)(DoublePair){other[1], one[1]});
}

#ifdef HAVE_AVX2
/* Eight sets of four numbers: either a set in each half of the four, the first beside the fifth; or
 * each number of all eight in one. */
typedef struct {
  __m256 lanes[4];
} Eight;

/* Turns either of those forms into the other. */
WIDE static ALWAYS_INLINE Eight eight_transposed(Eight eight)
{
  const __m256 *in = eight.lanes;
  const __m256 lows[] = {_mm256_unpacklo_ps(in[0], in[1]), _mm256_unpacklo_ps(in[2], in[3])};
  const __m256 highs[] = {_mm256_unpackhi_ps(in[0], in[1]), _mm256_unpackhi_ps(in[2], in[3])};

  return (Eight){
      {_mm256_shuffle_ps(lows[0], lows[1], 0x44), _mm256_shuffle_ps(lows[0], lows[1], 0xee),
       _mm256_shuffle_ps(highs[0], highs[1], 0x44), _mm256_shuffle_ps(highs[0], highs[1], 0xee)}};
}

/* The sides of eight entries' boxes, a side to a vector. */
WIDE static ALWAYS_INLINE Eight eight_sides(const Entry *entries)
{
  Eight boxes;

  for (int i = 0; i < 4; i++)
    boxes.lanes[i] =
        _mm256_set_m128(bounds_lanes(&entries[i + 4].bounds), bounds_lanes(&entries[i].bounds));
  return eight_transposed(boxes);
}
#endif
