#include "sim/call.h"

#include "base/random.h"
#include "sim/condition.h"
#include "sim/events.h"

/* The bits of the word that a gated rule has before its contact_state. */
enum { WAS_TOLD = 1 << 0, IS_ENGAGED = 1 << 1, IS_UNLUCKY = 1 << 2 };

static RuleRecord *record_of(CaromWorld *world, const Rule *rule)
{
  return &world->state.rules.items[rule->info.number - 1];
}

void call_prepare(Call *call, CaromWorld *world, const Rule *rule, CaromHookKind hook)
{
  bool has_state = rule->info.plugin->rule_size > 0 && hook != CAROM_HOOK_CONFIGURE;

  /* With every field named, compilers do not first clear the whole, which costs more than the rest.
   */
  *call = (Call){
      .open = {.host = world->host,
               .user_data = rule->user_data,
               .params = rule->params,
               .draft = NULL,
               .rule_state = has_state ? world->state.rule_states.items + rule->state_offset : NULL,
               .object_state = NULL,
               .contact_state = NULL,
               .self = 0,
               .other = 0,
               .hit = NULL,
               .cause = NULL,
               .subjects = rule->subjects,
               .others = rule->others,
               .within = rule->info.within,
               .tick = world_tick(world),
               .time = world->move.time,
               .rule = rule->info.number,
               .hook = hook,
               .begins = 0,
               .verdict = CAROM_PASS},
      .world = world,
      .rule = rule,
      .hook = hook,
      .self = 0,
      .acted = false,
      .outer = world->call,
  };
}

CaromVerdict call_make(Call *call)
{
  CaromWorld *world = call->world;
  size_t answers = world->answers.count;

  if (world->stopped)
    return CAROM_PASS;
  world->call = call;
  call->rule->hooks[call->hook](&call->open);
  world->call = call->outer;
  while (world->answers.count > answers)
    g_free(world->answers.items[--world->answers.count]);
  return (CaromVerdict)call->open.verdict;
}

static void make_about(Call *call, const SubjectRule *subject, Slot slot)
{
  State *state = &call->world->state;

  call->self = call->open.self = store_recall(&state->store, slot);
  if (subject->rule->info.plugin->object_size > 0)
    call->open.object_state =
        arena_at(&state->plugin_states, state->store.body[slot].state + subject->offset);
}

static bool is_lucky(CaromWorld *world, const Rule *rule)
{
  return rule->info.chance >= 1 || random_next(&record_of(world, rule)->random) < rule->info.chance;
}

/* ---- Subjects -------------------------------------------------------------------------------- */

static void call_pulse(CaromWorld *world, const Rule *rule)
{
  Call call;

  call_prepare(&call, world, rule, CAROM_HOOK_PULSE);
  call_make(&call);
  record_of(world, rule)->firings += call.acted;
}

static bool opens_for_subject(CaromWorld *world, const Rule *rule, Slot slot, const Hit *hit)
{
  if (rule->second || !rule_is_gated(rule))
    return true;
  return !condition_failing(world, rule, participant_of(world, slot),
                            hit ? participant_behind(world, &hit->from) : (Participant){NO_SLOT}) &&
         is_lucky(world, rule);
}

static void take_guarded_amount(Call *call, Slot slot, Hit *hit, double amount)
{
  if (isnan(amount) || amount < 0) {
    world_stop_over(call->world, CAROM_ERROR_PLUGIN, call->rule, slot,
                    "its guard made the amount of a hit %s", isnan(amount) ? "NaN" : "negative");
    return;
  }
  call->acted = amount != hit->amount || call->open.verdict == CAROM_BLOCK;
  hit->amount = amount;
}

CaromVerdict call_subject(CaromWorld *world, const SubjectRule *subject, Slot slot,
                          CaromHookKind hook, Hit *hit, const char *cause)
{
  const Rule *rule = subject->rule;
  CaromHit shown;
  Call call;

  if (!rule->hooks[hook] || (hook != CAROM_HOOK_BORN && !opens_for_subject(world, rule, slot, hit)))
    return CAROM_PASS;
  call_prepare(&call, world, rule, hook);
  make_about(&call, subject, slot);
  call.open.cause = cause;
  if (hit) {
    shown =
        (CaromHit){hit->from, hit->target, world_text(world, hit->kind), hit->asked, hit->amount,
                   hit->lost, hit->rule};
    call.open.hit = &shown;
    call.open.other = hit->from.source;
  }

  CaromVerdict verdict = call_make(&call);

  if (hit && hook == CAROM_HOOK_GUARD)
    take_guarded_amount(&call, slot, hit, shown.amount);
  record_of(world, rule)->firings += call.acted;
  return verdict;
}

void call_subject_rules(CaromWorld *world, Slot slot, CaromHookKind hook, Hit *hit,
                        const char *cause)
{
  const TypeRules *rules = world_type_rules(world, slot);

  for (size_t i = 0; rules->hooks & 1U << hook && i < rules->as_subject.count; i++)
    call_subject(world, &rules->as_subject.items[i], slot, hook, hit, cause);
}

static void tick_subjects(CaromWorld *world, const Rule *rule, CaromType type)
{
  Store *store = &world->state.store;
  const SubjectRule *subject = type_rules_find(matrix_type_rules(world->matrix, type), rule);
  const Slots *slots = store_members(store, type);

  /* Nothing dies or is added before the commit, so the list holds still. */
  for (size_t i = 0; i < slots->count; i++)
    if (!(store->flags[slots->items[i]] & IS_DEAD))
      call_subject(world, subject, slots->items[i], CAROM_HOOK_TICK, NULL, NULL);
}

