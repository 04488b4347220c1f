#include "sim/call.h"

#include "sim/condition.h"
#include "state/select.h"

/* ---- Subjects -------------------------------------------------------------------------------- */

static void call_pulse(CaromWorld *world, const Rule *rule)
{
  Call call;

  call_prepare(&call, world, rule, CAROM_HOOK_PULSE);
  call_make(&call);
  call_count(&call, call.acted);
}

static bool opens_for_subject(CaromWorld *world, const Rule *rule, CaromHookKind hook, Slot slot,
                              const Hit *hit)
{
  if (rule->has_names && !select_has(&world->state, rule->exact.subjects, slot))
    return false;
  if (rule->second || !rule_is_gated(rule) ||
      (hook == CAROM_HOOK_BORN && !rule->info.plugin->gates_born))
    return true;

  Participant source = hit ? participant_behind(world, &hit->from) : (Participant){NO_SLOT};
  Participant subject = participant_of(world, slot);

  if (condition_bars(world, rule, hook, subject, source))
    return false;

  double chance = condition_chance(world, rule, slot, source.slot);

  if (call_is_lucky(world, rule, chance))
    return true;
  if (attempt_is_watched(world, rule))
    attempt_tell(
        world, (CaromAttempt){CAROM_ATTEMPT_UNLUCKY, hook, subject.id, source.id, .value = chance});
  return false;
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

  if (!rule->hooks[hook] || !opens_for_subject(world, rule, hook, slot, hit))
    return CAROM_PASS;
  call_prepare(&call, world, rule, hook);
  call_set_subject(&call, subject, slot);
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
  call_count(&call, call.acted);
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
  Slots named = {0};

  if (!selector_has(rule->exact.subjects, type)) {
    SELECT_FOREACH_NAMED (slot, &world->state, rule->exact.subjects)
      if (store->type[slot] == type)
        array_push(&named, slot);
    sort_numbers(named.items, named.count);
  }

  const Slots *slots =
      selector_has(rule->exact.subjects, type) ? store_members(store, type) : &named;

  /* Nothing dies or is added before the commit, so the list holds still. */
  for (size_t i = 0; i < slots->count; i++)
    if (!(store->flags[slots->items[i]] & IS_DEAD))
      call_subject(world, subject, slots->items[i], CAROM_HOOK_TICK, NULL, NULL);
  array_clear(&named);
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

void call_bend(CaromWorld *world, const Rule *rule, Slot slot, CaromId other, const char *cause)
{
  const SubjectRule *subject = type_rules_find(world_type_rules(world, slot), rule);
  Call call;

  if (!rule->hooks[CAROM_HOOK_BEND])
    return;
  call_prepare(&call, world, rule, CAROM_HOOK_BEND);
  call.self = call.open.self = world->state.store.id[slot];
  if (subject)
    call_set_subject(&call, subject, slot);
  call.open.other = other;
  call.open.cause = cause;
  call_make(&call);
  call_count(&call, call.acted);
}

/* ---- Instances ------------------------------------------------------------------------------- */

void call_check_script(CaromWorld *world)
{
  const State *state = &world->state;

  world->call->open.where = NULL; /* the script has ended, so it is at no line */
  if (state->blocks.bytes > (size_t)1 << 30)
    world_stop(world, CAROM_ERROR_LIMIT, 0, "plugins' blocks are past a script's limit of 1 GiB");
  else if (state->names && names_end(state->names) - names_end(world->model->names) > 1000000)
    world_stop(world, CAROM_ERROR_LIMIT, 0,
               "the run has made more names than a script's limit of a million");
}

void call_open(Call *call, CaromWorld *world, const Rule *rule)
{
  call_prepare(call, world, rule, CAROM_HOOK_OPEN);
  if (rule->hooks[CAROM_HOOK_OPEN])
    call_make(call);
  world->instances[rule->instance] = call->open.instance;
}

void call_close_all(CaromWorld *world)
{
  const RuleSet *rule_set = world->rule_set;

  for (size_t i = rule_set->openers.count; i-- > 0;) {
    const Rule *rule = &rule_set->rules.items[rule_set->openers.items[i]];
    Call call;

    world->stopped = false;
    call_prepare(&call, world, rule, CAROM_HOOK_CLOSE);
    if (rule->hooks[CAROM_HOOK_CLOSE])
      call_make(&call);
  }
  g_clear_pointer(&world->instances, g_free);
}
