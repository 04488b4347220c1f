/* Under the panels: how many changes are not yet in the file, and what can be done with them. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_CHANGES_BAR (changes_bar_get_type())
G_DECLARE_FINAL_TYPE(ChangesBar, changes_bar, VIEW, CHANGES_BAR, Panel)
