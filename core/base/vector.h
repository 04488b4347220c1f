/* Choosing vector code at run time.
 *
 * A hot loop is written once, as an ALWAYS_INLINE function, and called from a plain function and a
 * WIDE one. Both do the same operations on each number, so both give the same bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))

#if defined(__x86_64__)
#include <emmintrin.h>
#define HAVE_AVX2 1
#define WIDE __attribute__((target("avx2")))
#else
#define WIDE
#endif

/* For a loop that goes through memory in order, and takes `bytes` from `place` in each turn. Some
 * processors look ahead by themselves only to the end of a page. */
static ALWAYS_INLINE void stream_ahead(const void *place, size_t bytes)
{
  enum { LINE = 64, AHEAD = 2048 };

#pragma GCC unroll 8
  for (size_t offset = 0; offset < bytes; offset += LINE)
    __builtin_prefetch((const void *)((uintptr_t)place + AHEAD + offset));
}

/* Short vectors, which the compiler maps to those that the processor has, or to none. */
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Words __attribute__((vector_size(16)));
typedef double Doubles __attribute__((vector_size(32)));
typedef double DoublePair __attribute__((vector_size(16)));
typedef int64_t MaskPair __attribute__((vector_size(16)));

/* C has no way to write these that compilers make one instruction of. lane_bits() gives a bit for
 * each lane of a comparison, and lanes_running_sum() adds to each lane those before it. */
#ifdef HAVE_AVX2
static inline unsigned lane_bits(Ints mask)
{
  return (unsigned)_mm_movemask_ps((Floats)mask);
}

static inline bool any_lane(Ints mask)
{
  return lane_bits(mask) != 0;
}

static inline Floats lanes_least(Floats a, Floats b)
{
  return _mm_min_ps(a, b);
}

static inline Floats lanes_greatest(Floats a, Floats b)
{
  return _mm_max_ps(a, b);
}

static inline DoublePair pair_greatest(DoublePair a, DoublePair b)
{
  return _mm_max_pd(a, b);
}

static inline Words lanes_running_sum(Words lanes)
{
  lanes += (Words)_mm_slli_si128((__m128i)lanes, 4);
  return lanes + (Words)_mm_slli_si128((__m128i)lanes, 8);
}
#else
static inline unsigned lane_bits(Ints mask)
{
  const Ints bits = mask & (Ints){1, 2, 4, 8};

  return (unsigned)(bits[0] + bits[1] + bits[2] + bits[3]);
}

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

static inline DoublePair pair_greatest(DoublePair a, DoublePair b)
{
  return (DoublePair)(((a > b) & (MaskPair)a) | (~(a > b) & (MaskPair)b));
}

static inline Words lanes_running_sum(Words lanes)
{
  lanes += (Words){0, lanes[0], lanes[1], lanes[2]};
  return lanes + (Words){0, 0, lanes[0], lanes[1]};
}
#endif

/* Two doubles side by side, such as a point. */
static inline DoublePair pair_at(const void *doubles)
{
  DoublePair pair;

  memcpy(&pair, doubles, sizeof pair);
  return pair;
}

static inline DoublePair pair_magnitude(DoublePair pair)
{
  return (DoublePair)((MaskPair)pair & INT64_MAX);
}

static inline Floats lanes_magnitude(Floats lanes)
{
  return (Floats)((Ints)lanes & INT32_MAX);
}

/* Lists the places of the words that are not 0, with no branch to mispredict, and returns how many.
 * `places` needs room for `count`. */
static inline size_t list_nonzero(const uint32_t *words, uint32_t count, uint32_t *places)
{
  static const Words lanes_of[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                     {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                     {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
  static const uint8_t count_of[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  size_t listed = 0, i = 0;

#pragma GCC unroll 2
  for (Words first = {0}; i + 4 <= count; i += 4, first += 4) {
    Ints four;

    memcpy(&four, words + i, sizeof four);

    const unsigned bits = lane_bits(four == 0) ^ 15;
    const Words found = first + lanes_of[bits];

    memcpy(places + listed, &found, sizeof found);
    listed += count_of[bits];
  }
  for (; i < count; i++) {
    places[listed] = (uint32_t)i;
    listed += words[i] != 0;
  }
  return listed;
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
