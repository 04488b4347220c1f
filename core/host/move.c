/* The host's entries for the hooks that shape the move. */
#include "host/host.h"
#include "sim/dispatch.h"
#include "sim/object.h"
#include "sim/travel.h"
#include "state/extra.h"
#include "state/family.h"

enum { MAX_LEGS = 1024 };

static const char *mover_complaint(CaromCall *call, uint32_t mover)
{
  return mover < call_of(call)->world->movers.slots.count ? NULL : "there is no such mover";
}

const double *host_mover_props(CaromCall *call, const char *prop, double absent)
{
  CaromWorld *world = host_enter(call, MOVING, __func__, NULL);

  if (!world)
    return NULL;

  const State *state = &world->state;
  const Slots *slots = &world->movers.slots;
  CaromName name = names_find(state->names, prop);
  double *values = host_scratch(call, slots->count, sizeof *values);

  for (size_t i = 0; values && i < slots->count; i++)
    values[i] = name ? prop_get(state, slots->items[i], name, absent) : absent;
  return values;
}

/* ---- Pairs ----------------------------------------------------------------------------------- */

static bool fill_extents(CaromWorld *world, const double *reach)
{
  Movers *movers = &world->movers;
  const Store *store = &world->state.store;

  array_resize(&movers->extents, movers->slots.count);
  for (size_t i = 0; i < movers->slots.count; i++) {
    Slot slot = movers->slots.items[i];
    Extent *extent = &movers->extents.items[i];

    if (!(reach[i] >= 0 && reach[i] <= 8 * MAX_MAGNITUDE))
      return false;
    extent->box = box_grow(box_shift(movers->box.items[i], movers->at.items[i]), reach[i]);
    extent->radius = store->flags[slot] & IS_ROUND ? store->motion[slot].radius + reach[i] : -1;
    if (store->flags[slot] & IS_GHOST || !selector_has(movers->stage->paired, store->type[slot]))
      extent->box.high.x = -INFINITY;
  }
  return true;
}

static void add_pair(CaromWorld *world, const Cell *cell, Pair places)
{
  Movers *movers = &world->movers;
  Pair slots = {movers->slots.items[places.a], movers->slots.items[places.b]};

  if (!cell->is_ungated && dispatch_refuses(world, cell, movers->stage, slots))
    return;
  for (size_t i = 0; i < cell->moving.count; i++) {
    const PairRule *pair_rule = &cell->moving.items[i];
    const Rule *rule = pair_rule->subject.rule;
    uint32_t sides = rule->stage != movers->stage ? 0
                     : cell->is_ungated           ? CAROM_ALL_SIDES
                                                  : dispatch_open_sides(world, pair_rule, slots);

    if (sides)
      array_push(&movers->pairs,
                 (CaromPair){pair_rule->swapped ? places.b : places.a,
                             pair_rule->swapped ? places.a : places.b, rule->info.number, sides});
  }
}

static void list_pairs(CaromWorld *world, const Pairs *near)
{
  const Slot *slots = world->movers.slots.items;
  const uint16_t *types = world->state.store.type;
  const Cell *cell = NULL;
  Pair last = {0, 0};

  for (size_t i = 0; i < near->count; i++) {
    Pair places = near->items[i];

    if (slots[places.a] > slots[places.b])
      places = (Pair){places.b, places.a};
    if (!cell || types[slots[places.a]] != last.a || types[slots[places.b]] != last.b) {
      last = (Pair){types[slots[places.a]], types[slots[places.b]]};
      cell = matrix_cell(world->matrix, last.a, last.b);
    }
    add_pair(world, cell, places);
  }
}

