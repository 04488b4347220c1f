/* Small zeroed blocks in one flat array, so that copying the array copies them all. */
#pragma once

#include "base/array.h"

#include <stdint.h>

enum { ARENA_SIZE_CLASSES = 48 };

/* All zeros is empty. Sizes and offsets count 8-byte words, and offset 0 is no block. */
typedef struct {
  ARRAY(uint64_t) words;
  uint32_t free[ARENA_SIZE_CLASSES];
} Arena;

void arena_clear(Arena *arena);
void arena_copy(Arena *arena, const Arena *source);

/* The bytes of its blocks, free ones too. */
size_t arena_size(const Arena *arena);

/* May move every block. A size of 0 gives no block. */
uint32_t arena_take(Arena *arena, uint32_t size);

/* Gives back a block, or no block, with the size that it was taken at. */
void arena_give(Arena *arena, uint32_t block, uint32_t size);

static inline void *arena_at(const Arena *arena, uint32_t offset)
{
  return arena->words.items + offset;
}

static inline uint32_t words_for(size_t bytes)
{
  return (uint32_t)((bytes + 7) / 8);
}
