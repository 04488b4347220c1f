/* The measures over time, above the timeline. Pressing or dragging in it goes to a tick, and a
 * click on the legend hides a line or brings it back. It opens by itself for a scenario with
 * `measure`. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_LIVE_CHART (live_chart_get_type())
G_DECLARE_FINAL_TYPE(LiveChart, live_chart, VIEW, LIVE_CHART, Panel)

/* The widget that it paints. The chart is open while that is visible. */
GtkWidget *live_chart_area(LiveChart *self);
