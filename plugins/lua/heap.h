/* An interpreter's memory. Hooks make many small tables, so freed blocks are kept for use again. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { BINS = 16 };

typedef struct Header Header;

/* All zeros is empty. */
typedef struct {
  size_t in_use;
  uint64_t serial;
  struct {
    Header *first;
    size_t count;
  } spare[BINS];
} Heap;

/* As realloc(), given the block's present size, which for NULL is 0. A size of 0 frees it. */
void *heap_resize(Heap *heap, void *block, size_t had, size_t size);

/* The order in which a block was made. */
uint64_t heap_serial(const void *block);

/* Frees the spare blocks. */
void heap_clear(Heap *heap);
