/* What a scenario's rules say about a type, or a pair of types. */
#pragma once

#include "explain/writer.h"

/* The greatest `within` of the rules that pair two types; negative if none does. */
double rules_reach(const CaromScenario *scenario, CaromType first, CaromType second);

/* "No rule pairs ship with rock" */
const char *phrase_unpaired(StoryWriter *writer, CaromType first, CaromType second);

/* Describes the rules of a cell and, if it pairs the types, those that guard either. */
void write_cell(StoryWriter *writer, CaromType first, CaromType second);

/* Describes a rule as it is written. */
void write_whole_rule(StoryWriter *writer, const CaromRuleInfo *rule);

/* Describes the rules of which a type is a subject. */
void write_rules_of(StoryWriter *writer, CaromType type);

/* The first rule of two types' cell that shapes moves, as `solid` and `crowd` do; or 0. */
uint32_t rules_moving(const CaromScenario *scenario, CaromType first, CaromType second);

/* The same for two objects, of the rules that make contacts. */
uint32_t rules_first_moving(const CaromWorld *world, CaromId first, CaromId second);

/* The same, but 0 if a rule that shapes no moves makes contacts between them too. */
uint32_t rules_only_moving(const CaromWorld *world, CaromId first, CaromId second);
