/* Calling hooks. Nothing else in the core does. */
#pragma once

#include "world/world.h"

/* A hook's CaromCall, and what the host knows of it that the plugin cannot change. */
typedef struct Call {
  CaromCall open;
  CaromWorld *world;
  const Rule *rule;
  CaromHookKind hook;
  CaromId self;
  bool acted; /* it changed the world */
  struct Call *outer;
} Call;

/* A call about no object yet. */
void call_prepare(Call *call, CaromWorld *world, const Rule *rule, CaromHookKind hook);

/* Runs the hook, unless the run has stopped. */
CaromVerdict call_make(Call *call);

/* Runs a rule's `pulse`. */
void call_pulse(CaromWorld *world, const Rule *rule);

/* Runs one rule's hook about a subject, if it has that hook and its gates are open. A guard's
 * change to the amount comes back in `hit`, which may be NULL, as may `cause`. */
CaromVerdict call_subject(CaromWorld *world, const Duty *duty, Slot slot, CaromHookKind hook,
                          Hit *hit, const char *cause);

/* The same for each of a subject's rules in turn. */
void call_subject_rules(CaromWorld *world, Slot slot, CaromHookKind hook, Hit *hit,
                        const char *cause);

/* The number of the first rule that refuses a contact, or 0. */
uint32_t call_admits(CaromWorld *world, const Cell *cell, const Contact *contact);

/* Runs `contact` for each step of a band. True if none needs to hear of this contact again. */
bool call_contact(CaromWorld *world, const Band *band, const Contact *contact, bool begins);

/* Runs `jostle` or `end` for each step of a band that has applied to this contact. */
void call_engaged(CaromWorld *world, const Band *band, const Contact *contact, CaromHookKind hook);
