/* The base of every widget that shows a player: a vertical box, refreshed while it is on screen. */
#pragma once

#include <gtk/gtk.h>

#include "player/player.h"

#define RESOURCE_PATH "/org/carom/View/"

#define VIEW_TYPE_PANEL (panel_get_type())
G_DECLARE_DERIVABLE_TYPE(Panel, panel, VIEW, PANEL, GtkWidget)

struct _PanelClass {
  GtkWidgetClass parent;

  /* The player has changed, or the panel has come into view. Never called with no state. */
  void (*refresh)(Panel *self, RunState *state, bool new_scenario);

  /* Whether it keeps up with every tick of play. Text that is to be read does not. */
  bool animated;
};

/* The "player" property of any panel. */
Player *panel_player(void *self);

/* Refreshes a panel at once, for a change of its own. */
void panel_refresh(void *self);

/* The theme that suits the colours around a widget. */
CaromTheme widget_theme(GtkWidget *widget);

GdkRGBA rgba_from_color(CaromColor color);

/* Sets a label's plain text, and hides it if there is none. */
void label_show(GtkLabel *label, const char *text);

/* Sets the name that assistive technology gives a widget. */
void widget_set_label(void *widget, const char *text);

/* Gives a widget the action PREFIX.NAME, which is on or off, and lasts as long as the widget. */
GSimpleAction *widget_add_toggle(GtkWidget *widget, const char *prefix, const char *name);
