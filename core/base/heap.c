#include "base/heap.h"

void heap_push(Heap *heap, HeapItem item)
{
  size_t at = array_push(heap, item);

  for (; at > 0 && heap_item_precedes(item, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
    heap->items[at] = heap->items[(at - 1) / 2];
  heap->items[at] = item;
}

HeapItem heap_pop(Heap *heap)
{
  HeapItem least = heap->items[0], last = heap->items[--heap->count];
  size_t at = 0;

  for (size_t child = 1; child < heap->count; at = child, child = 2 * child + 1) {
    if (child + 1 < heap->count && heap_item_precedes(heap->items[child + 1], heap->items[child]))
      child++;
    if (!heap_item_precedes(heap->items[child], last))
      break;
    heap->items[at] = heap->items[child];
  }
  heap->items[at] = last;
  return least;
}
