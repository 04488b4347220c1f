/* The window's actions for opening, dropping and saving. */
#pragma once

#include "window/base.h"

#define SAVE_SUFFIX "save"

void window_add_file_actions(ViewWindow *self);

/* Asks for a file that passes a filter, which it takes: for one to write if it is given a name to
 * offer. `then` is the action that gets the path. */
void window_choose_file(ViewWindow *self, const char *title, const char *then,
                        const char *name_to_save, GtkFileFilter *filter);

/* The name of the open file, with another ending. */
char *window_name_beside(ViewWindow *self, const char *ending);
