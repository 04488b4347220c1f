/* What a scenario's rules say about a type, or a pair of types. */
#pragma once

#include "explain/teller.h"

/* The greatest `within` of the rules that pair two types; negative if none does. */
double rules_reach(const CaromScenario *scenario, CaromType first, CaromType second);

/* "No rule pairs ship with rock" */
const char *phrase_unpaired(Teller *teller, CaromType first, CaromType second);

/* Describes the rules of a cell and, if it pairs the types, those that guard either. */
void tell_cell(Teller *teller, CaromType first, CaromType second);

/* Describes the rules of which a type is a subject. */
void tell_rules_of(Teller *teller, CaromType type);
