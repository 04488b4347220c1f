#include "space/scan.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#include <immintrin.h>
#endif

/* A bit for each of LANES targets that the probe overlaps. */
typedef unsigned (*Compare)(const SortedRow *probes, size_t probe, const SortedRow *targets,
                            size_t first);

/* Inlined into each caller, so that `compare` is too. */
static inline __attribute__((always_inline)) size_t scan_with(Compare compare, Scan *scan,
                                                              Overlaps *overlaps, size_t enough)
{
  const SortedRow probes = *scan->probes, targets = *scan->targets;
  const bool same_row = scan->probes == scan->targets;
  const int32_t lead = scan->lead;
  size_t probe = scan->probe, target = scan->target, count = 0;

  for (; probe < probes.count && count < enough; probe++) {
    if (same_row)
      target = probe + 1;
    else
      while (targets.key[target] < probes.key[probe] + lead)
        target++;

    size_t first = target;

    do {
      unsigned lanes = compare(&probes, probe, &targets, first);

      /* Whether any overlap is a coin's toss, so it is written either way and kept if so. */
      overlaps[count] = (Overlaps){(uint32_t)probe, (uint32_t)first, lanes};
      count += lanes != 0;
      first += LANES;
    } while (targets.key[first - 1] <= probes.last_key[probe]);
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
__attribute__((target("avx2"))) static inline unsigned
compare_avx2(const SortedRow *probes, size_t probe, const SortedRow *targets, size_t first)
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

__attribute__((target("avx2"))) static size_t scan_avx2(Scan *scan, Overlaps *overlaps,
                                                        size_t enough)
{
  return scan_with(compare_avx2, scan, overlaps, enough);
}
#endif

size_t scan_row(Scan *scan, Overlaps *overlaps, size_t enough, bool portable)
{
#ifdef HAVE_AVX2
  if (!portable && __builtin_cpu_supports("avx2"))
    return scan_avx2(scan, overlaps, enough);
#else
  (void)portable;
#endif
  return scan_with(compare_portably, scan, overlaps, enough);
}
