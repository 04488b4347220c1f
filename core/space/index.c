#include "space/index.h"

#include "base/random.h"
#include "space/wrap.h"

/* Each level's cells are four times the last's. The top one takes whatever is left. */
enum { LEVELS = 32, FEW = 16 };

typedef struct {
  Box box;
  uint32_t ref, next; /* from 1 */
} Item;

/* Boxes no larger than a cell, each filed under the cell of its low corner. */
typedef struct {
  double cell;
  ARRAY(Item) items;
  ARRAY(uint32_t) chains;
} Level;

struct Index {
  Vec period;
  size_t count;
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
  for (unsigned i = 0; i < LEVELS; i++) {
    array_clear(&index->levels[i].items);
    array_clear(&index->levels[i].chains);
  }
  g_free(index);
}

void index_reset(Index *index, double grain)
{
  index->count = index->level_count = 0;
  for (unsigned i = 0; i < LEVELS; i++) {
    Level *level = &index->levels[i];

    level->cell = i == 0 ? greater(grain, 1e-4) : level[-1].cell * 4;
    if (level->items.count > 0 && level->chains.count > 0)
      memset(level->chains.items, 0, level->chains.count * sizeof(uint32_t));
    level->items.count = 0;
  }
}

static int64_t cell_of(const Level *level, double x)
{
  return (int64_t)floor(x / level->cell);
}

/* Neighbours along x get neighbouring chains, and so share a cache line. */
static uint32_t *chain_of(const Level *level, int64_t column, int64_t row)
{
  return &level->chains
              .items[((uint64_t)column + scramble((uint64_t)row)) & (level->chains.count - 1)];
}

static void link_item(Level *level, size_t number)
{
  Item *item = &level->items.items[number];
  uint32_t *chain =
      chain_of(level, cell_of(level, item->box.low.x), cell_of(level, item->box.low.y));

  item->next = *chain;
  *chain = (uint32_t)number + 1;
}

static void add_image(Index *index, Box box, uint32_t ref)
{
  double size = greater(box.high.x - box.low.x, box.high.y - box.low.y);
  Level *level = index->levels;

  while (level->cell < size && level + 1 < index->levels + LEVELS)
    level++;
  index->level_count = MAX(index->level_count, (unsigned)(level - index->levels) + 1);

  size_t number = array_push(&level->items, (Item){box, ref});

  if (number >= level->chains.count / 2) {
    size_t chains = MAX(level->chains.count * 4, FEW);

    array_resize(&level->chains, chains);
    memset(level->chains.items, 0, chains * sizeof(uint32_t));
    for (size_t i = 0; i < number; i++)
      link_item(level, i);
  }
  link_item(level, number);
}

void index_add(Index *index, Box box, uint32_t ref)
{
  Box images[4];

  index->count++;
  for (unsigned i = 0, count = wrap_box(box, index->period, images); i < count; i++)
    add_image(index, images[i], ref);
}

size_t index_count(const Index *index)
{
  return index->count;
}

static size_t find_in_level(const Level *level, Box box, Refs *found)
{
  const Item *items = level->items.items;
  double before = level->cell * (1 + 0x1p-20);
  double cells =
      ((box.high.x - box.low.x) / level->cell + 2) * ((box.high.y - box.low.y) / level->cell + 2);

  if (level->items.count <= FEW || cells > (double)level->items.count) {
    for (size_t i = 0; i < level->items.count; i++)
      if (box_overlaps(items[i].box, box))
        array_push(found, items[i].ref);
    return level->items.count;
  }

  int64_t left = cell_of(level, box.low.x - before), right = cell_of(level, box.high.x);
  int64_t top = cell_of(level, box.low.y - before), bottom = cell_of(level, box.high.y);

  for (int64_t row = top; row <= bottom; row++)
    for (int64_t column = left; column <= right; column++)
      for (uint32_t next = *chain_of(level, column, row); next; next = items[next - 1].next)
        if (box_overlaps(items[next - 1].box, box))
          array_push(found, items[next - 1].ref);
  return (size_t)((right - left + 1) * (bottom - top + 1));
}

size_t index_find(const Index *index, Box box, Refs *found)
{
  Box images[4];
  size_t visited = 0;

  for (unsigned i = 0, count = wrap_box(box, index->period, images); i < count; i++)
    for (unsigned level = 0; level < index->level_count; level++)
      visited += find_in_level(&index->levels[level], images[i], found);
  return visited;
}
