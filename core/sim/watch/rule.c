#include "sim/watch/rule.h"

#include "collide/search.h"
#include "state/family.h"
#include "state/select.h"

void carom_world_watch_rule(CaromWorld *world, uint32_t rule, CaromAttemptFunc func, void *data)
{
  const RuleSet *rule_set = world->rule_set;
  bool is_there = func && rule >= 1 && rule <= rule_set->rules.count;

  world->rule_watch =
      (RuleWatch){is_there ? &rule_set->rules.items[rule - 1] : NULL, func, data, -1, INFINITY};
}

void attempt_tell(CaromWorld *world, CaromAttempt attempt)
{
  RuleWatch *watch = &world->rule_watch;

  if (attempt.hook == CAROM_HOOK_CONTACT || attempt.hook == CAROM_HOOK_ADMIT) {
    watch->met_at = world_tick(world);
    watch->least_gap = INFINITY;
  }
  watch->tell(world, &attempt, watch->data);
}

void attempt_tell_of_call(const Call *call, CaromAttempt attempt)
{
  attempt.hook = call->hook;
  attempt.self = call->self;
  attempt.other = call->open.other;
  attempt_tell(call->world, attempt);
}

void attempt_tell_refusal(CaromWorld *world, const RangeRules *in_range, const Contact *contact,
                          uint32_t refuser)
{
  const CaromId *ids = world->state.store.id;

  for (size_t i = 0; i < in_range->rules.count; i++) {
    const PairRule *pair_rule = &in_range->rules.items[i];
    Pair sides = pair_rule_sides(pair_rule, contact);

    if (attempt_is_watched(world, pair_rule->subject.rule) &&
        pair_rule_is_for(world, pair_rule, contact))
      attempt_tell(world, (CaromAttempt){CAROM_ATTEMPT_REFUSED, CAROM_HOOK_CONTACT, ids[sides.a],
                                         ids[sides.b], .by = refuser});
  }
}

/* ---- Misses ---------------------------------------------------------------------------------- */

enum { NEAREST_TRIED = 8 };

/* Those of one of the rule's sides that took part in this move. */
typedef struct {
  const CaromSelector *among;
  Slots slots; /* the living, and then the dead */
  size_t living;
  double travel; /* the most of any */
} Side;

static double travel_of(const CaromWorld *world, Slot slot)
{
  return vec_length(move_motion(&world->move, slot));
}

/* False, having said so, if there are none. A ghost can be a subject, but meets nothing. */
static bool list_side(CaromWorld *world, Side *side)
{
  const RuleWatch *watch = &world->rule_watch;
  Store *store = &world->state.store;
  Slots *slots = &side->slots;
  size_t kept = 0;

  select_all(&world->state, side->among, slots);

  const size_t living = slots->count;

  for (size_t i = 0; i < world->dead.count; i++)
    if (select_has(&world->state, side->among, world->dead.items[i]))
      array_push(slots, world->dead.items[i]);
  for (size_t i = 0; i < slots->count; i++) {
    if (watch->rule->second && store->flags[slots->items[i]] & IS_GHOST)
      continue;
    side->living += i < living;
    side->travel = greater(side->travel, travel_of(world, slots->items[i]));
    slots->items[kept++] = slots->items[i];
  }
  if (kept == 0)
    attempt_tell(world, (CaromAttempt){CAROM_ATTEMPT_UNMATCHED, CAROM_HOOK_MOVE,
                                       .text = side->among->text, .value = (double)slots->count});
  slots->count = kept;
  return kept > 0;
}

/* Only their last legs are still known. */
static void try_pair(CaromWorld *world, Slot first, Slot second, CaromAttempt *nearest)
{
  const State *state = &world->state;
  const Move *move = &world->move;

  if (state->store.flags[second] & IS_GHOST ||
      family_root(state, first) == family_root(state, second))
    return;

  double from = greater(move_leg(move, first).since, move_leg(move, second).since);
  Approach approach = move_approach(move, first, second, from, 1);
  double time = from + approach_closest(&approach) * (1 - from);
  double gap = greater(-move_touch(move, first, second, time, -INFINITY).depth, 0);

  /* Two that have met, and are still together or parting, have not missed. */
  bool may_have_met =
      world->rule_watch.met_at >= 0 && (time == from || gap <= world->rule_watch.rule->info.within);

  if (gap < nearest->value && !may_have_met)
    *nearest = (CaromAttempt){CAROM_ATTEMPT_MISSED, CAROM_HOOK_MOVE, state->store.id[first],
                              state->store.id[second], .value = gap};
}

/* Tries some of one side, from `start`, against the living of the other. */
static void try_side(CaromWorld *world, const Side *side, size_t start, const Side *other,
                     CaromAttempt *nearest)
{
  Store *store = &world->state.store;
  Finds finds = {0};

  for (size_t i = start; i < side->slots.count; i++) {
    Slot slot = side->slots.items[i];
    Vec at = move_position(&world->move, slot);
    double reach = store->motion[slot].radius + travel_of(world, slot) + other->travel;

    finds.count = 0;

    /* Where pairs are passed over, the gap to beat may stay wide. */
    if (world->rule_watch.met_at >= 0)
      search_nearest(&world->nearby,
                     &(NearestQuery){other->among, at, nearest->value + reach, NEAREST_TRIED},
                     &finds);
    else
      search_circle(&world->nearby, other->among, at, nearest->value + reach, &finds);
    for (size_t k = 0; k < finds.count; k++)
      try_pair(world, slot, store_find(store, finds.items[k].id), nearest);
  }
  array_clear(&finds);
}

static void look_between(CaromWorld *world, const Side *first, const Side *second)
{
  RuleWatch *watch = &world->rule_watch;
  const Side *few = first->slots.count <= second->slots.count ? first : second;
  const Side *many = few == first ? second : first;
  CaromAttempt nearest = {.value = watch->least_gap};

  try_side(world, few, 0, many, &nearest);
  try_side(world, many, many->living, few, &nearest);
  if (!nearest.self)
    return;
  watch->least_gap = nearest.value;
  attempt_tell(world, nearest);
}

void attempt_look_for_misses(CaromWorld *world)
{
  const Rule *rule = world->rule_watch.rule;

  if (!rule || world->rule_watch.met_at == world_tick(world))
    return;

  Side first = {rule->exact.first}, second = {rule->exact.second};

  if (list_side(world, &first) && rule->second && list_side(world, &second))
    look_between(world, &first, &second);
  array_clear(&first.slots);
  array_clear(&second.slots);
}
