/* A counting sort of fragments, by band or by column: count, sizes_to_starts(), and deal out. */
#pragma once

#include "base/vector.h"
#include "space/grid.h"

typedef enum { BY_COLUMN, BY_BAND } DealBy;

static ALWAYS_INLINE size_t bucket_of(const Fragment *fragment, DealBy by)
{
  return (uint16_t)(by == BY_BAND ? fragment->cell >> 16 : fragment->cell);
}

/* Adds each fragment to its bucket's size, and notes how many came before it there. */
static ALWAYS_INLINE void deal_count(const Fragment *fragments, size_t count, DealBy by,
                                     uint32_t *sizes, uint32_t *ranks)
{
#pragma GCC unroll 4
  for (size_t i = 0; i < count; i++) {
    stream_ahead(by == BY_COLUMN ? (const void *)&fragments[i] : &ranks[i], 1);
    ranks[i] = sizes[bucket_of(&fragments[i], by)]++;
  }
}

/* Places are worked out several at a time, since a load may have to wait to learn where the stores
 * before it go. That halves the time. */
static ALWAYS_INLINE void deal_out(const Fragment *fragments, size_t count, DealBy by,
                                   const uint32_t *starts, const uint32_t *ranks, Fragment *to)
{
  enum { GROUP = 8 };
  size_t i = 0;

  for (; i + GROUP <= count; i += GROUP) {
    Fragment *places[GROUP];

    if (by == BY_BAND)
      stream_ahead(&fragments[i], GROUP * sizeof *fragments);
#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++)
      places[k] = &to[starts[bucket_of(&fragments[i + k], by)] + ranks[i + k]];
#pragma GCC unroll 8
    for (size_t k = 0; k < GROUP; k++) {
      *places[k] = fragments[i + k];
      if (by == BY_BAND) /* too many streams for the processor to follow */
        __builtin_prefetch((char *)places[k] + 128, 1);
    }
  }
  for (; i < count; i++)
    to[starts[bucket_of(&fragments[i], by)] + ranks[i]] = fragments[i];
}
