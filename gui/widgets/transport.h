/* The bar under the picture: the buttons of time, and a timeline with the deaths marked. */
#pragma once

#include "widgets/panel.h"

#define VIEW_TYPE_TRANSPORT (transport_get_type())
G_DECLARE_FINAL_TYPE(Transport, transport, VIEW, TRANSPORT, Panel)

/* The tick at the timeline's right end. */
int64_t timeline_length(const RunState *state);
