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

  return (Fragment){
      (from & last) | (uint32_t)box.y0 << 16, ~((to & last) | (uint32_t)bottom << 16), entry,
      (from & last) / COLUMN_STEPS | (from >> grid->band_bits & (grid->bands - 1)) << 16};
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

static ALWAYS_INLINE void cut_first_row(const Grid *grid, Steps box, uint32_t entry,
                                        Fragments *fragments)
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

/* Boxes in steps, as columns. */
typedef struct {
  int32_t x0[BLOCK], y0[BLOCK], x1[BLOCK], y1[BLOCK];
  uint32_t ref[BLOCK], left[BLOCK];
} Block;

static ALWAYS_INLINE void fill_block(const Grid grid, const Entry *entries, size_t from,
                                     size_t count, Block *block)
{
  for (size_t i = from; i < count; i++) {
    const Steps box = steps_of(&grid, &entries[i].bounds);

    block->x0[i] = box.x0;
    block->y0[i] = box.y0;
    block->x1[i] = box.x1;
    block->y1[i] = box.y1;
    block->ref[i] = entries[i].ref;
  }
}

/* It has no branch, so that the compiler makes vector code of it, with a box in each lane. */
static ALWAYS_INLINE void cut_first_fragments(const Grid grid, uint32_t first, uint32_t count,
                                              Block *restrict block, Fragment *restrict fragments)
{
  for (uint32_t i = 0; i < count; i++) {
    Steps box = {block->x0[i], block->y0[i], block->x1[i], block->y1[i]};
    uint32_t from = row_start(&grid, box) + (uint32_t)box.x0;
    uint32_t to = row_start(&grid, box) + (uint32_t)box.x1;
    Fragment fragment = fragment_of(&grid, box, from, to, first + i);
    bool is_absent = block->ref[i] == NO_REF;
    int32_t rows = steps_rows(box);
    bool is_hard = is_far(box) | (rows > 2) | ((from ^ to) >> grid.band_bits != 0) |
                   (box.x1 - box.x0 > ORDINARY_COLUMNS * COLUMN_STEPS);

    fragment.cell = (is_absent | is_hard) ? grid.columns : fragment.cell;
    fragments[i] = fragment;
    block->left[i] = is_absent ? NOTHING : is_hard ? EVERYTHING : (uint32_t)rows - 1;
  }
}

#ifdef HAVE_AVX2
_Static_assert(sizeof(Entry) == 20, "an entry is its bounds and its ref");

/* Four words from so many bytes into an entry, and the same from the entry four on. */
WIDE static inline __m256 load_two(const Entry *entry, size_t offset)
{
  return _mm256_set_m128(_mm_loadu_ps((const void *)((const char *)(entry + 4) + offset)),
                         _mm_loadu_ps((const void *)((const char *)entry + offset)));
}

WIDE static inline void store_steps(int32_t *column, __m256 places, float scale)
{
  const __m256 steps = _mm256_min_ps(_mm256_max_ps(places * scale, _mm256_set1_ps(-FURTHEST)),
                                     _mm256_set1_ps(FURTHEST));

  _mm256_storeu_si256((void *)column, _mm256_cvttps_epi32(steps));
}

/* Like fill_block(), for as many eights as there are. Returns how many boxes that was. */
WIDE static inline size_t fill_block_by_eights(const Grid grid, const Entry *entries, size_t count,
                                               Block *block)
{
  size_t i = 0;

  for (; i + 8 <= count; i += 8) {
    const Entry *four = entries + i;
    const Eight sides = eight_sides(four);

    /* An entry is five words, so each ref comes one lane later than the last. */
    const __m256 refs =
        _mm256_blend_ps(_mm256_blend_ps(load_two(four, 16), load_two(four, 32), 0x22),
                        _mm256_blend_ps(load_two(four, 48), load_two(four, 64), 0x88), 0xcc);

    stream_ahead(four, 8 * sizeof *four);
    store_steps(block->x0 + i, sides.lanes[0], grid.x_scale);
    store_steps(block->y0 + i, sides.lanes[1], grid.y_scale);
    store_steps(block->x1 + i, sides.lanes[2], grid.x_scale);
    store_steps(block->y1 + i, sides.lanes[3], grid.y_scale);
    _mm256_storeu_ps((void *)(block->ref + i), refs);
  }
  return i;
}
#endif

WIDE static void cut_first_wide(const Grid *grid, const Entry *entries, uint32_t first,
                                uint32_t count, Block *block, Fragment *fragments)
{
  size_t filled = 0;

#ifdef HAVE_AVX2
  filled = fill_block_by_eights(*grid, entries + first, count, block);
#endif
  fill_block(*grid, entries + first, filled, count, block);
  cut_first_fragments(*grid, first, count, block, fragments);
}

static void cut_the_rest(const Grid grid, const Block *block, uint32_t first, uint32_t count,
                         Fragments *fragments, Places *unusual)
{
  uint32_t unfinished[BLOCK];
  Fragments cut = *fragments; /* a copy stays in registers */

  for (size_t k = 0, left = list_nonzero(block->left, count, unfinished); k < left; k++) {
    const uint32_t i = unfinished[k];

    if (G_LIKELY(block->left[i] == SECOND_ROW))
      cut_first_row(&grid,
                    (Steps){block->x0[i], next_row(block->y0[i]), block->x1[i], block->y1[i]},
                    (first + i) | CARRIED_DOWN, &cut);
    else
      array_push(unusual, first + i);
  }
  *fragments = cut;
}

void grid_cut_ordinary(const Grid *grid, const Entry *entries, uint32_t first, uint32_t end,
                       Fragments *fragments, Places *unusual, bool portable)
{
  Block block;

  for (; first < end; first += BLOCK) {
    uint32_t count = MIN(end - first, BLOCK);
    Fragment *next = array_reserve(fragments, fragments->count + count) + fragments->count;

    stream_ahead(next, count * sizeof *next);
    if (can_go_wide(portable)) {
      cut_first_wide(grid, entries, first, count, &block, next);
    } else {
      fill_block(*grid, entries + first, 0, count, &block);
      cut_first_fragments(*grid, first, count, &block, next);
    }
    fragments->count += count;
    cut_the_rest(*grid, &block, first, count, fragments, unusual);
  }
}
