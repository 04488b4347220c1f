/* Holds one child, and says through its "narrow" property when that must be laid out for little
 * width. It asks only for the width of the narrow layout, so a window can shrink in one step. */
#pragma once

#include <gtk/gtk.h>

#define VIEW_TYPE_BREAKPOINT (breakpoint_get_type())
G_DECLARE_FINAL_TYPE(Breakpoint, breakpoint, VIEW, BREAKPOINT, GtkWidget)

bool breakpoint_is_narrow(Breakpoint *self);
