#include "tick/movers.h"

#include "sim/call.h"
#include "sim/object.h"
#include "sim/travel.h"
#include "state/select.h"
#include "tick/follow.h"

void movers_clear(Movers *movers)
{
#define CLEAR_COLUMN(Type, name) array_clear(&movers->name);
  MOVER_COLUMNS(CLEAR_COLUMN)
  array_clear(&movers->slots);
  array_clear(&movers->extents);
  box_pairs_clear(&movers->near);
  array_clear(&movers->pairs);
  array_clear(&movers->candidates);
  array_clear(&movers->neighbours);
}

static const SubjectRule *first_subject_rule(CaromWorld *world, const MoveStage *stage,
                                             CaromType type)
{
  const TypeRules *rules = matrix_type_rules(world->matrix, type);

  for (size_t i = 0; i < rules->as_subject.count; i++) {
    const Rule *rule = rules->as_subject.items[i].rule;

    if (rule->stage == stage)
      return rule->info.plugin->object_size > 0 ? &rules->as_subject.items[i] : NULL;
  }
  return NULL;
}

static void fill_columns(CaromWorld *world, const MoveStage *stage)
{
  Movers *movers = &world->movers;
  const Move *move = &world->move;
  const Store *store = &world->state.store;
  const SubjectRule *subject = NULL;

#define SIZE_COLUMN(Type, name) array_resize(&movers->name, movers->slots.count);
  MOVER_COLUMNS(SIZE_COLUMN)
  for (size_t i = 0, type = 0; i < movers->slots.count; i++) {
    Slot slot = movers->slots.items[i];
    Leg leg = move_leg(move, slot);

    if (store->type[slot] != type)
      subject = first_subject_rule(world, stage, (CaromType)(type = store->type[slot]));
    movers->id.items[i] = store->id[slot];
    movers->at.items[i] = leg_at(leg, move->time);
    movers->velocity.items[i] = store->motion[slot].velocity;
    movers->motion.items[i] = movers->shown_motion.items[i] = leg.motion;
    movers->box.items[i] = move_box(move, slot);
    movers->flags.items[i] = move_flags(move, slot);
    movers->state.items[i] =
        subject ? arena_at(&world->state.plugin_states, store->body[slot].state + subject->offset)
                : NULL;
  }
}

/* Whether any was changed. */
static bool take_motions(CaromWorld *world, const Rule *rule)
{
  const Movers *movers = &world->movers;
  bool changed = false;

  for (size_t i = 0; i < movers->slots.count && !world->stopped; i++) {
    Vec motion = movers->motion.items[i], shown = movers->shown_motion.items[i];

    if (vec_equal(motion, shown))
      continue;
    if (!vec_is_in_range(motion))
      world_stop_over(world, CAROM_ERROR_PLUGIN, rule, movers->slots.items[i],
                      "it was given a motion that is NaN, or past the limit of 1e12");
    else
      travel_set_motion(world, movers->slots.items[i], shown, motion);
    changed = true;
  }
  return changed;
}

static bool all_sleep(const Store *store, const CaromSelector *among)
{
  SELECTOR_FOREACH (type, among) {
    if (store->members.items[type].asleep < store->members.items[type].living)
      return false;
  }
  return true;
}

/* One call serves all of a stage's rules, and so counts for each that has objects. A rule that
 * pairs acts at its contacts instead. */
static void count_act(CaromWorld *world, const Rule *rule)
{
  if (rule->info.pairs || select_count(&world->state, rule->exact.first) == 0 ||
      (rule->second && select_count(&world->state, rule->exact.second) == 0))
    return;
  call_record(world, rule)->acts++;
  if (attempt_is_watched(world, rule))
    attempt_tell(world, (CaromAttempt){CAROM_ATTEMPT_ACTED, CAROM_HOOK_MOVE});
}

static void call_stage(CaromWorld *world, const MoveStage *stage, CaromHookKind hook)
{
  Movers *movers = &world->movers;
  Call call;

  fill_columns(world, stage);

  CaromMovers shown = {movers->slots.count,    movers->id.items,     movers->at.items,
                       movers->velocity.items, movers->motion.items, movers->box.items,
                       movers->flags.items,    movers->state.items,  stage->params};

  movers->stage = stage;
  movers->others_sleep =
      hook == CAROM_HOOK_MOVE && all_sleep(&world->state.store, movers_neighbours(world, stage));
  call_prepare(&call, world, stage->rules.items[0], hook);
  call.open.movers = &shown;
  call_make(&call);

  bool changed = take_motions(world, call.rule);

  for (size_t i = 0; i < stage->rules.count; i++) {
    call_record(world, stage->rules.items[i])->firings += changed;
    if ((changed || call.acted) && !call.declined)
      count_act(world, stage->rules.items[i]);
  }
}

