/* The story of one object. */
#pragma once

#include <carom/carom.h>

/* As carom_explain_ids(), for one object. */
CaromStory *life_explain(const CaromReplay *replay, CaromId id, int64_t tick, GError **error);
