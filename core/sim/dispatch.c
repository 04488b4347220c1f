#include "sim/dispatch.h"

#include "collide/narrow.h"
#include "sim/call.h"
#include "sim/condition.h"
#include "sim/encounters.h"
#include "sim/events.h"

/* The range of a pair that is only near. There are fewer rules than this. */
enum { NO_RANGE = UINT16_MAX };

static CaromVerdict call_pair_rule(CaromWorld *world, const PairRule *pair_rule,
                                   const Contact *contact, CaromHookKind hook, bool begins)
{
  const Rule *rule = pair_rule->subject.rule;
  Pair sides = pair_rule_sides(pair_rule, contact);
  Call call;

  call_prepare(&call, world, rule, hook);
  call_set_subject(&call, &pair_rule->subject, sides.a);
  call.open.other = store_recall(&world->state.store, sides.b);
  call.open.within = contact->range == NO_RANGE ? 0 : world->rule_set->ranges.items[contact->range];
  call.sides = sides;
  call.open.begins = begins;
  if (hook != CAROM_HOOK_ADMIT && rule->info.plugin->contact_size > 0)
    call.open.contact_state =
        arena_at(&world->state.plugin_states, contact->state + pair_rule->contact_offset);

  CaromVerdict verdict = call_make(&call);

  /* A rule that shapes moves has done its work by the time that its pair meets. */
  call.acted |= rule->stage && begins && hook == CAROM_HOOK_CONTACT;
  call_count(&call, call.acted || hook == CAROM_HOOK_CONTACT || hook == CAROM_HOOK_END ||
                        verdict == CAROM_REFUSE);
  return verdict;
}

static const Condition *failing_for_pair(CaromWorld *world, const PairRule *pair_rule,
                                         const Contact *contact, CaromHookKind hook)
{
  Pair sides = pair_rule_sides(pair_rule, contact);

  return condition_bars(world, pair_rule->subject.rule, hook, participant_of(world, sides.a),
                        participant_of(world, sides.b));
}

/* Tells a watcher of the rule of a draw that was lost. */
static bool is_won(CaromWorld *world, const PairRule *pair_rule, const Contact *contact, bool won,
                   double chance)
{
  const CaromId *ids = world->state.store.id;
  Pair sides = pair_rule_sides(pair_rule, contact);

  if (!won && attempt_is_watched(world, pair_rule->subject.rule))
    attempt_tell(world, (CaromAttempt){CAROM_ATTEMPT_UNLUCKY, CAROM_HOOK_CONTACT, ids[sides.a],
                                       ids[sides.b], .value = chance});
  return won;
}

static double chance_for_pair(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  Pair sides = pair_rule_sides(pair_rule, contact);

  return condition_chance(world, pair_rule->subject.rule, sides.a, sides.b);
}

/* A refused contact has no state to remember a draw in, so this one follows from the two ids and
 * the tick in which they met. */
static bool opens_for_admit(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  const Rule *rule = pair_rule->subject.rule;
  const CaromId *ids = world->state.store.id;

  if (!rule_is_gated(rule))
    return true;
  if (!pair_rule_is_for(world, pair_rule, contact))
    return false;

  const uint64_t words[] = {rule->stream, ids[contact->a], ids[contact->b],
                            (uint64_t)encounter_since(world, contact->a, contact->b)};
  uint64_t draw = hash_words(world->state.progress.seed, words, G_N_ELEMENTS(words));

  if (failing_for_pair(world, pair_rule, contact, CAROM_HOOK_ADMIT))
    return false;

  double chance = chance_for_pair(world, pair_rule, contact);

  return is_won(world, pair_rule, contact, fraction_of(draw) < chance, chance);
}

static void note_encounter(CaromWorld *world, const Cell *cell, const Contact *contact)
{
  for (size_t i = 0; i < cell->admits.count; i++) {
    if (rule_has_chance(cell->admits.items[i].subject.rule)) {
      encounter_note(world, contact->a, contact->b);
      return;
    }
  }
}

static uint32_t first_to_refuse(CaromWorld *world, const Cell *cell, const Contact *contact)
{
  for (size_t i = 0; i < cell->admits.count; i++) {
    const PairRule *pair_rule = &cell->admits.items[i];

    if (opens_for_admit(world, pair_rule, contact) &&
        call_pair_rule(world, pair_rule, contact, CAROM_HOOK_ADMIT,
                       !(contact->flags & HAS_BEGUN)) == CAROM_REFUSE)
      return pair_rule->subject.rule->info.number;
  }
  return 0;
}

bool dispatch_pairs(const CaromWorld *world, const RangeRules *in_range, const Contact *contact)
{
  for (size_t i = 0; i < in_range->rules.count; i++)
    if (pair_rule_is_for(world, &in_range->rules.items[i], contact))
      return true;
  return false;
}

uint32_t dispatch_admits(CaromWorld *world, const Cell *cell, const Contact *contact)
{
  note_encounter(world, cell, contact);
  return first_to_refuse(world, cell, contact);
}

static uint64_t *gate_of(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  return arena_at(&world->state.plugin_states, contact->state + pair_rule->contact_offset - 1);
}

static bool engage(CaromWorld *world, const PairRule *pair_rule, const Contact *contact,
                   bool begins)
{
  return !pair_rule->subject.rule->hooks[CAROM_HOOK_CONTACT] ||
         call_pair_rule(world, pair_rule, contact, CAROM_HOOK_CONTACT, begins) == CAROM_DONE;
}

/* A `move` hook needs to know the draw before the contact is made, so its rule's follows from the
 * two ids and the tick. */
