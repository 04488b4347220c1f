/* The window's actions for the editing tools, for undoing, and for writing changes to the file. */
#pragma once

#include "window/base.h"

void window_add_editing_actions(ViewWindow *self);

/* Whether an action may drop what is open. If there are changes to lose it asks the user instead,
 * and runs the action again, with its target, once they are written or given up. */
bool window_may_leave(ViewWindow *self, const char *action, GVariant *target);
