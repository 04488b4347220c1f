#include "base/array.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

void *array_reallocate(void *items, size_t count, size_t item_size)
{
  items = g_realloc_n(items, count, item_size);

#ifdef MADV_HUGEPAGE
  /* Reading all over a large array otherwise waits mostly on the page tables. Only a hint. */
  if (count * item_size >= HUGE_PAGE) {
    size_t into_page = (uintptr_t)items % (size_t)sysconf(_SC_PAGESIZE);

    madvise((char *)items - into_page, into_page + count * item_size, MADV_HUGEPAGE);
  }
#endif
  return items;
}
