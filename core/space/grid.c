#include "space/grid.h"

#include "base/sort.h"
#include "space/lanes.h"

enum {
  MIN_COLUMNS = 128,
  MAX_BANDS = 1 << 12,
  FURTHEST = 1 << 29, /* steps from the origin */

  /* A fragment keeps y modulo 256 rows, and two boxes must not span that between them. */
  MAX_ROWS = 127,
  ORDINARY_COLUMNS = 8,
  BLOCK = 256,
};

/* In typical boxes. Higher rows mean more boxes to scan, and lower ones more that are cut in two.
 * The odd figure keeps evenly spaced objects from all lying across the lines. */
#define ROW_HEIGHT 8.37

static size_t table_columns(size_t count)
{
  return CLAMP((size_t)1 << bit_length(count), MIN_COLUMNS, (size_t)MAX_BANDS * MAX_BAND_COLUMNS);
}

Grid grid_make(Vec size, size_t count)
{
  const size_t all = table_columns(count), columns = MIN(all, MAX_BAND_COLUMNS);

  /* Multiples of the golden ratio stay as far apart as any can. */
  return (Grid){(float)(COLUMN_STEPS / size.x),
                (float)(ROW_STEPS / (size.y * ROW_HEIGHT)),
                (uint32_t)columns,
                (uint32_t)(all / columns),
                bit_length(columns * COLUMN_STEPS - 1),
                (uint32_t)(0.6180339887 * COLUMN_STEPS * (double)all)};
}

uint32_t grid_widest(size_t count)
{
  return (uint32_t)table_columns(count) / 2 - 2;
}

/* A step never falls as its place rises, which is all that finding every overlap needs. */
static ALWAYS_INLINE Steps steps_of(const Grid *grid, const Bounds *bounds)
{
  const Floats scale = {grid->x_scale, grid->y_scale, grid->x_scale, grid->y_scale};
  const Floats furthest = {FURTHEST, FURTHEST, FURTHEST, FURTHEST};
  const Ints lanes = __builtin_convertvector(
      lanes_least(lanes_greatest(bounds_lanes(bounds) * scale, -furthest), furthest), Ints);
  Steps steps;

  memcpy(&steps, &lanes, sizeof steps);
  return steps;
}

Steps grid_steps(const Grid *grid, Bounds bounds)
{
  return steps_of(grid, &bounds);
}

static ALWAYS_INLINE bool is_far(Steps box)
{
  return (MIN(box.x0, box.y0) == -FURTHEST) | (MAX(box.x1, box.y1) == FURTHEST);
}

bool grid_can_hold(const Grid *grid, Steps box)
{
  return !is_far(box) && steps_rows(box) <= MAX_ROWS &&
         (uint32_t)steps_columns(box) < grid->columns * grid->bands / 2;
}

/* ---- One box at a time ----------------------------------------------------------------------- */

/* A box's first row, from one step of the table to another in the same band. */
static ALWAYS_INLINE Fragment fragment_of(const Grid *grid, Steps box, uint32_t from, uint32_t to,
                                          uint32_t entry)
{
  const uint32_t last = (1U << grid->band_bits) - 1;
  const int32_t bottom = MIN(box.y1, box.y0 | (ROW_STEPS - 1));

  return (Fragment){(from & last) | (uint32_t)box.y0 << 16, ~((to & last) | (uint32_t)bottom << 16),
                    entry, from >> grid->band_bits & (grid->bands - 1)};
}

/* Where a box's first row has its step 0 in the table. */
static ALWAYS_INLINE uint32_t row_start(const Grid *grid, Steps box)
{
  return (uint32_t)(box.y0 >> ROW_BITS) * grid->stride;
}

static int32_t next_row(int32_t y)
{
  return (y | (ROW_STEPS - 1)) + 1;
}

static inline void cut_first_row(const Grid *grid, Steps box, uint32_t entry, Fragments *fragments)
{
  const uint32_t last = (1U << grid->band_bits) - 1, to = row_start(grid, box) + (uint32_t)box.x1;
  uint32_t from = row_start(grid, box) + (uint32_t)box.x0;

  for (; G_UNLIKELY((from ^ to) > last); from = (from | last) + 1, entry |= CARRIED_ALONG)
    array_push(fragments, fragment_of(grid, box, from, last, entry));
  array_push(fragments, fragment_of(grid, box, from, to, entry));
}

void grid_cut(const Grid *grid, Steps box, uint32_t entry, Fragments *fragments)
{
  for (; box.y0 <= box.y1; box.y0 = next_row(box.y0), entry |= CARRIED_DOWN)
    cut_first_row(grid, box, entry, fragments);
}

