/* What happens to an object again and again, and would crowd its hits out of its story. */
#pragma once

#include "explain/writer.h"

/* An empty count, which g_array_unref() frees. */
GArray *repeats_new(void);

/* Counts an event of an object's life, and returns true, if enough like it have been told. */
bool repeats_count(GArray *repeats, const CaromWorld *world, const CaromEvent *event, CaromId id);

/* Remarks on what was counted. */
void repeats_write(const GArray *repeats, StoryWriter *writer, CaromId id);
