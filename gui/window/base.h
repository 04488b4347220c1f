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

  GtkPaned *run;
  GtkWidget *tool_bar, *file_buttons, *zoom_buttons;

  /* Interned names of actions that wait: for a load to end, and for changes to be written. */
  const char *write_when_loaded, *leave_by;
  GVariant *leave_target;
} ViewWindow;

void window_open(ViewWindow *self, RunSource *source, bool paused);
void window_show_examples(ViewWindow *self);

/* Shows a line of plain text over the picture for a few seconds. */
void window_toast(ViewWindow *self, const char *text);

void window_enable(ViewWindow *self, const char *action, bool enabled);

/* Shows a dialog that says what failed, and why. */
void window_complain(ViewWindow *self, const char *what, const char *why);

/* A dialog that can only be cancelled so far, for the caller to add to and present. */
GtkDialog *window_ask(ViewWindow *self, const char *question, const char *text);
