#include "space/index.h"

#include "base/random.h"
#include "space/wrap.h"

/* Each level's cells are four times the last's. The top one takes whatever is left. */
enum { LEVELS = 32, FEW = 8 };

typedef struct {
  Box box;
  uint32_t ref, next;
} Item;

/* Boxes no larger than a cell, each filed under the cell of its low corner. */
typedef struct {
  double cell, per_cell;
  Vec largest;
  size_t count;
  ARRAY(uint32_t) chains; /* a power of two of them; just one while the boxes are few */
} Level;

struct Index {
  Vec period;
  Box bounds; /* of all that it has held */
  size_t count;
  ARRAY(Item) items; /* from 1 */
  uint32_t first_free;
  unsigned level_count;
  Level levels[LEVELS];
};

Index *index_new(Vec period)
{
  Index *index = g_new0(Index, 1);

  index->period = period;
  return index;
}

void index_free(Index *index)
{
  if (!index)
    return;
  for (unsigned i = 0; i < LEVELS; i++)
    array_clear(&index->levels[i].chains);
  array_clear(&index->items);
  g_free(index);
}

static void empty_chains(Level *level, size_t count)
{
  array_resize(&level->chains, count);
  memset(level->chains.items, 0, count * sizeof(uint32_t));
}

/* A level that was in use is likely to hold about as many again. */
static void start_level(Index *index, double cell)
{
  Level *level = &index->levels[index->level_count++];
  size_t chains = 1;

  while (level->count > FEW && chains < level->count)
    chains *= 2;
  *level = (Level){cell, 1 / cell, .chains = level->chains};
  empty_chains(level, chains);
}

void index_reset(Index *index, double grain)
{
  index->bounds = (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
  index->count = index->level_count = index->first_free = 0;
  array_resize(&index->items, 1);
  start_level(index, greater(grain, 1e-4));
}

static int64_t cell_of(const Level *level, double x)
{
  double cells = x * level->per_cell;
  int64_t whole = (int64_t)cells;

  return whole - (cells < (double)whole);
}

/* Neighbours along x get neighbouring chains, and so share a cache line. */
static uint32_t *chain_of(const Level *level, int64_t column, int64_t row)
{
  return &level->chains.items[((uint64_t)column + ((uint64_t)row * GOLDEN_RATIO_64 >> 32)) &
                              (level->chains.count - 1)];
}

static uint32_t *chain_for(const Level *level, const Item *item)
{
  return chain_of(level, cell_of(level, item->box.low.x), cell_of(level, item->box.low.y));
}

static Level *level_for(Index *index, Vec size)
{
  unsigned level = 0;

  for (; index->levels[level].cell < greater(size.x, size.y) && level + 1 < LEVELS; level++)
    if (level + 1 == index->level_count)
      start_level(index, index->levels[level].cell * 4);
  return &index->levels[level];
}

static void link_item(Index *index, Level *level, uint32_t number)
{
  Item *item = &index->items.items[number];
  uint32_t *chain = chain_for(level, item);

  item->next = *chain;
  *chain = number;
}

static void add_chains(Index *index, Level *level)
{
  size_t count = level->chains.count;
  g_autofree uint32_t *before = g_memdup2(level->chains.items, count * sizeof *before);

  empty_chains(level, 4 * MAX(count, FEW));
  for (size_t i = 0; i < count; i++) {
    for (uint32_t number = before[i], next; number; number = next) {
      next = index->items.items[number].next;
      link_item(index, level, number);
    }
  }
}

/* In a wrapped world, the image whose low corner is in the world. */
static Box first_image(const Index *index, Box box)
{
  Box images[4];

  wrap_box(box, index->period, images);
  return images[0];
}

uint32_t index_add(Index *index, Box box, uint32_t ref)
{
  Item item = {first_image(index, box), ref};
  Vec size = vec_sub(item.box.high, item.box.low);
  Level *level = level_for(index, size);
  uint32_t number = index->first_free;

  if (number) {
    index->first_free = index->items.items[number].next;
    index->items.items[number] = item;
  } else {
    number = (uint32_t)array_push(&index->items, item);
  }
  if (++level->count > MAX(level->chains.count, FEW))
    add_chains(index, level);
  link_item(index, level, number);
  level->largest = vec_max(level->largest, size);
  index->bounds = box_join(index->bounds, item.box);
  index->count++;
  return number;
}

Box index_remove(Index *index, uint32_t number)
{
  Item *item = &index->items.items[number];
  Level *level = level_for(index, vec_sub(item->box.high, item->box.low));
  uint32_t *link = chain_for(level, item);

  while (*link != number)
    link = &index->items.items[*link].next;
  *link = item->next;
  item->next = index->first_free;
  index->first_free = number;
  level->count--;
  index->count--;
  return item->box;
}

size_t index_count(const Index *index)
{
  return index->count;
}

double index_grain(const Index *index)
{
  return index->levels[0].cell;
}

static inline void find_in_chain(const Item *items, uint32_t next, Box box, Refs *found)
{
  for (; next; next = items[next].next) {
    const Box *other = &items[next].box;

    array_reserve(found, found->count + 1)[found->count] = items[next].ref;
    found->count += (other->low.x <= box.high.x) & (box.low.x <= other->high.x) &
                    (other->low.y <= box.high.y) & (box.low.y <= other->high.y);
  }
}

static size_t find_in_level(const Item *items, const Level *level, Box box, Refs *found)
{
  Vec low = vec_along(box.low, level->largest, -(1 + 0x1p-20));
  double cells =
      ((box.high.x - low.x) * level->per_cell + 1) * ((box.high.y - low.y) * level->per_cell + 1);

  if (cells >= (double)level->chains.count) {
    for (size_t i = 0; i < level->chains.count; i++)
      find_in_chain(items, level->chains.items[i], box, found);
    return level->chains.count;
  }

  int64_t left = cell_of(level, low.x), right = cell_of(level, box.high.x);
  int64_t top = cell_of(level, low.y), bottom = cell_of(level, box.high.y);

  for (int64_t row = top; row <= bottom; row++)
    for (int64_t column = left; column <= right; column++)
      find_in_chain(items, *chain_of(level, column, row), box, found);
  return (size_t)((right - left + 1) * (bottom - top + 1));
}

static size_t find_image(const Index *index, Box box, Refs *found)
{
  size_t visited = 0;

  if (!box_overlaps(box, index->bounds))
    return 0;
  box = (Box){vec_max(box.low, index->bounds.low), vec_min(box.high, index->bounds.high)};
  for (const Level *level = index->levels; level < index->levels + index->level_count; level++)
    if (level->count > 0)
      visited += find_in_level(index->items.items, level, box, found);
  return visited;
}

size_t index_find(const Index *index, Box box, Refs *found)
{
  const Vec period = index->period;
  size_t visited = 0;

  if (period.x == 0)
    return find_image(index, box, found);
  box = first_image(index, box);
  for (int row = -1; row <= 1; row++)
    for (int column = -1; column <= 1; column++)
      visited += find_image(index, box_shift(box, (Vec){column * period.x, row * period.y}), found);
  return visited;
}
