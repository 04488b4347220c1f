#include "space/scan.h"

#include "base/vector.h"

#ifdef HAVE_AVX2
#include <immintrin.h>
#endif

/* The top bits of a corner's x and y. */
#define SIGNS UINT32_C(0x80008000)

/* A low corner plus a flipped high one is their difference less 1, which is negative just where the
 * low is not past the high. So two fragments overlap if both SIGNS of this are set. A carry from x
 * to y does no harm, since it comes only when they are apart along x. */
static ALWAYS_INLINE uint32_t compare(uint32_t low, uint32_t high, uint32_t other_low,
                                      uint32_t other_high)
{
  return (low + other_high) & (high + other_low);
}

/* The compiler turns this into vector code, with a fragment in each lane. */
static ALWAYS_INLINE void compare_neighbours(const SortedBand *band, uint32_t *restrict lanes)
{
  const uint32_t *low = band->low, *high = band->high;

  for (size_t i = 0, count = band->count; i < count; i++) {
    uint32_t signs = 0, last_column = low[i + LANES] & ~(uint32_t)(COLUMN_STEPS - 1);

#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane++)
      signs |=
          (compare(low[i], high[i], low[i + 1 + lane], high[i + 1 + lane]) & SIGNS) >> (15 - lane);
    lanes[i] = (signs & signs >> 16) | ((last_column + high[i]) >> (15 - LANES) & GOES_ON);
  }
}

WIDE static void compare_neighbours_wide(const SortedBand *band, uint32_t *lanes)
{
  compare_neighbours(band, lanes);
}

void scan_neighbours(const SortedBand *band, uint32_t *lanes, bool portable)
{
  if (can_go_wide(portable))
    compare_neighbours_wide(band, lanes);
  else
    compare_neighbours(band, lanes);
}

/* A bit for each of LANES targets that a probe overlaps. */
typedef uint32_t (*CompareLanes)(uint32_t low, uint32_t high, const uint32_t *lows,
                                 const uint32_t *highs);

/* Inlined into each caller, so that `compare_lanes` is too. */
static ALWAYS_INLINE size_t scan_with(CompareLanes compare_lanes, Scan *scan, Overlaps *found,
                                      size_t enough)
{
  const SortedBand probes = *scan->probes, targets = *scan->targets;
  const Pair *next = scan->next;
  size_t count = 0;

  for (; next < scan->end && count < enough; next++) {
    const uint32_t probe = next->a, low = probes.low[probe], high = probes.high[probe];
    const uint32_t end = targets.starts[corner_column(~high) + 1];

    for (uint32_t first = next->b; first < end; first += LANES) {
      uint32_t lanes = compare_lanes(low, high, targets.low + first, targets.high + first);

      found[count] = (Overlaps){probe, first, lanes};
      count += lanes != 0;
    }
  }
  scan->next = next;
  return count;
}

static inline uint32_t compare_portably(uint32_t low, uint32_t high, const uint32_t *lows,
                                        const uint32_t *highs)
{
  uint32_t signs = 0;

  for (uint32_t lane = 0; lane < LANES; lane++)
    signs |= (compare(low, high, lows[lane], highs[lane]) & SIGNS) >> (15 - lane);
  return signs & signs >> 16;
}

#ifdef HAVE_AVX2
WIDE static inline uint32_t compare_avx2(uint32_t low, uint32_t high, const uint32_t *lows,
                                         const uint32_t *highs)
{
  __m256i signs = _mm256_and_si256(
      _mm256_add_epi32(_mm256_set1_epi32((int)low), _mm256_loadu_si256((const void *)highs)),
      _mm256_add_epi32(_mm256_set1_epi32((int)high), _mm256_loadu_si256((const void *)lows)));

  return (uint32_t)_mm256_movemask_ps(
      _mm256_castsi256_ps(_mm256_and_si256(signs, _mm256_slli_epi32(signs, 16))));
}

WIDE static size_t scan_avx2(Scan *scan, Overlaps *found, size_t enough)
{
  return scan_with(compare_avx2, scan, found, enough);
}
#endif

size_t scan_onward(Scan *scan, Overlaps *found, size_t enough, bool portable)
{
#ifdef HAVE_AVX2
  if (can_go_wide(portable))
    return scan_avx2(scan, found, enough);
#else
  (void)portable;
#endif
  return scan_with(compare_portably, scan, found, enough);
}
