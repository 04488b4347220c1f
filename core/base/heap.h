/* A priority queue of tickets, least first. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

/* Tickets are compared field by field. */
typedef struct {
  uint64_t when, who, what;
} Ticket;

typedef ARRAY(Ticket) Heap;

void heap_push(Heap *heap, Ticket ticket);

/* Takes the least ticket, which is items[0]. There must be one. */
Ticket heap_pop(Heap *heap);

static inline bool ticket_precedes(Ticket a, Ticket b)
{
  if (a.when != b.when)
    return a.when < b.when;
  return a.who != b.who ? a.who < b.who : a.what < b.what;
}
