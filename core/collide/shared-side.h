/* One pass over the types that many searches have in common.
 *
 * Each `within` has searches of its own, so a few towers of ten ranges would have the crowd that
 * they all look at sorted ten times. Instead it is sorted once, against all the towers, each with
 * its box grown by its own range. Which types are a crowd is known only once the run is under way,
 * so the plan cannot do this. No result depends on it. */
#pragma once

#include "collide/layers.h"

typedef struct SharedSides SharedSides;
typedef ARRAY(Pair) Pairs;

/* What is left of a search, and the pairs of refs that have been found for the rest of it. */
typedef struct {
  Search search;
  Pairs found;
} Remainder;

SharedSides *shared_sides_new(const RuleSet *rule_set, const Move *move);
void shared_sides_free(SharedSides *shared);

/* Makes the passes that are worth making now, with two rooms. The options' sink is not used. */
void shared_sides_search(SharedSides *shared, Broad *broad, LayerRoom *rooms, BroadOptions options);

/* Of one of the rule set's searches, since then; NULL if all of it is still to do. */
const Remainder *shared_sides_remainder(const SharedSides *shared, size_t search);
