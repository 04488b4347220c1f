/* Objects, rules and events in words. All is plain text, never markup, with users'
 * control characters escaped and numbers the same in any locale. Free each with g_free(). */
#pragma once

#include "run/entry.h"

/* A number to six significant figures, or a whole one in full. */
char *words_for_number(double number);

/* "red", "missile #4" or "#4". */
char *words_for_object(const ObjectRef *ref, const CaromScenario *scenario);

/* "missile → craft, within 16" or "for ship". */
char *words_for_reach(const CaromRuleInfo *rule);

/* What happened, such as "missile #4 hit blue for 1", and then the lines of any details, or NULL.
 * Free them with g_strfreev(). */
GStrv words_for_entry(const HistoryEntry *entry, const CaromScenario *scenario);
