/* Routes, spawn areas and the cells of maps, painted over the picture. */
#pragma once

#include "edit/editor.h"

/* While the editor is active, what can be dragged gets handles. */
void paint_guides(cairo_t *cr, Editor *editor, const CaromCamera *camera, CaromTheme theme);
