#include "sim/hits.h"

#include "sim/call.h"
#include "sim/compute.h"
#include "sim/events.h"
#include "sim/filter.h"
#include "sim/travel.h"
#include "state/extra.h"
#include "state/family.h"

static void doom_by(CaromWorld *world, Slot slot, const char *cause, Hit hit, CaromId agent)
{
  State *state = &world->state;
  uint8_t *flags = &state->store.flags[slot];

  if (*flags & (IS_DOOMED | IS_DEAD))
    return;

  Doom fate = {state->store.id[slot], names_intern(state->names, cause), hit.rule, hit, agent};

  store_edit(&state->store, slot);
  *flags |= IS_DOOMED;
  if (*flags & IS_PENDING)
    array_push(&state->early_dooms, fate);
  else
    array_push(&state->dooms, fate);
}

void doom(CaromWorld *world, Slot slot, const char *cause)
{
  doom_by(world, slot, cause, (Hit){.rule = world_running_rule(world)}, event_agent(world, slot));
}

/* ---- Hits ------------------------------------------------------------------------------------ */

static void set_health(CaromWorld *world, Slot slot, double health)
{
  const uint64_t edits = world->state.store.edits;

  store_edit_body(&world->state.store, slot)->health = health;
  compute_note_health(world, edits);
}

static void tell_hit(CaromWorld *world, CaromEventKind kind, Slot target, const Hit *hit,
                     uint32_t by, CaromId part)
{
  bool landed = kind == CAROM_EVENT_HIT;

  if (event_count(world, kind))
    event_tell_hit(world,
                   &(CaromEvent){.kind = kind,
                                 .id = part,
                                 .source = hit->from.source,
                                 .target = hit->target,
                                 .credit = hit->from.credit,
                                 .hit_kind = world_text(world, hit->kind),
                                 .asked = landed ? hit->asked : 0,
                                 .amount = landed ? hit->amount : hit->asked,
                                 .health = landed ? world->state.store.body[target].health : 0,
                                 .at = move_position(&world->move, target),
                                 .rule = hit->rule,
                                 .by = by},
                   hit, part ? store_find(&world->state.store, part) : target);
}

/* CAROM_BLOCK if a guard blocks the hit, and `by` is then that rule; otherwise the first to change
 * it.
 */
static CaromVerdict run_guards(CaromWorld *world, Slot target, Hit *hit, uint32_t *by)
{
  const TypeRules *rules = world_type_rules(world, target);
  CaromVerdict outcome = CAROM_PASS;

  for (size_t i = 0; rules->hooks & 1U << CAROM_HOOK_GUARD && i < rules->as_subject.count; i++) {
    const SubjectRule *subject = &rules->as_subject.items[i];
    CaromVerdict verdict = call_subject(world, subject, target, CAROM_HOOK_GUARD, hit, NULL);

    if (verdict == CAROM_BLOCK || (!*by && hit->amount != hit->asked))
      *by = subject->rule->info.number;
    if (verdict == CAROM_BLOCK)
      return verdict;
    if (verdict == CAROM_RELAY)
      outcome = verdict;
  }
  return outcome;
}

/* False if the hit is blocked. It ends with the target that the guards relay it to. */
static bool pass_guards(CaromWorld *world, Slot *target, Hit *hit, uint32_t *by)
{
  for (;;) {
    CaromVerdict verdict = run_guards(world, *target, hit, by);
    Slot parent = verdict == CAROM_RELAY ? family_parent(&world->state, *target) : NO_SLOT;

    if (parent == NO_SLOT || world->state.store.flags[parent] & IS_AWAY)
      return verdict != CAROM_BLOCK;
    hit->target = world->state.store.id[ *target = parent];
  }
}

static CaromOutcome strike(CaromWorld *world, Hit hit)
{
  Store *store = &world->state.store;
  Slot target = store_find_living(store, hit.target);
  uint32_t by = 0;

  if (target == NO_SLOT || world->stopped)
    return CAROM_DROPPED;

  const CaromId struck = hit.target;
  const bool passes = pass_guards(world, &target, &hit, &by);
  const CaromId part = hit.target == struck ? 0 : struck;

  if (!passes) {
    tell_hit(world, CAROM_EVENT_BLOCKED, target, &hit, by, part);
    return CAROM_BLOCKED;
  }
  if (world->stopped)
    return CAROM_DROPPED;

  hit.lost = lesser(hit.amount, store->body[target].health);
  set_health(world, target, store->body[target].health - hit.lost);
  tell_hit(world, CAROM_EVENT_HIT, target, &hit, by, part);
  if (store->body[target].health == 0)
    doom_by(world, target, "damage", hit, 0);

  world->hurting = true;
  call_subject_rules(world, target, CAROM_HOOK_HURT, &hit, NULL);
  world->hurting = false;
  return CAROM_LANDED;
}