void call_behaviours(CaromWorld *world)
{
  const RuleSet *rule_set = world->rule_set;

  for (size_t i = 0; i < rule_set->behaving.count; i++) {
    const Rule *rule = &rule_set->rules.items[rule_set->behaving.items[i]];

    if (rule->hooks[CAROM_HOOK_PULSE])
      call_pulse(world, rule);
    if (!rule->hooks[CAROM_HOOK_TICK])
      continue;
    SELECTOR_FOREACH (type, rule->subjects) {
      if (world->state.store.members.items[type].living > 0)
        tick_subjects(world, rule, type);
    }
  }
}

/* ---- Pairs ----------------------------------------------------------------------------------- */

static Pair sides_of(const PairRule *pair_rule, const Contact *contact)
{
  return pair_rule->swapped ? (Pair){contact->b, contact->a} : (Pair){contact->a, contact->b};
}

static CaromVerdict call_step(CaromWorld *world, const PairRule *pair_rule, const Contact *contact,
                              CaromHookKind hook, bool begins)
{
  const Rule *rule = pair_rule->subject.rule;
  Pair sides = sides_of(pair_rule, contact);
  Call call;

  call_prepare(&call, world, rule, hook);
  make_about(&call, &pair_rule->subject, sides.a);
  call.open.other = store_recall(&world->state.store, sides.b);
  call.open.within = world->rule_set->ranges.items[contact->range];
  call.open.begins = begins;
  if (hook != CAROM_HOOK_ADMIT && rule->info.plugin->contact_size > 0)
    call.open.contact_state =
        arena_at(&world->state.plugin_states, contact->state + pair_rule->contact_offset);

  CaromVerdict verdict = call_make(&call);

  record_of(world, rule)->firings +=
      call.acted || hook == CAROM_HOOK_CONTACT || hook == CAROM_HOOK_END || verdict == CAROM_REFUSE;
  return verdict;
}

static const Condition *failing_for_pair(CaromWorld *world, const PairRule *pair_rule,
                                         const Contact *contact)
{
  Pair sides = sides_of(pair_rule, contact);

  return condition_failing(world, pair_rule->subject.rule, participant_of(world, sides.a),
                           participant_of(world, sides.b));
}

/* A refused contact has no state to remember a draw in, so this one follows from the two ids. */
static bool opens_for_admit(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  const Rule *rule = pair_rule->subject.rule;
  const CaromId *ids = world->state.store.id;

  if (!rule_is_gated(rule))
    return true;

  uint64_t draw = hash_words(world->state.progress.seed,
                             (uint64_t[]){rule->stream, ids[contact->a], ids[contact->b]}, 3);

  return !failing_for_pair(world, pair_rule, contact) && fraction_of(draw) < rule->info.chance;
}

uint32_t call_admits(CaromWorld *world, const Cell *cell, const Contact *contact)
{
  for (size_t i = 0; i < cell->admits.count; i++) {
    const PairRule *pair_rule = &cell->admits.items[i];

    if (opens_for_admit(world, pair_rule, contact) &&
        call_step(world, pair_rule, contact, CAROM_HOOK_ADMIT, !(contact->flags & HAS_BEGUN)) ==
            CAROM_REFUSE)
      return pair_rule->subject.rule->info.number;
  }
  return 0;
}

static uint64_t *gate_of(CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  return arena_at(&world->state.plugin_states, contact->state + pair_rule->contact_offset - 1);
}

static bool engage(CaromWorld *world, const PairRule *pair_rule, const Contact *contact,
                   bool begins)
{
  return !pair_rule->subject.rule->hooks[CAROM_HOOK_CONTACT] ||
         call_step(world, pair_rule, contact, CAROM_HOOK_CONTACT, begins) == CAROM_DONE;
}

/* Like engage(), it says whether the rule is done with the contact. */
static bool engage_through_gate(CaromWorld *world, const PairRule *pair_rule,
                                const Contact *contact)
{
  const Rule *rule = pair_rule->subject.rule;
  uint64_t *gate = gate_of(world, pair_rule, contact);
  const Condition *failing = failing_for_pair(world, pair_rule, contact);
  bool begins = !(*gate & IS_ENGAGED);

  if (*gate & IS_UNLUCKY)
    return true;
  if (failing) {
    if (!(*gate & WAS_TOLD) && begins)
      event_about_contact(world, CAROM_EVENT_SKIPPED, contact, rule->info.number, failing->text);
    *gate |= begins ? WAS_TOLD : 0;
    return false;
  }
  if (begins && !is_lucky(world, rule)) {
    event_about_contact(world, CAROM_EVENT_SKIPPED, contact, rule->info.number, "chance");
    *gate |= IS_UNLUCKY;
    return true;
  }
  *gate |= IS_ENGAGED;
  return engage(world, pair_rule, contact, begins);
}

bool call_contact(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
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

void call_engaged(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                  CaromHookKind hook)
{
  for (size_t i = 0; in_range->hooks & 1U << hook && i < in_range->rules.count; i++) {
    const PairRule *pair_rule = &in_range->rules.items[i];
    const Rule *rule = pair_rule->subject.rule;

    if (!rule->hooks[hook])
      continue;
    if (!rule_is_gated(rule) ||
        (*gate_of(world, pair_rule, contact) & IS_ENGAGED &&
         (hook == CAROM_HOOK_END || !failing_for_pair(world, pair_rule, contact))))
      call_step(world, pair_rule, contact, hook, false);
  }
}
