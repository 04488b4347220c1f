/* A priority queue of items, least first. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

/* Items are compared field by field. */
typedef struct {
  uint64_t when, who, what;
} HeapItem;

typedef ARRAY(HeapItem) Heap;

void heap_push(Heap *heap, HeapItem item);

/* Takes the least item, which is items[0]. There must be one. */
HeapItem heap_pop(Heap *heap);

static inline bool heap_item_precedes(HeapItem a, HeapItem b)
{
  if (a.when != b.when)
    return a.when < b.when;
  return a.who != b.who ? a.who < b.who : a.what < b.what;
}