/* Given that it is of one of the movers' types. A pair's rules look at names pair by pair. */
static bool is_mover(const CaromWorld *world, const MoveStage *stage, Slot slot)
{
  const Rule *rule = stage->rules.items[0];

  return !object_is_part(world, slot) && (rule->second || !rule->has_names ||
                                          select_has(&world->state, rule->exact.subjects, slot));
}

static void list_all(CaromWorld *world, const MoveStage *stage, Slots *slots)
{
  Store *store = &world->state.store;

  slots->count = 0;
  SELECTOR_FOREACH (type, stage->movers) {
    const Slots *members = store_members(store, type);

    for (size_t i = 0; i < members->count; i++)
      if (!(store->flags[members->items[i]] & IS_DEAD) && is_mover(world, stage, members->items[i]))
        array_push(slots, members->items[i]);
  }
}

void movers_plan(CaromWorld *world)
{
  const RuleSet *rule_set = world->rule_set;

  for (size_t i = 0; i < rule_set->stages.count && !world->stopped; i++) {
    const MoveStage *stage = &rule_set->stages.items[i];

    world->move.keeps_wanted |= stage->rules.items[0]->hooks[CAROM_HOOK_REROUTE] != NULL;
    list_all(world, stage, &world->movers.slots);
    if (world->movers.slots.count == 0)
      continue;
    if (selector_next(stage->others, 0))
      follow_all(world); /* a part may be in a mover's way */
    call_stage(world, stage, CAROM_HOOK_MOVE);
  }
  follow_all(world);
  world->move.is_planned = true;
}

/* ---- After a deflection ---------------------------------------------------------------------- */

static void enlist(CaromWorld *world, Slot slot)
{
  Path *path = move_path(&world->move, slot);

  if (!path->is_rerouted)
    array_push(&world->movers.slots, slot);
  path->is_rerouted = true;
}

/* Enlists the movers that one of the stage's rules pairs with an object, and that it could come to.
 */
static void enlist_near(CaromWorld *world, const MoveStage *stage, Slot slot, double reach)
{
  const Refs *near = nearby_find(&world->nearby, stage->movers,
                                 box_grow(move_sweep(&world->move, slot), reach), IS_GHOST);

  for (size_t i = 0; i < near->count; i++) {
    Slot other = near->items[i];
    const PairRules *rules = &world_cell(world, MIN(slot, other), MAX(slot, other))->moving;

    for (size_t k = 0; other != slot && !object_is_part(world, other) && k < rules->count; k++)
      if (rules->items[k].subject.rule->stage == stage)
        enlist(world, other);
  }
}

static void list_affected(CaromWorld *world, const MoveStage *stage)
{
  const Move *move = &world->move;
  const Store *store = &world->state.store;
  Slots *slots = &world->movers.slots;
  double reach = 0;

  slots->count = 0;
  for (size_t i = 0; i < move->deflected.count; i++) {
    Slot slot = move->deflected.items[i];

    if (store->flags[slot] & IS_INTANGIBLE)
      continue;
    reach = greater(reach, vec_length(move_leg(move, slot).motion) * (1 - move->time));
    if (selector_has(stage->movers, store->type[slot]) && is_mover(world, stage, slot))
      enlist(world, slot);
    else if (selector_has(stage->others, store->type[slot]))
      enlist_near(world, stage, slot, reach);
  }
  for (size_t i = 0; i < slots->count; i++)
    enlist_near(world, stage, slots->items[i], reach);
}

static void sort_by_type(const Store *store, Slots *slots)
{
  Sorter sorter = {0};

  for (size_t i = 0; i < slots->count; i++)
    array_push(&sorter.list,
               (Keyed){(uint64_t)store->type[slots->items[i]] << 32 | slots->items[i]});
  sorter_sort(&sorter);
  for (size_t i = 0; i < slots->count; i++)
    slots->items[i] = (Slot)sorter.list.items[i].key;
  sorter_clear(&sorter);
}

void movers_reroute(CaromWorld *world)
{
  const RuleSet *rule_set = world->rule_set;
  Slots *slots = &world->movers.slots;

  follow_deflected(world);
  for (size_t i = 0; i < rule_set->stages.count && !world->stopped; i++) {
    const MoveStage *stage = &rule_set->stages.items[i];

    if (!stage->rules.items[0]->hooks[CAROM_HOOK_REROUTE])
      continue;
    list_affected(world, stage);
    if (slots->count == 0)
      continue;
    sort_by_type(&world->state.store, slots);
    for (size_t k = 0; k < slots->count; k++)
      travel_resume_wanted(world, slots->items[k]);
    call_stage(world, stage, CAROM_HOOK_REROUTE);
    for (size_t k = 0; k < slots->count; k++)
      move_path(&world->move, slots->items[k])->is_rerouted = false;
    follow_deflected(world);
  }
}
