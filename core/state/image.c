#include "state/image.h"

#include <stdatomic.h>

enum { GROUP_PAGES = 32 };

/* A chunk's columns, one after another. */
typedef struct {
  atomic_uint references;
  Slot count;
  char bytes[];
} Page;

typedef struct PageGroup {
  atomic_uint references;
  Page *pages[GROUP_PAGES];
} PageGroup;

/* What a snapshot needs of each object. */
#define SAVED_COLUMNS(X) FULL_COLUMNS(X) X(Bounds, reach)

#define COLUMN_SIZE(Type, name) +sizeof(Type) /* NOLINT(bugprone-macro-parentheses) */
enum { ROW_SIZE = SAVED_COLUMNS(COLUMN_SIZE) };

static void page_unref(Page *page)
{
  if (page && atomic_fetch_sub(&page->references, 1) == 1)
    g_free(page);
}

static void group_unref(PageGroup *group)
{
  if (atomic_fetch_sub(&group->references, 1) > 1)
    return;
  for (size_t i = 0; i < GROUP_PAGES; i++)
    page_unref(group->pages[i]);
  g_free(group);
}

/* A group that no other image has, in place of one that it may. */
static PageGroup *group_to_edit(PageGroup **place)
{
  PageGroup *group = *place;

  if (atomic_load(&group->references) == 1)
    return group;
  *place = g_new(PageGroup, 1);
  atomic_init(&(*place)->references, 1);
  for (size_t i = 0; i < GROUP_PAGES; i++) {
    (*place)->pages[i] = group->pages[i];
    if (group->pages[i])
      atomic_fetch_add(&group->pages[i]->references, 1);
  }
  group_unref(group);
  return *place;
}

/* Steps through a page's columns, given the bytes of a row that are done. */
static char *next_column(Page *page, size_t *done, size_t item_size)
{
  *done += item_size;
  return page->bytes + (*done - item_size) * page->count;
}

static Page *page_new(const Store *store, size_t chunk)
{
  Slot first = (Slot)chunk * CHUNK_SLOTS, count = chunk_end(store, chunk) - first;
  Page *page = g_malloc(sizeof *page + (size_t)count * ROW_SIZE);
  size_t done = 0;

  atomic_init(&page->references, 1);
  page->count = count;
#define SAVE_COLUMN(Type, name)                                                                    \
  memcpy(next_column(page, &done, sizeof(Type)), store->name + first, count * sizeof(Type));
  SAVED_COLUMNS(SAVE_COLUMN)
  return page;
}

static Page *page_of(const Store *store, size_t chunk)
{
  return store->image.items[chunk / GROUP_PAGES]->pages[chunk % GROUP_PAGES];
}

static size_t chunk_count(const Store *store)
{
  return ((size_t)store->count + CHUNK_SLOTS - 1) / CHUNK_SLOTS;
}

size_t image_take(Store *store)
{
  size_t groups = (chunk_count(store) + GROUP_PAGES - 1) / GROUP_PAGES, copied = 0;

  while (store->image.count > groups)
    group_unref(store->image.items[--store->image.count]);
  while (store->image.count < groups) {
    PageGroup *group = g_new0(PageGroup, 1);

    atomic_init(&group->references, 1);
    array_push(&store->image, group);
  }
  BITSET_FOREACH (chunk, &store->edited) {
    bitset_remove(&store->edited, chunk);
    if (chunk >= chunk_count(store))
      continue;

    Page **page =
        &group_to_edit(&store->image.items[chunk / GROUP_PAGES])->pages[chunk % GROUP_PAGES];

    page_unref(*page);
    *page = page_new(store, chunk);
    copied += (*page)->count;
  }
  return copied;
}

void image_apply(Store *store)
{
  store_reserve(store, 0);
  for (size_t chunk = 0; chunk < chunk_count(store); chunk++) {
    Page *page = page_of(store, chunk);
    size_t done = 0;

#define LOAD_COLUMN(Type, name)                                                                    \
  memcpy(store->name + chunk * CHUNK_SLOTS, next_column(page, &done, sizeof(Type)),                \
         page->count * sizeof(Type));
    SAVED_COLUMNS(LOAD_COLUMN)
  }
}

static void drop_image(Store *store)
{
  while (store->image.count > 0)
    group_unref(store->image.items[--store->image.count]);
}

void image_copy(Store *store, const Store *source)
{
  for (size_t i = 0; i < source->image.count; i++)
    atomic_fetch_add(&source->image.items[i]->references, 1);
  drop_image(store);
  array_assign(&store->image, &source->image);
  store->edited.count = 0;
  store->count = source->count;
  store->removed = source->removed;
  store->last_id = source->last_id;
}

size_t image_size(const Store *store)
{
  return (size_t)store->count * ROW_SIZE + store->image.count * sizeof(PageGroup);
}

size_t image_size_shared(const Store *store, const Store *other)
{
  size_t shared = 0;

  for (size_t chunk = 0; chunk < MIN(chunk_count(store), chunk_count(other)); chunk++)
    shared += page_of(store, chunk) == page_of(other, chunk) ? page_of(store, chunk)->count : 0;
  return shared * ROW_SIZE;
}

void image_clear(Store *store)
{
  drop_image(store);
  array_clear(&store->image);
  store_clear(store);
}

static bool matches_page(const Store *store, size_t chunk)
{
  Page *page = page_of(store, chunk);
  size_t done = 0;
  bool same = page->count == chunk_end(store, chunk) - chunk * CHUNK_SLOTS;

#define COMPARE_COLUMN(Type, name)                                                                 \
  same = same && memcmp(store->name + chunk * CHUNK_SLOTS, next_column(page, &done, sizeof(Type)), \
                        page->count * sizeof(Type)) == 0;
  FULL_COLUMNS(COMPARE_COLUMN)
  return same;
}

size_t image_find_unmarked(const Store *store)
{
  for (size_t chunk = 0; chunk < chunk_count(store); chunk++)
    if (!bitset_has(&store->edited, chunk) && !matches_page(store, chunk))
      return chunk;
  return SIZE_MAX;
}
