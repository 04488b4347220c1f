/* The selected object: its fields, the rules that apply to it, and the hits that it took. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_OBJECT_PANEL (object_panel_get_type())
G_DECLARE_FINAL_TYPE(ObjectPanel, object_panel, VIEW, OBJECT_PANEL, Panel)
