/* Choosing vector code at run time.
 *
 * A hot loop is written once, as an ALWAYS_INLINE function, and called from a plain function and a
 * WIDE one. Both do the same operations on each number, so both give the same bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))

#if defined(__x86_64__)
#include <xmmintrin.h>
#define HAVE_AVX2 1
#define WIDE __attribute__((target("avx2")))
#else
#define WIDE
#endif

/* Short vectors, which the compiler maps to those that the processor has, or to none. */
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef double Doubles __attribute__((vector_size(32)));
typedef double DoublePair __attribute__((vector_size(16)));
typedef int64_t MaskPair __attribute__((vector_size(16)));

/* C has no way to write these that compilers make one instruction of. */
#ifdef HAVE_AVX2
static inline bool any_lane(Ints mask)
{
  return _mm_movemask_ps((Floats)mask) != 0;
}

static inline Floats lanes_least(Floats a, Floats b)
{
  return _mm_min_ps(a, b);
}

static inline Floats lanes_greatest(Floats a, Floats b)
{
  return _mm_max_ps(a, b);
}
#else
static inline bool any_lane(Ints mask)
{
  return (((MaskPair)mask)[0] | ((MaskPair)mask)[1]) != 0;
}

static inline Floats lanes_least(Floats a, Floats b)
{
  return (Floats)(((a < b) & (Ints)a) | (~(a < b) & (Ints)b));
}

static inline Floats lanes_greatest(Floats a, Floats b)
{
  return (Floats)(((a > b) & (Ints)a) | (~(a > b) & (Ints)b));
}
#endif

static inline Floats lanes_magnitude(Floats lanes)
{
  return (Floats)((Ints)lanes & INT32_MAX);
}

/* Whether WIDE functions may be called. */
static inline bool can_go_wide(bool portable)
{
#ifdef HAVE_AVX2
  return !portable && __builtin_cpu_supports("avx2");
#else
  (void)portable;
  return false;
#endif
}
