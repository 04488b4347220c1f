/* What the window shows with no file: a picture of each example, and a way to open another. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_WELCOME (welcome_get_type())
G_DECLARE_FINAL_TYPE(Welcome, welcome, VIEW, WELCOME, Panel)

/* Fills in the examples, once. They are loaded with the plugins of `source`. */
void welcome_fill(Welcome *self, const RunSource *source);
