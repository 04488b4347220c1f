/* The application: its style, its shortcuts, and the actions that belong to no window. */
#pragma once

#include <gtk/gtk.h>

/* Each process is an application of its own, since each has its own flags and plugins. */
GtkApplication *app_new(void);
