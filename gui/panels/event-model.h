/* The entries of a history that a filter wants, as a list model. An item is a bare object, for
 * which event_item_entry() gives the entry. */
#pragma once

#include <gio/gio.h>

#include "run/history.h"

#define VIEW_TYPE_EVENT_MODEL (event_model_get_type())
G_DECLARE_FINAL_TYPE(EventModel, event_model, VIEW, EVENT_MODEL, GObject)

/* Catches up with a history and a filter. If neither is new, it reads only what has been added.
 * Returns how many items are new. */
guint event_model_update(EventModel *self, History *history, EntryFilter *filter);

/* How many of its entries had happened by the end of a tick. */
guint event_model_count_until(EventModel *self, int64_t tick);

/* Above 0, the events before this tick are no longer kept. */
int64_t event_model_first_tick(EventModel *self);

/* An item's entry, which is of kind 0 if the history has just let it go, and its scenario. */
const HistoryEntry *event_item_entry(GObject *object, const CaromScenario **scenario);
