/* The main window. Every command is a named action of it. */
#pragma once

#include <gtk/gtk.h>

#include "player/player.h"

#define VIEW_TYPE_WINDOW (window_get_type())
G_DECLARE_FINAL_TYPE(ViewWindow, window, VIEW, WINDOW, GtkApplicationWindow)

/* Opens the file of a source, or if it has none offers the examples. Files that are opened later
 * get the source's plugins, threads and budget. */
ViewWindow *window_new(GtkApplication *app, RunSource *source, bool paused);

Player *window_player(ViewWindow *self);