CaromOutcome hit_deal(CaromWorld *world, const CaromOrigin *from, CaromId target, double amount,
                      const char *kind)
{
  Hit hit = {.from = *from,
             .target = target,
             .asked = amount,
             .amount = amount,
             .kind = names_intern(world->state.names, kind),
             .rule = world_running_rule(world)};

  if (++world->hits_this_tick > world->max_contacts) {
    world_stop(world, CAROM_ERROR_LIMIT, 0,
               "more than the limit of %" G_GUINT64_FORMAT
               " hits in a tick; --max-contacts changes it",
               world->max_contacts);
    return CAROM_DROPPED;
  }
  if (world->hurting) {
    array_push(&world->hit_queue, hit);
    return CAROM_QUEUED;
  }

  CaromOutcome outcome = strike(world, hit);

  for (size_t i = 0; i < world->hit_queue.count; i++)
    strike(world, world->hit_queue.items[i]);
  world->hit_queue.count = 0;
  return outcome;
}

double heal(CaromWorld *world, Slot slot, double amount)
{
  Store *store = &world->state.store;
  const Body *body = &store->body[slot];
  double health = lesser(body->health + amount, body->max_health), gain = health - body->health;

  if (store->flags[slot] & (IS_DOOMED | IS_DEAD) || gain <= 0)
    return 0;
  set_health(world, slot, health);
  if (!(store->flags[slot] & IS_PENDING) && event_count(world, CAROM_EVENT_HEAL))
    event_tell_change(world,
                      &(CaromEvent){.kind = CAROM_EVENT_HEAL,
                                    .id = store->id[slot],
                                    .amount = gain,
                                    .health = health,
                                    .at = move_position(&world->move, slot),
                                    .rule = world_running_rule(world),
                                    .agent = event_agent(world, slot)},
                      slot);
  return gain;
}

/* ---- Deaths ---------------------------------------------------------------------------------- */

static void orphan_parts(CaromWorld *world, Slot slot)
{
  const Joint *joint = family_joint(&world->state, slot), *joints = world->state.joints.items;

  for (uint32_t part = joint ? joint->first_part : 0; part; part = joints[part].next_part)
    doom_by(world, joints[part].slot, "orphaned", (Hit){0}, 0);
}

static void tell_death(CaromWorld *world, Slot slot, const Doom *fate)
{
  CaromEvent event = {.kind = CAROM_EVENT_DEATH,
                      .id = fate->id,
                      .type = world_type(world, slot)->info.name,
                      .cause = world_text(world, fate->cause),
                      .at = world->state.store.motion[slot].at,
                      .rule = fate->rule,
                      .handle = extra_of(&world->state, slot)->handle,
                      .source = fate->hit.from.source,
                      .credit = fate->hit.from.credit,
                      .hit_kind = world_text(world, fate->hit.kind),
                      .agent = fate->agent};

  if (fate->hit.target)
    event_tell_hit(world, &event, &fate->hit, slot);
  else
    event_tell_change(world, &event, slot);
}

static void die(CaromWorld *world, Doom fate)
{
  Store *store = &world->state.store;
  Slot slot = store_find(store, fate.id);
  const char *cause = world_text(world, fate.cause);

  travel_halt(world, slot);
  store_delist(store, slot);
  store->flags[slot] |= IS_DEAD;
  array_push(&world->dead, slot);

  if (world->model->tallied_kinds)
    filter_note_death(world, slot);
  if (event_count(world, CAROM_EVENT_DEATH))
    tell_death(world, slot, &fate);
  call_subject_rules(world, slot, CAROM_HOOK_DEATH, fate.hit.target ? &fate.hit : NULL, cause);
  orphan_parts(world, slot);
}

void settle(CaromWorld *world)
{
  State *state = &world->state;

  for (size_t i = 0; i < state->dooms.count && !world->stopped; i++)
    die(world, state->dooms.items[i]);
  state->dooms.count = 0;
}