CaromPairs host_near_pairs(CaromCall *call, const double *reach)
{
  CaromWorld *world = host_enter(call, MOVING, __func__, reach ? NULL : "the reach is NULL");

  if (!world || !reach || !selector_next(world->movers.stage->paired, 0))
    return (CaromPairs){0};

  Movers *movers = &world->movers;
  BoxPairs *near = &movers->near;

  if (!fill_extents(world, reach)) {
    host_complain(call, __func__, "a reach is NaN, negative, or past the limit of 1e12");
    return (CaromPairs){0};
  }
  near->extents = movers->extents.items;
  near->period = world->move.period;
  near->most = memory_most_contacts(world, movers->pairs.count);
  world->work.done[CAROM_WORK_BOXES_SORTED] += movers->slots.count;
  if (!box_pairs_find(near, movers->slots.count, world->pool, world->portable)) {
    if (near->most < world->max_contacts)
      memory_stop(world);
    world_stop(world, CAROM_ERROR_LIMIT, 0,
               "more than the limit of %" G_GUINT64_FORMAT
               " near pairs in a tick; --max-contacts changes it",
               world->max_contacts);
    return (CaromPairs){0};
  }
  movers->pairs.count = 0;
  list_pairs(world, &near->found);
  return (CaromPairs){movers->pairs.items, movers->pairs.count};
}

/* ---- Neighbours ------------------------------------------------------------------------------ */

static inline void add_neighbour(CaromWorld *world, Slot mover, const Cell *cell,
                                 const Sleeper *other, Vec motion)
{
  Movers *movers = &world->movers;
  Pair slots = {MIN(mover, other->slot), MAX(mover, other->slot)};

  if (!cell->is_ungated && dispatch_refuses(world, cell, movers->stage, slots))
    return;
  for (size_t i = 0; i < cell->moving.count; i++) {
    const PairRule *pair_rule = &cell->moving.items[i];
    const Rule *rule = pair_rule->subject.rule;

    if (rule->stage != movers->stage ||
        (pair_rule->swapped != (mover > other->slot) && rule->info.plugin->forms & CAROM_DIRECTED))
      continue;

    uint32_t sides =
        cell->is_ungated ? CAROM_ALL_SIDES : dispatch_open_sides(world, pair_rule, slots);

    if (sides)
      array_push(&movers->neighbours,
                 (CaromNeighbour){other->id, other->at, motion, other->box, rule->info.number,
                                  (uint16_t)sides, other->flags});
  }
}

/* Given that it is of a type that can be. */
static inline bool is_neighbour(const CaromWorld *world, Slot mover, Slot other)
{
  const Path *path = move_find_path(&world->move, other);

  if (family_is_one(&world->state, mover, other))
    return false;
  if (world->move.is_planned)
    return !path || !path->is_rerouted;
  return !selector_has(world->movers.stage->movers, world->state.store.type[other]) ||
         object_is_part(world, other);
}

static void add_any_neighbour(CaromWorld *world, Slot mover, Slot other)
{
  const Move *move = &world->move;
  Leg leg = move_leg(move, other);
  Vec at = leg_at(leg, move->time);
  Sleeper seen = {
      box_shift(move_box(move, other), move_swing(move, other) ? move_position(move, other) : at),
      at, store_recall(&world->state.store, other), other, .flags = move_flags(move, other)};

  if (is_neighbour(world, mover, other))
    add_neighbour(world, mover, world_cell(world, MIN(mover, other), MAX(mover, other)), &seen,
                  leg.motion);
}

/* The index may give more than this, and how many more depends on its past. */
static bool is_in_area(const Move *move, Slot slot, Box area)
{
  return box_overlaps(area, box_sum(move_centre_sweep(move, slot), move_box(move, slot)));
}

static void add_sleepers(CaromWorld *world, Slot mover, const CaromSelector *among, Box area,
                         const Surroundings *around)
{
  const CaromType type = world->state.store.type[mover];
  const Cell *cell = NULL;
  const Sleeper *last = NULL;

  for (const Sleeper *other = around->sleepers; other < around->sleepers + around->count; other++) {
    if (!box_overlaps(area, other->box) || !selector_has(among, other->type) ||
        (world->state.joints.count > 0 && !is_neighbour(world, mover, other->slot)))
      continue;
    if (!last || other->type != last->type || (other->slot < mover) != (last->slot < mover))
      cell = other->slot < mover ? matrix_cell(world->matrix, other->type, type)
                                 : matrix_cell(world->matrix, type, other->type);
    add_neighbour(world, mover, cell, last = other, (Vec){0, 0});
  }
}

