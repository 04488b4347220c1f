/* The story of the selected object, or of two, as `carom explain` tells it. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_WHY_PANEL (why_panel_get_type())
G_DECLARE_FINAL_TYPE(WhyPanel, why_panel, VIEW, WHY_PANEL, Panel)
