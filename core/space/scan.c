#include "space/scan.h"

#include "base/vector.h"

#ifdef HAVE_AVX2
#include <immintrin.h>
#endif

/* A bit for each of LANES targets that the probe overlaps. */
typedef unsigned (*Compare)(const SortedRow *probes, size_t probe, const SortedRow *targets,
                            size_t first);

/* Inlined into each caller, so that `compare` is too, and `same_row` is a constant. */
static ALWAYS_INLINE size_t scan_with(Compare compare, bool same_row, Scan *scan, size_t enough)
{
  const SortedRow probes = *scan->probes, targets = same_row ? probes : *scan->targets;
  const int32_t lead = scan->lead;
  Comparison *comparisons = scan->comparisons;
  uint8_t *lanes = scan->lanes;
  size_t probe = scan->probe, target = scan->target, count = 0;

  for (; probe < probes.count && count < enough; probe++) {
    if (same_row)
      target = probe + 1;
    else
      while (targets.key[target] < probes.key[probe] + lead)
        target++;

    size_t first = target;

    do {
      lanes[count] = (uint8_t)compare(&probes, probe, &targets, first);
      comparisons[count++] = (Comparison){(uint32_t)probe, (uint32_t)first};
      first += LANES;
    } while (__builtin_expect(targets.key[first - 1] <= probes.last_key[probe], 0));
  }
  scan->probe = probe;
  scan->target = target;
  return count;
}

static inline unsigned compare_portably(const SortedRow *probes, size_t probe,
                                        const SortedRow *targets, size_t first)
{
  unsigned lanes = 0;

  for (size_t i = first; i < first + LANES && targets->key[i] <= probes->last_key[probe]; i++)
    lanes |=
        (unsigned)((targets->x0[i] <= probes->x1[probe]) & (targets->x1[i] >= probes->x0[probe]) &
                   (targets->y0[i] <= probes->y1[probe]) & (targets->y1[i] >= probes->y0[probe]))
        << (i - first);
  return lanes;
}

#ifdef HAVE_AVX2
WIDE static inline unsigned compare_avx2(const SortedRow *probes, size_t probe,
                                         const SortedRow *targets, size_t first)
{
  __m256 across = _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(targets->x0 + first),
                                              _mm256_set1_ps(probes->x1[probe]), _CMP_LE_OQ),
                                _mm256_cmp_ps(_mm256_loadu_ps(targets->x1 + first),
                                              _mm256_set1_ps(probes->x0[probe]), _CMP_GE_OQ));
  __m256 down = _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(targets->y0 + first),
                                            _mm256_set1_ps(probes->y1[probe]), _CMP_LE_OQ),
                              _mm256_cmp_ps(_mm256_loadu_ps(targets->y1 + first),
                                            _mm256_set1_ps(probes->y0[probe]), _CMP_GE_OQ));

  return (unsigned)_mm256_movemask_ps(_mm256_and_ps(across, down));
}

WIDE static size_t scan_avx2(Scan *scan, size_t enough)
{
  return scan->probes == scan->targets ? scan_with(compare_avx2, true, scan, enough)
                                       : scan_with(compare_avx2, false, scan, enough);
}
#endif

size_t scan_row(Scan *scan, size_t enough, bool portable)
{
#ifdef HAVE_AVX2
  if (can_go_wide(portable))
    return scan_avx2(scan, enough);
#else
  (void)portable;
#endif
  return scan_with(compare_portably, scan->probes == scan->targets, scan, enough);
}