static bool draw_for_contact(CaromWorld *world, const PairRule *pair_rule, const Contact *contact,
                             double chance)
{
  const Rule *rule = pair_rule->subject.rule;
  const CaromId *ids = world->state.store.id;
  const uint64_t words[] = {rule->stream, ids[contact->a], ids[contact->b],
                            (uint64_t)world_tick(world)};

  if (!rule->stage)
    return call_is_lucky(world, rule, chance);
  return fraction_of(hash_words(world->state.progress.seed, words, G_N_ELEMENTS(words))) < chance;
}

static bool is_lucky(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  double chance = chance_for_pair(world, pair_rule, contact);

  return is_won(world, pair_rule, contact, draw_for_contact(world, pair_rule, contact, chance),
                chance);
}

/* Like engage(), it says whether the rule is done with the contact. */
static bool engage_through_gate(CaromWorld *world, const PairRule *pair_rule,
                                const Contact *contact)
{
  if (!pair_rule_is_for(world, pair_rule, contact))
    return false;

  const Rule *rule = pair_rule->subject.rule;
  uint64_t *gate = gate_of(world, pair_rule, contact);
  const Condition *failing = failing_for_pair(world, pair_rule, contact, CAROM_HOOK_CONTACT);
  bool begins = !(*gate & IS_ENGAGED);

  if (*gate & IS_UNLUCKY)
    return true;
  if (failing) {
    if (!(*gate & WAS_TOLD) && begins)
      event_about_contact(world, CAROM_EVENT_SKIPPED, contact, rule->info.number, failing->text);
    *gate |= begins ? WAS_TOLD : 0;
    return false;
  }
  if (begins && !is_lucky(world, pair_rule, contact)) {
    event_about_contact(world, CAROM_EVENT_SKIPPED, contact, rule->info.number, "chance");
    *gate |= IS_UNLUCKY;
    return true;
  }
  *gate |= IS_ENGAGED;
  return engage(world, pair_rule, contact, begins);
}

bool dispatch_contact(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                      bool begins)
{
  bool done = true;

  for (size_t i = 0; i < in_range->rules.count; i++) {
    const PairRule *pair_rule = &in_range->rules.items[i];

    done &= rule_is_gated(pair_rule->subject.rule) ? engage_through_gate(world, pair_rule, contact)
                                                   : engage(world, pair_rule, contact, begins);
  }
  return done;
}

void dispatch_engaged(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                      CaromHookKind hook)
{
  for (size_t i = 0; in_range->hooks & 1U << hook && i < in_range->rules.count; i++) {
    const PairRule *pair_rule = &in_range->rules.items[i];
    const Rule *rule = pair_rule->subject.rule;

    if (!rule->hooks[hook])
      continue;
    if (!rule_is_gated(rule) ||
        (*gate_of(world, pair_rule, contact) & IS_ENGAGED &&
         (hook == CAROM_HOOK_END || (pair_rule_is_for(world, pair_rule, contact) &&
                                     !failing_for_pair(world, pair_rule, contact, hook)))))
      call_pair_rule(world, pair_rule, contact, hook, false);
  }
}

/* ---- Before they meet ------------------------------------------------------------------------ */

/* Their contact, if it has begun and they have not parted; otherwise one that has not begun. */
static Contact contact_so_far(CaromWorld *world, Pair slots, uint32_t range)
{
  const Contacts *contacts = &world->state.contacts;

  CONTACTS_FOREACH (index, contacts, &world->links, slots.a) {
    const Contact *contact = &contacts->items[index];

    if (contact->b == slots.b && contact->range == range && contact->flags & HAS_BEGUN &&
        narrow_meet(&world->move, slots.a, slots.b, world->rule_set->ranges.items[range]).held)
      return *contact;
  }
  return (Contact){slots.a, slots.b, .range = (uint16_t)range};
}

bool dispatch_refuses(CaromWorld *world, const Cell *cell, const MoveStage *stage, Pair slots)
{
  for (size_t i = 0; i < cell->moving.count; i++) {
    const Rule *rule = cell->moving.items[i].subject.rule;

    if (rule->stage == stage &&
        pair_rule_is_for(world, &cell->moving.items[i], &(Contact){slots.a, slots.b})) {
      Contact contact = cell->admits.count > 0 && rule->info.pairs
                            ? contact_so_far(world, slots, rule->range)
                            : (Contact){slots.a, slots.b, .range = NO_RANGE};

      /* Where the rule makes no contacts, to be near is to meet. */
      if (!rule->info.pairs)
        note_encounter(world, cell, &contact);
      return first_to_refuse(world, cell, &contact) != 0;
    }
  }
  return true;
}

static bool would_be_lucky(CaromWorld *world, const PairRule *pair_rule, Pair slots)
{
  const Rule *rule = pair_rule->subject.rule;
  Contact contact =
      rule->info.pairs ? contact_so_far(world, slots, rule->range) : (Contact){slots.a, slots.b};
  uint64_t gate = contact.flags & HAS_BEGUN ? *gate_of(world, pair_rule, &contact) : 0;

  return gate & (IS_ENGAGED | IS_UNLUCKY)
             ? gate & IS_ENGAGED
             : draw_for_contact(world, pair_rule, &contact,
                                chance_for_pair(world, pair_rule, &contact));
}

uint32_t dispatch_open_sides(CaromWorld *world, const PairRule *pair_rule, Pair slots)
{
  const Rule *rule = pair_rule->subject.rule;
  Pair sides = pair_rule_sides(pair_rule, &(Contact){slots.a, slots.b});

  if (!pair_rule_is_for(world, pair_rule, &(Contact){slots.a, slots.b}) ||
      (rule_has_chance(rule) && !would_be_lucky(world, pair_rule, slots)))
    return 0;
  return condition_open_sides(world, rule, participant_of(world, sides.a),
                              participant_of(world, sides.b));
}
