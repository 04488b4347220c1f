/* What a scenario's rules say about a type, or a pair of types. */
#pragma once

#include "explain/writer.h"

/* Two types, and perhaps two objects that have or had them. */
typedef struct {
  CaromType first, second;
  const CaromObject *objects; /* whose names count; or NULL for any of those types */
} Couple;

/* Their rules, as carom_scenario_cell() gives them. */
GArray *rules_cell(const CaromScenario *scenario, Couple couple);

/* The greatest `within` of the rules that pair them; negative if none does. */
double rules_reach(const CaromScenario *scenario, Couple couple);

/* "No rule pairs ship with rock", or if some do by name, "... this ship with this rock" */
const char *phrase_unpaired(StoryWriter *writer, CaromType first, CaromType second);

/* Describes the rules of a cell and, if it pairs the types, those that guard either. */
void write_cell(StoryWriter *writer, Couple couple);

/* Describes a rule as it is written. */
void write_whole_rule(StoryWriter *writer, const CaromRuleInfo *rule);

/* Describes the rules of which an object of this type and name is a subject. */
void write_rules_of(StoryWriter *writer, CaromType type, const char *name);

/* The first rule of two types' cell that shapes moves, as `solid` and `crowd` do; or 0. */
uint32_t rules_moving(const CaromScenario *scenario, Couple couple);

/* The same for two objects, of the rules that make contacts. */
uint32_t rules_first_moving(const CaromWorld *world, CaromId first, CaromId second);

/* The same, but 0 if a rule that shapes no moves makes contacts between them too. */
uint32_t rules_only_moving(const CaromWorld *world, CaromId first, CaromId second);
