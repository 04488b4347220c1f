/* What the files of the window share. */
#pragma once

#include "widgets/canvas.h"
#include "widgets/events-panel.h"
#include "widgets/rules-panel.h"
#include "widgets/welcome.h"
#include "window.h"

struct _ViewWindow {
  GtkApplicationWindow parent;
  Player *player;
  Source *defaults;

  GtkLabel *title, *subtitle;
  GtkStack *pages, *panels;
  Welcome *welcome;
  Canvas *canvas;
  GtkWidget *camera_tools, *sidebar, *tabs;
  RulesPanel *rules;
  EventsPanel *events;
  GtkLabel *keys;

  GtkRevealer *toast;
  GtkLabel *toast_text;
  guint toast_timer;

  GtkNativeDialog *chooser;
};

/* window.c */
void window_open(ViewWindow *self, Source *source, bool paused);
void window_show_examples(ViewWindow *self);

/* Shows a line of plain text over the picture for a few seconds. */
void window_toast(ViewWindow *self, const char *text);

/* window-actions.c: time, the camera, selection and trials. */
void window_add_actions(ViewWindow *self);

/* window-files.c: opening, dropping and saving. */
void window_add_file_actions(ViewWindow *self);
