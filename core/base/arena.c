#include "base/arena.h"

#include "base/sort.h"

/* Up to this size each has its own class. Larger ones are rounded up to a power of two. */
enum { EXACT_BITS = 4, EXACT_SIZES = 1 << EXACT_BITS };

static unsigned size_class(uint32_t size)
{
  return size <= EXACT_SIZES ? size : EXACT_SIZES + bit_length(size - 1) - EXACT_BITS;
}

void arena_clear(Arena *arena)
{
  array_clear(&arena->words);
  memset(arena->free, 0, sizeof arena->free);
}

void arena_copy(Arena *arena, const Arena *source)
{
  array_assign(&arena->words, &source->words);
  memcpy(arena->free, source->free, sizeof arena->free);
}

size_t arena_size(const Arena *arena)
{
  return arena->words.count * sizeof *arena->words.items;
}

uint32_t arena_take(Arena *arena, uint32_t size)
{
  if (size == 0)
    return 0;

  uint32_t *first_free = &arena->free[size_class(size)], block = *first_free;
  size_t room = size <= EXACT_SIZES ? size : (size_t)1 << bit_length(size - 1);

  if (block) {
    *first_free = (uint32_t)arena->words.items[block];
  } else {
    block = (uint32_t)MAX(arena->words.count, 1);
    array_resize(&arena->words, block + room);
  }
  memset(arena_at(arena, block), 0, room * sizeof(uint64_t));
  return block;
}

void arena_give(Arena *arena, uint32_t block, uint32_t size)
{
  if (!block)
    return;
  arena->words.items[block] = arena->free[size_class(size)];
  arena->free[size_class(size)] = block;
}
