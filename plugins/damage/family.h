/* A parent and the parts that relay their hits to it, as one target. */
#pragma once

#include <carom/plugin.h>

/* What a source remembers of one target, even while the two are apart. Ticks are 0 for never. */
typedef struct {
  int64_t hit_at;
  int64_t touched_at; /* the latest tick in which it touched any of a family */
  CaromId way_in;     /* the member that it reached first, of those that it still touches */
  int64_t way_in_at;  /* the latest tick in which it touched that */
} Victim;

/* Whom a hit on an object comes to: itself, unless it relays. */
CaromId family_head(CaromCall *call, CaromId id);

/* Whether any part of an object relays to it. */
bool family_has_members(CaromCall *call, CaromId head);

/* Whether the hook's contact is the first of a new touch of the family. As for a shape of several
 * pieces, a touch goes on through a tick, and into the next if they begin that in contact. */
bool family_is_met_anew(CaromCall *call, const Victim *victim);

/* Notes the hook's contact, and says whether it is the one through which this tick's hit goes. */
bool family_admits(CaromCall *call, Victim *victim);
