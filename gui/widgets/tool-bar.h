/* The bar of editing tools under the picture. Its "coordinates" property is shown at its end. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_TOOL_BAR (tool_bar_get_type())
G_DECLARE_FINAL_TYPE(ToolBar, tool_bar, VIEW, TOOL_BAR, Panel)
