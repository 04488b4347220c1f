/* A list of events that keeps up with the play. Those still to come are dim, and clicking one goes
 * to its tick and selects its objects. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_EVENT_LIST (event_list_get_type())
G_DECLARE_FINAL_TYPE(EventList, event_list, VIEW, EVENT_LIST, Panel)

void event_list_set_filter(EventList *self, EntryFilter *filter);
