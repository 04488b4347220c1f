/* The window's fields, and the changes to it that its actions share. */
#pragma once

#include "panels/events-panel.h"
#include "panels/rules-panel.h"
#include "widgets/canvas.h"
#include "widgets/live-chart.h"
#include "widgets/welcome.h"

typedef struct _ViewWindow {
  GtkApplicationWindow parent;
  Player *player;
  RunSource *defaults;

  GtkLabel *title, *subtitle;
  GtkStack *pages, *panels;
  Welcome *welcome;
  Canvas *canvas;
  LiveChart *chart;
  GtkWidget *camera_tools, *sidebar, *tabs;
  RulesPanel *rules;
  EventsPanel *events;
  GtkLabel *keys;

  GtkRevealer *toast;
  GtkLabel *toast_text;
  guint toast_timer;

  GtkNativeDialog *chooser;
} ViewWindow;

void window_open(ViewWindow *self, RunSource *source, bool paused);
void window_show_examples(ViewWindow *self);

/* Shows a line of plain text over the picture for a few seconds. */
void window_toast(ViewWindow *self, const char *text);
