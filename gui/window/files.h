/* The window's actions for opening, dropping and saving. */
#pragma once

#include "window/base.h"

void window_add_file_actions(ViewWindow *self);
