#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { BIN_STEP = 16, MOST_SPARE = 8192 };

/* Lua needs no more alignment than this has. */
struct Header {
  union {
    uint64_t serial;
    Header *next; /* while it is spare */
  };
};

static size_t bin_of(size_t size)
{
  return (size - 1) / BIN_STEP;
}

static void *take(Heap *heap, size_t size)
{
  size_t bin = bin_of(size);
  Header *header = bin < BINS ? heap->spare[bin].first : NULL;

  if (header) {
    heap->spare[bin].first = header->next;
    heap->spare[bin].count--;
  } else if (!(header = malloc(sizeof *header + (bin + 1) * BIN_STEP))) {
    return NULL;
  }
  header->serial = heap->serial++;
  heap->in_use += size;
  return header + 1;
}

static void give_back(Heap *heap, Header *header, size_t size)
{
  size_t bin = bin_of(size);

  heap->in_use -= size;
  if (bin >= BINS || heap->spare[bin].count == MOST_SPARE) {
    free(header);
    return;
  }
  header->next = heap->spare[bin].first;
  heap->spare[bin].first = header;
  heap->spare[bin].count++;
}

void *heap_resize(Heap *heap, void *block, size_t had, size_t size)
{
  void *resized = size > 0 ? take(heap, size) : NULL;

  if (block && resized)
    memcpy(resized, block, had < size ? had : size);
  if (block && (resized || size == 0))
    give_back(heap, (Header *)block - 1, had);
  return resized;
}

uint64_t heap_serial(const void *block)
{
  return ((const Header *)block - 1)->serial;
}

void heap_clear(Heap *heap)
{
  for (size_t bin = 0; bin < BINS; bin++) {
    for (Header *header; (header = heap->spare[bin].first); free(header))
      heap->spare[bin].first = header->next;
    heap->spare[bin].count = 0;
  }
}
