/* The broad phase's grid, and cutting boxes along it.
 *
 * Columns are one typical box wide, and rows a few high. The rows are laid end over end along a
 * table of about one column for each box, each starting well away from the last and wrapping round,
 * so empty space costs nothing. The table is cut into bands that fit in the cache. */
#pragma once

#include "base/array.h"
#include "space/layer.h"

/* Places are counted in steps. */
enum { COLUMN_STEPS = 16, ROW_BITS = 8, ROW_STEPS = 1 << ROW_BITS, MAX_BAND_COLUMNS = 2048 };

typedef struct {
  float x_scale, y_scale; /* steps to a unit */
  uint32_t columns;       /* in a band */
  uint32_t bands;
  uint32_t band_bits; /* a band is two to this power of steps long */
  uint32_t stride;    /* the steps along the table from one row to the next */
} Grid;

/* A box, in steps. */
typedef struct {
  int32_t x0, y0, x1, y1;
} Steps;

/* The part of a box in one row and one band. A corner is x along the band, under the low 16 bits of
 * y. With the high corner's bits flipped, two sums tell whether fragments overlap. */
typedef struct {
  uint32_t low, high;
  uint32_t entry; /* its place in its layer, and perhaps CARRIED_DOWN or CARRIED_ALONG */
  uint32_t cell;  /* the column of its low corner, under its band */
} Fragment;

/* The box began in an earlier row, or an earlier band. Two that both did have met there already. */
#define CARRIED_DOWN (UINT32_C(1) << 31)
#define CARRIED_ALONG (UINT32_C(1) << 30)
#define CARRIED (CARRIED_DOWN | CARRIED_ALONG)

typedef ARRAY(Fragment) Fragments;
typedef ARRAY(uint32_t) Places;

/* For about `count` boxes of a typical size. */
Grid grid_make(Vec size, size_t count);

/* The most columns that a box can be sure to be allowed. */
uint32_t grid_widest(size_t count);

Steps grid_steps(const Grid *grid, Bounds bounds);

/* Whether a box is near enough to be counted in steps, and too small to meet itself by wrapping. */
bool grid_can_hold(const Grid *grid, Steps box);

/* Appends the fragments of the ordinary boxes among some of a layer's, and the places of the rest:
 * those of many columns or rows, or that the grid cannot hold. Some fragments are blank, in a
 * column just past the end of the band. */
void grid_cut_ordinary(const Grid *grid, const Entry *entries, uint32_t first, uint32_t end,
                       Fragments *fragments, Places *unusual, bool portable);

/* Appends the fragments of any box that the grid can hold. */
void grid_cut(const Grid *grid, Steps box, uint32_t entry, Fragments *fragments);

/* The same, keeping only what a box no higher than `reach` needs to find the part in a slab. */
void grid_cut_slab(const Grid *grid, Steps box, const Slab *slab, double reach, uint32_t entry,
                   Fragments *fragments);

static inline int32_t steps_rows(Steps box)
{
  return (box.y1 >> ROW_BITS) - (box.y0 >> ROW_BITS) + 1;
}

static inline int32_t steps_columns(Steps box)
{
  return (box.x1 - box.x0) / COLUMN_STEPS + 1;
}

static inline uint32_t corner_column(uint32_t corner)
{
  return (corner & UINT16_MAX) / COLUMN_STEPS;
}
