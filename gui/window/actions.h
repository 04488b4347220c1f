/* The window's actions for time, the camera, selection and trials. */
#pragma once

#include "window/base.h"

void window_add_actions(ViewWindow *self);
