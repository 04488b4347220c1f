/* Why two objects did not meet, and the phrases that every verdict on a pair uses. */
#pragma once

#include "explain/pair.h"

/* "red", for side 0 or 1; "red and blue"; "at the end of tick 9". */
const char *pair_name(PairEvidence *pair, int side);
const char *phrase_both(PairEvidence *pair);
const char *phrase_moment(StoryWriter *writer, const ClosestApproach *approach);

/* Gives the story its answer. */
void answer_apart(PairEvidence *pair);
