/* The matrix, and under it the rules of the chosen cell. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_MATRIX_PANEL (matrix_panel_get_type())
G_DECLARE_FINAL_TYPE(MatrixPanel, matrix_panel, VIEW, MATRIX_PANEL, Panel)
