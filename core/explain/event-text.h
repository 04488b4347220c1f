/* The wording of events, and the parts of it that stories use too. Free each text with g_free(). */
#pragma once

#include <carom/explain.h>

/* "12.35": rounded for reading. */
char *text_for_number(double number);

/* "red", or for an object with no name "missile #4". Either string may be NULL. */
char *text_for_object(const char *name, const char *type, CaromId id);

/* "rule 1 "shot" (damage, duel.yaml:14)", or as much of that as the wording gives. */
char *text_for_rule(const CaromScenario *scenario, uint32_t number, CaromWording wording);

/* A death in full, without who died: "died of damage (impact) from missile #4, under rule 1 ...".
 */
char *text_for_death(const CaromEvent *death, const CaromScenario *scenario,
                     CaromObjectLookup lookup, void *data);

/* Why a condition, in the words of a `skipped` event, kept its rule from running: "they are
 * teammates", or "it needs that the first's health is 3". */
char *text_for_failed_condition(const char *condition);
