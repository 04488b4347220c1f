/* The run's events, with a filter, at which it can also pause. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_EVENTS_PANEL (events_panel_get_type())
G_DECLARE_FINAL_TYPE(EventsPanel, events_panel, VIEW, EVENTS_PANEL, Panel)

void events_panel_focus_filter(EventsPanel *self);