CaromNeighbours host_neighbours(CaromCall *call, uint32_t mover, Box area)
{
  bool sound = search_can_reach(area.low) && search_can_reach(area.high);
  CaromWorld *world = host_enter(call, MOVING, __func__,
                                 sound ? mover_complaint(call, mover)
                                       : "it was given NaN, or a point past the limit of 1e12");

  if (!world || world->movers.flags.items[mover] & CAROM_IS_GHOST)
    return (CaromNeighbours){0};

  Movers *movers = &world->movers;
  const Slot slot = movers->slots.items[mover];
  const bool is_first = call_of(call)->hook == CAROM_HOOK_MOVE;
  const CaromSelector *among =
      is_first ? movers_neighbours(world, movers->stage) : movers->stage->others;

  area = box_grow(box_between(area.low, area.high), 2 * SLACK);
  movers->neighbours.count = 0;

  const Surroundings *around = is_first
                                   ? surroundings_get(&world->surroundings, &world->nearby, slot,
                                                      area, movers->shown_motion.items[mover])
                                   : NULL;

  if (around && (movers->others_sleep ||
                 nearby_find_awake(&world->nearby, among, area, IS_GHOST)->count == 0)) {
    add_sleepers(world, slot, among, area, around);
  } else {
    /* An `admit` hook may ask for another list. */
    const Refs *near = nearby_find(&world->nearby, among, area, IS_GHOST);

    array_assign(&movers->candidates, near);
    for (size_t i = 0; i < movers->candidates.count; i++)
      if (world->move.period.x > 0 || is_in_area(&world->move, movers->candidates.items[i], area))
        add_any_neighbour(world, slot, movers->candidates.items[i]);
  }
  return (CaromNeighbours){movers->neighbours.items, movers->neighbours.count};
}

/* ---- Paths ----------------------------------------------------------------------------------- */

static const char *legs_complaint(const CaromWorld *world, const CaromLeg *legs, uint64_t count)
{
  const RuleSet *rule_set = world->rule_set;

  if (!legs || count == 0 || count > MAX_LEGS)
    return "a path has from 1 to 1,024 legs";
  if (legs[0].time != world->move.time)
    return "the first leg must begin at the time of the call";
  for (const CaromLeg *leg = legs; leg < legs + count; leg++) {
    if (leg > legs && !(leg->time >= leg[-1].time && leg->time <= 1))
      return "the legs must be in order of time, up to 1";
    if (!vec_is_in_range(leg->at) || !vec_is_in_range(leg->motion) ||
        !vec_is_in_range(leg->velocity))
      return "it was given NaN, or a number past the limit of 1e12";
    if (leg->rule && (leg->rule > rule_set->rules.count ||
                      rule_set->rules.items[leg->rule - 1].stage != world->movers.stage))
      return "a leg's rule must be one that the hook serves";
  }
  return NULL;
}

void host_set_path(CaromCall *call, uint32_t mover, const CaromLeg *legs, uint64_t count)
{
  CaromWorld *world = host_enter(call, MOVING, __func__, mover_complaint(call, mover));
  const char *complaint = world ? legs_complaint(world, legs, count) : NULL;

  if (!world || world->stopped || (complaint && !host_complain(call, __func__, complaint)))
    return;
  travel_set_path(world, world->movers.slots.items[mover], legs, count);
  call_of(call)->acted = true;
  world->movers.motion.items[mover] = world->movers.shown_motion.items[mover] =
      move_leg(&world->move, world->movers.slots.items[mover]).motion;
}
