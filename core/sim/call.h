/* Calling a hook, and calling those that are about one object. */
#pragma once

#include "base/random.h"
#include "sim/watch/rule.h"

/* Runs each rule's `pulse`, and then its `tick` for each of its subjects. */
void call_behaviours(CaromWorld *world);

/* Runs one rule's hook about a subject, if it has that hook and its gates are open. A guard's
 * change to the amount comes back in `hit`, which may be NULL, as may `cause`. */
CaromVerdict call_subject(CaromWorld *world, const SubjectRule *subject, Slot slot,
                          CaromHookKind hook, Hit *hit, const char *cause);

/* The same for each of a subject's rules in turn. */
void call_subject_rules(CaromWorld *world, Slot slot, CaromHookKind hook, Hit *hit,
                        const char *cause);

/* Runs a rule's `bend` for a mover, if it has that hook. */
void call_bend(CaromWorld *world, const Rule *rule, Slot slot, CaromId other, const char *cause);

/* After an interpreter's hook: stops the run if scripts have made the host keep too much. */
void call_check_script(CaromWorld *world);

/* Runs `open` for a plugin's first rule, if it has that hook, and keeps the instance. */
void call_open(Call *call, CaromWorld *world, const Rule *rule);

/* Runs each plugin's `close`, and frees world->instances. */
void call_close_all(CaromWorld *world);

static inline RuleRecord *call_record(CaromWorld *world, const Rule *rule)
{
  return &world->state.rules.items[rule->info.number - 1];
}

/* A call about no object yet. */
static inline void call_prepare(Call *call, CaromWorld *world, const Rule *rule, CaromHookKind hook)
{
  bool has_state = rule->info.plugin->rule_size > 0 && world->state.rule_states.count > 0;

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
               .subjects = rule->exact.subjects,
               .others = rule->exact.others,
               .within = rule->info.within,
               .tick = world_tick(world),
               .time = world->move.time,
               .rule = rule->info.number,
               .hook = hook,
               .begins = 0,
               .verdict = CAROM_PASS,
               .movers = NULL,
               .instance = world->instances[rule->instance],
               .where = NULL,
               .saved = NULL},
      .world = world,
      .rule = rule,
      .hook = hook,
      .self = 0,
      .sides = {NO_SLOT, NO_SLOT},
      .posed = {-1, -1},
      .acted = false,
      .declined = false,
      .outer = world->call,
  };
}

static inline void call_set_subject(Call *call, const SubjectRule *subject, Slot slot)
{
  State *state = &call->world->state;

  call->self = call->open.self = store_recall(&state->store, slot);
  if (subject->rule->info.plugin->object_size > 0)
    call->open.object_state =
        arena_at(&state->plugin_states, state->store.body[slot].state + subject->offset);
}

/* Runs the hook, unless the run has stopped. */
static inline CaromVerdict call_make(Call *call)
{
  CaromWorld *world = call->world;
  size_t answers = world->answers.count;

  if (world->stopped)
    return CAROM_PASS;
  world->call = call;
  call->rule->hooks[call->hook](&call->open);
  if (G_UNLIKELY(call->open.where))
    call_check_script(world);
  world->call = call->outer;
  while (world->answers.count > answers)
    g_free(world->answers.items[--world->answers.count].items);
  return (CaromVerdict)call->open.verdict;
}

/* Counts a call that has been made. `fired` is whether it is one of the rule's firings. */
static inline void call_count(const Call *call, bool fired)
{
  RuleRecord *record = call_record(call->world, call->rule);
  uint32_t verdict = call->open.verdict;
  bool acted = call->acted || (verdict != CAROM_PASS && verdict != CAROM_DONE);

  record->firings += fired;
  record->acts += acted && !call->declined;
  if (attempt_is_watched(call->world, call->rule) && !call->declined)
    attempt_tell_of_call(call, (CaromAttempt){acted ? CAROM_ATTEMPT_ACTED : CAROM_ATTEMPT_IDLE});
}

/* Draws against a rule's `chance`. */
static inline bool call_is_lucky(CaromWorld *world, const Rule *rule, double chance)
{
  return chance >= 1 || random_next(&call_record(world, rule)->random) < chance;
}
