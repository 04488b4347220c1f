/* A typed, growing array. Unlike GArray it inlines, which the hot loops need. All zeros is empty.
 */
#pragma once

#include <glib.h>
#include <string.h>

#define ARRAY(Item)                                                                                \
  struct {                                                                                         \
    Item *items;                                                                                   \
    size_t count, room;                                                                            \
  }

/* g_realloc_n(), for arrays that may be large. */
void *array_reallocate(void *items, size_t count, size_t item_size);

static inline void *array_grow(void *items, size_t *room, size_t needed, size_t item_size)
{
  if (G_LIKELY(needed <= *room))
    return items;
  *room = MAX(needed, *room + *room / 2 + 8);
  return array_reallocate(items, *room, item_size);
}

/* Makes room for `needed` items in all. Like every macro here that grows, it may move them. */
#define array_reserve(array, needed)                                                               \
  ((array)->items = array_grow((array)->items, &(array)->room, (needed), sizeof *(array)->items))

/* Sets the count. New items are not cleared. */
#define array_resize(array, new_count)                                                             \
  (array_reserve(array, new_count), (array)->count = (new_count))

#define array_push(array, ...)                                                                     \
  (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),       \
   (array)->count++)

/* These two move up or down all that follows `place`. */
#define array_insert(array, place, item)                                                           \
  (array_reserve(array, (array)->count + 1),                                                       \
   memmove((array)->items + (place) + 1, (array)->items + (place),                                 \
           ((array)->count++ - (place)) * sizeof *(array)->items),                                 \
   (array)->items[place] = (item))

#define array_remove(array, place)                                                                 \
  memmove((array)->items + (place), (array)->items + (place) + 1,                                  \
          (--(array)->count - (place)) * sizeof *(array)->items)

static inline void array_put(void *items, size_t *count, const void *source, size_t extra,
                             size_t item_size)
{
  if (items && extra > 0)
    memcpy((char *)items + *count * item_size, source, extra * item_size);
  *count += extra;
}

#define array_append(array, source, extra)                                                         \
  array_put(array_reserve(array, (array)->count + (extra)), &(array)->count, source, extra,        \
            sizeof *(array)->items)

#define array_assign(array, source)                                                                \
  ((array)->count = 0, array_append(array, (source)->items, (source)->count))

#define array_clear(array) (g_free((array)->items), memset((array), 0, sizeof *(array)))
