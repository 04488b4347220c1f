/* A counting sort of fragments, by band or by column: count, sizes_to_starts(), and deal out. */
#pragma once

#include "base/vector.h"
#include "space/grid.h"

typedef enum { BY_COLUMN, BY_BAND } DealBy;

static ALWAYS_INLINE size_t bucket_of(const Fragment *fragment, DealBy by)
{
  return (uint16_t)(by == BY_BAND ? fragment->cell >> 16 : fragment->cell);
}

/* Adds each fragment to its bucket's size. By column it also notes how many came before it there,
 * which pays only for as few as fit in the cache. */
static ALWAYS_INLINE void deal_count(const Fragment *fragments, size_t count, DealBy by,
                                     uint32_t *sizes, uint32_t *ranks)
{
#pragma GCC unroll 4
  for (size_t i = 0; i < count; i++) {
    const uint32_t rank = sizes[bucket_of(&fragments[i], by)]++;

    if (by == BY_COLUMN) {
      stream_ahead(&fragments[i], sizeof *fragments);
      ranks[i] = rank;
    }
  }
}

static ALWAYS_INLINE uint32_t deal_place(const Fragment *fragments, size_t i, DealBy by,
                                         uint32_t *starts, const uint32_t *ranks)
{
  uint32_t *start = &starts[bucket_of(&fragments[i], by)];

  return by == BY_BAND ? (*start)++ : *start + ranks[i];
}

/* By band there are no ranks, and `starts` are left as ends. Working out several places at once
 * halves the time, since a load may have to wait to learn where the stores before it go. */
static ALWAYS_INLINE void deal_out(const Fragment *fragments, size_t count, DealBy by,
                                   uint32_t *starts, const uint32_t *ranks, Fragment *to)
{
  enum { GROUP = 8 };
  size_t i = 0;

  for (; i + GROUP <= count; i += GROUP) {
    Fragment *places[GROUP];

    if (by == BY_BAND)
      stream_ahead(&fragments[i], GROUP * sizeof *fragments);
#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++)
      places[k] = &to[deal_place(fragments, i + k, by, starts, ranks)];
#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++) {
      *places[k] = fragments[i + k];
      if (by == BY_BAND) /* too many streams for the processor to follow */
        __builtin_prefetch((char *)places[k] + 128, 1);
    }
  }
  for (; i < count; i++)
    to[deal_place(fragments, i, by, starts, ranks)] = fragments[i];
}
