/* What is wrong: why a load was refused, why the run was stopped, or what loading found doubtful.
 */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_BANNER (banner_get_type())
G_DECLARE_FINAL_TYPE(Banner, banner, VIEW, BANNER, Panel)
