/* The matrix as a grid of types. A cell shows the numbers of its rules, and lights up when they
 * fire. Only what is in view is drawn, so there may be thousands of types.
 *
 * It emits "chosen" when a click or an arrow key chooses a cell. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_MATRIX_GRID (matrix_grid_get_type())
G_DECLARE_FINAL_TYPE(MatrixGrid, matrix_grid, VIEW, MATRIX_GRID, Panel)

typedef struct {
  CaromType row, column;
} GridPosition;

/* The chosen cell, which may be past the last type just after a reload. */
GridPosition matrix_grid_chosen(MatrixGrid *self);

/* Where a cell is drawn, in the grid's own coordinates. */
graphene_rect_t matrix_grid_bounds(MatrixGrid *self, GridPosition cell);
