/* Calling hooks. Nothing else in the core does. */
#pragma once

#include "sim/world.h"

/* A call about no object yet. */
void call_prepare(Call *call, CaromWorld *world, const Rule *rule, CaromHookKind hook);

/* Runs the hook, unless the run has stopped. */
CaromVerdict call_make(Call *call);

/* Runs each rule's `pulse`, and then its `tick` for each of its subjects. */
void call_behaviours(CaromWorld *world);

/* Runs one rule's hook about a subject, if it has that hook and its gates are open. A guard's
 * change to the amount comes back in `hit`, which may be NULL, as may `cause`. */
CaromVerdict call_subject(CaromWorld *world, const SubjectRule *subject, Slot slot,
                          CaromHookKind hook, Hit *hit, const char *cause);

/* The same for each of a subject's rules in turn. */
void call_subject_rules(CaromWorld *world, Slot slot, CaromHookKind hook, Hit *hit,
                        const char *cause);

/* The number of the first rule that refuses a contact, or 0. */
uint32_t call_admits(CaromWorld *world, const Cell *cell, const Contact *contact);

/* Runs `contact` for each of a pair's rules. True if none needs to hear of this contact again. */
bool call_contact(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                  bool begins);

/* Runs `jostle` or `end` for each of those that has applied to this contact. */
void call_engaged(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                  CaromHookKind hook);
