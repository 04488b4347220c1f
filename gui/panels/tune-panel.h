/* Controls for the numbers of the world, of each type, of the selected object's entry, and so on.
 */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_TUNE_PANEL (tune_panel_get_type())
G_DECLARE_FINAL_TYPE(TunePanel, tune_panel, VIEW, TUNE_PANEL, Panel)