/* Two boxes meet in the first row that has both, though the slab may only get to the other's box
 * as much as `reach` below that. */
void grid_cut_slab(const Grid *grid, Steps box, const Slab *slab, double reach, uint32_t entry,
                   Fragments *fragments)
{
  const double slope = -slab->normal.y / slab->normal.x, step = 1 / (double)grid->y_scale;
  const double one = slab->low / slab->normal.x, other = slab->high / slab->normal.x;

  for (; box.y0 <= box.y1; box.y0 = next_row(box.y0), entry |= CARRIED_DOWN) {
    double rounding = 1 + abs(box.y0) * 0x1p-22;
    double top = slope * (box.y0 - rounding) * step;
    double bottom = slope * ((next_row(box.y0) + rounding) * step + reach);
    Steps span =
        grid_steps(grid, (Bounds){.x0 = (float)(lesser(one, other) + lesser(top, bottom)),
                                  .x1 = (float)(greater(one, other) + greater(top, bottom))});
    Steps part = {MAX(span.x0, box.x0), box.y0, MIN(span.x1, box.x1), box.y1};

    if (part.x0 <= part.x1)
      cut_first_row(grid, part, entry, fragments);
  }
}

/* ---- Many at a time -------------------------------------------------------------------------- */

/* What is left to do for a box once its first fragment is made. */
enum { NOTHING, SECOND_ROW, EVERYTHING };

typedef struct {
  Steps boxes[BLOCK];
  uint32_t left[BLOCK];
} Block;

/* Neither loop has a branch, so that the compiler makes vector code of both: of the first with a
 * side of a box in each lane, and of the second with a box. */
static ALWAYS_INLINE void cut_first_fragments(const Grid grid, const Entry *entries, uint32_t first,
                                              uint32_t count, Block *restrict block,
                                              Fragment *restrict fragments)
{
  uint32_t refs[BLOCK];

  for (size_t i = 0; i < count; i++) {
    block->boxes[i] = steps_of(&grid, &entries[first + i].bounds);
    refs[i] = entries[first + i].ref;
  }
  for (uint32_t i = 0; i < count; i++) {
    Steps box = block->boxes[i];
    uint32_t from = row_start(&grid, box) + (uint32_t)box.x0;
    uint32_t to = row_start(&grid, box) + (uint32_t)box.x1;
    Fragment fragment = fragment_of(&grid, box, from, to, first + i);
    bool is_absent = refs[i] == NO_REF;
    bool is_hard = is_far(box) | (steps_rows(box) > 2) | ((from ^ to) >> grid.band_bits != 0) |
                   (box.x1 - box.x0 > ORDINARY_COLUMNS * COLUMN_STEPS);

    fragment.low = is_absent | is_hard ? 1U << grid.band_bits : fragment.low;
    fragments[i] = fragment;
    block->left[i] = is_absent ? NOTHING : is_hard ? EVERYTHING : (uint32_t)steps_rows(box) - 1;
  }
}

WIDE static void cut_first_wide(const Grid *grid, const Entry *entries, uint32_t first,
                                uint32_t count, Block *block, Fragment *fragments)
{
  cut_first_fragments(*grid, entries, first, count, block, fragments);
}

static void cut_the_rest(const Grid grid, const Block *block, uint32_t first, uint32_t count,
                         Fragments *fragments, Places *unusual)
{
  uint32_t unfinished[BLOCK], left = 0;

  for (uint32_t i = 0; i < count; i++) {
    unfinished[left] = i;
    left += block->left[i] != NOTHING;
  }
  for (uint32_t k = 0; k < left; k++) {
    uint32_t i = unfinished[k];
    Steps box = block->boxes[i];

    if (G_LIKELY(block->left[i] == SECOND_ROW))
      cut_first_row(&grid, (Steps){box.x0, next_row(box.y0), box.x1, box.y1},
                    (first + i) | CARRIED_DOWN, fragments);
    else
      array_push(unusual, first + i);
  }
}

void grid_cut_ordinary(const Grid *grid, const Entry *entries, uint32_t first, uint32_t end,
                       Fragments *fragments, Places *unusual, bool portable)
{
  Block block;

  for (; first < end; first += BLOCK) {
    uint32_t count = MIN(end - first, BLOCK);
    Fragment *next = array_reserve(fragments, fragments->count + count) + fragments->count;

    if (can_go_wide(portable))
      cut_first_wide(grid, entries, first, count, &block, next);
    else
      cut_first_fragments(*grid, entries, first, count, &block, next);
    fragments->count += count;
    cut_the_rest(*grid, &block, first, count, fragments, unusual);
  }
}
