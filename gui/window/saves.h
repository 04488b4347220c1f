/* The window's actions for making and opening saves. */
#pragma once

#include "window/base.h"

void window_add_save_actions(ViewWindow *self);
