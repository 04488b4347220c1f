/* Calling the hooks of a pair's rules, through the gates of `admit`, `if` and `chance`. */
#pragma once

#include "sim/world.h"

/* The bits of the word that a gated rule has before its contact_state. Saves hold them. */
enum { WAS_TOLD = 1 << 0, IS_ENGAGED = 1 << 1, IS_UNLUCKY = 1 << 2, ALL_GATE_BITS = (1 << 3) - 1 };

/* Whether any of their types' rules is for these two, as one that names objects may not be. */
bool dispatch_pairs(const CaromWorld *world, const RangeRules *in_range, const Contact *contact);

/* The number of the first rule that refuses a contact, or 0. */
uint32_t dispatch_admits(CaromWorld *world, const Cell *cell, const Contact *contact);

/* Runs `contact` for each of a pair's rules. True if none needs to hear of this contact again. */
bool dispatch_contact(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                      bool begins);

/* Runs `jostle` or `end` for each of those that has applied to this contact. */
void dispatch_engaged(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                      CaromHookKind hook);

/* The next two are for a `move` hook, which must know before two objects meet. The lower slot is
 * first. */

/* Whether the stage has no rule for them, or their contact would be refused. */
bool dispatch_refuses(CaromWorld *world, const Cell *cell, const MoveStage *stage, Pair slots);

/* The sides of the rule's second at which it would apply to their contact; 0 for none. */
uint32_t dispatch_open_sides(CaromWorld *world, const PairRule *pair_rule, Pair slots);
