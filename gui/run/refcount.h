/* Memory that threads share by counting references. It stands in for GLib's atomic boxes, whose
 * count ThreadSanitizer cannot see, so that it would take each last release for a race. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stddef.h>

typedef union {
  atomic_uint count;
  max_align_t alignment;
} RefCount;

/* Zeros, with one reference. */
static inline void *refcount_alloc(size_t size)
{
  RefCount *head = g_malloc0(sizeof *head + size);
  atomic_init(&head->count, 1);
  return head + 1;
}

static inline void *refcount_acquire(void *memory)
{
  atomic_fetch_add(&((RefCount *)memory - 1)->count, 1);
  return memory;
}

/* The last release calls `clear`, unless that is NULL, and frees the memory. */
static inline void refcount_release(void *memory, GDestroyNotify clear)
{
  RefCount *head = (RefCount *)memory - 1;
  if (atomic_fetch_sub(&head->count, 1) > 1)
    return;
  if (clear)
    clear(memory);
  g_free(head);
}
