#include "base/array.h"

#include "base/platform.h"

void *array_reallocate(void *items, size_t count, size_t item_size)
{
  items = g_realloc_n(items, count, item_size);
  platform_expect_random_access(items, count * item_size);
  return items;
}
