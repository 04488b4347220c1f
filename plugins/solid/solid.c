/* The second side stops the first: walls, floors, ledges, lifts, pistons and crates.
 *
 * All of a world's `solid` rules are solved together before contacts are found, and each mover that
 * touches a solid is given its path. Movers with no other mover near, which are most, are solved
 * one at a time. */
#include "cruise.h"
#include "solve.h"

#include <string.h>

static void configure(CaromCall *call)
{
  static const char *const need_up[] = {"slope", "step", "snap"};
  Params *with = call->draft;
  double length = length_of(with->up);

  if (call->within > 0)
    carom_reject(call, NULL, "solids act where they touch, so remove 'within'");
  if (carom_given(call, "up") && length == 0)
    carom_reject(call, "up", "'up' is a direction, such as [0, -1]");
  for (size_t i = 0; i < sizeof need_up / sizeof *need_up; i++)
    if (length == 0 && carom_given(call, need_up[i]))
      carom_reject(call, need_up[i], "only a side view has ground: give 'up: [0, -1]' too");

  with->computes = isnan(with->slope + with->step + with->snap);
  if (length > 0)
    with->view = view_of(call, (Vec){with->up.x / length, with->up.y / length},
                         isnan(with->slope) ? 0 : with->slope);
  else
    carom_unhook(call, CAROM_HOOK_BORN);
  with->sides =
      with->only == ANY_SIDE ? CAROM_ALL_SIDES : (uint32_t)CAROM_SIDE_TOP << (with->only - TOP);
  if (with->push)
    carom_move_both_sides(call);
  carom_declare(call, CAROM_MAKES_KIND, "crush");
  carom_declare(call, CAROM_MAKES_PROP, "grounded");
  carom_declare(call, CAROM_MAKES_PROP, "ceiling");
  carom_declare(call, CAROM_MAKES_PROP, "wall");
}

/* ---- Props ----------------------------------------------------------------------------------- */

static int wall_of(uint32_t record)
{
  int lean = !!(record & BY_RIGHT_WALL) - !!(record & BY_LEFT_WALL) +
             2 * (!!(record & INTO_RIGHT_WALL) - !!(record & INTO_LEFT_WALL));

  return (lean > 0) - (lean < 0);
}

static void born(CaromCall *call)
{
  carom_set_prop(call, call->self, "grounded", 0);
  carom_set_prop(call, call->self, "ceiling", 0);
  carom_set_prop(call, call->self, "wall", 0);
  carom_decline(call, NULL, 0, 0);
}

static void remember(CaromCall *call, CaromId id, Memory *memory, uint32_t record)
{
  uint32_t before = (uint32_t)memory->record;

  if (record == before)
    return;
  if ((before ^ record) & ON_GROUND)
    carom_set_prop(call, id, "grounded", !!(record & ON_GROUND));
  if ((before ^ record) & AT_CEILING)
    carom_set_prop(call, id, "ceiling", !!(record & AT_CEILING));
  if (wall_of(before) != wall_of(record))
    carom_set_prop(call, id, "wall", wall_of(record));
  memory->record = record;
}

/* ---- Linking movers -------------------------------------------------------------------------- */

static uint8_t opposite_sides(uint32_t sides)
{
  const uint32_t firsts = CAROM_SIDE_TOP | CAROM_SIDE_LEFT;

  return (uint8_t)((sides & firsts) << 1 | (sides >> 1 & firsts));
}

static uint8_t sides_of(const Solver *solver, const CaromPair *pair)
{
  return (uint8_t)(pair->sides & ((const Params *)solver->movers->params[pair->rule])->sides);
}

/* Gives a body its links to another, from all the pairs of the two. One that no rule stops gives
 * way to what pushes it, and otherwise has a link only to tell the other of its changes. */
static void link_body(Solver *solver, Body *body, Body *other, const CaromPair *pairs, size_t count)
{
  Link link = {other->id, other,
               .is_turning =
                   (solver->movers->flags[other->mover] | solver->movers->flags[body->mover]) &
                   CAROM_IS_TURNING};
  const CaromPair *push = NULL;
  uint8_t pushed_at = 0, stopped_at = 0;

  for (const CaromPair *pair = pairs; pair < pairs + count; pair++) {
    const Params *with = solver->movers->params[pair->rule];
    bool is_own = pair->first == body->mover;

    link.yields_at |= !is_own      ? opposite_sides(sides_of(solver, pair))
                      : with->push ? sides_of(solver, pair)
                                   : 0;
    stopped_at |= is_own ? sides_of(solver, pair) : 0;
    if (!is_own && with->push) {
      push = pair;
      link.pusher = with;
      pushed_at |= opposite_sides(sides_of(solver, pair));
    }
  }
  for (const CaromPair *pair = pairs; pair < pairs + count; pair++) {
    link.is_implied = pair->first != body->mover;
    link.rule = pair->rule;
    link.with = body_params(solver, link.is_implied ? other : body, pair->rule);
    link.sides = link.is_implied ? pushed_at & ~stopped_at : sides_of(solver, pair);
    if (!link.is_implied || (pair == (push ? push : pairs) && (link.sides || !stopped_at)))
      *list_add(solver, &body->links) = link;
  }
  body->mover_links = body->links.count;
  body->has_turning_links |= link.is_turning;
}

static bool is_same_two(const CaromPair *a, const CaromPair *b)
{
  return (a->first == b->first && a->second == b->second) ||
         (a->first == b->second && a->second == b->first);
}

/* ---- The move -------------------------------------------------------------------------------- */

/* What became of a mover, kept until all are solved. */
typedef struct {
  Body *body; /* if it is near another */
  CaromLeg *legs;
  uint32_t leg_count, record;
} Outcome;

typedef struct {
  Solver solver;
  Schedule schedule;
  Outcome *outcomes;
  double *reach; /* how far from its start each was taken to go */
  CaromLeg *spare_leg;
  bool has_strayed;
} Plan;

static void keep_outcome(Plan *plan, const Body *body)
{
  Outcome *outcome = &plan->outcomes[body->mover];
  double *reach = &plan->reach[body->mover];

  outcome->record = body->record;
  outcome->leg_count = body->has_touched ? (uint32_t)body->legs.count : 0;
  outcome->legs = solver_take(&plan->solver, outcome->leg_count, sizeof(CaromLeg));
  memcpy(outcome->legs, body->legs.items, outcome->leg_count * sizeof(CaromLeg));
  if (body->strayed > *reach * *reach) {
    *reach = 1.5 * sqrt(body->strayed);
    plan->has_strayed = true;
  }
}

static void solve_linked(Plan *plan, CaromPairs pairs)
{
  Solver *solver = &plan->solver;
  size_t most = 2 * pairs.count < solver->movers->count ? 2 * pairs.count : solver->movers->count,
         count = 0;
  Body *bodies = solver_take(solver, most, sizeof *bodies);

  for (size_t i = 0; i < 2 * pairs.count; i++) {
    uint32_t mover = i % 2 ? pairs.items[i / 2].second : pairs.items[i / 2].first;

    if (!plan->outcomes[mover].body) {
      bodies[count] = (Body){0};
      body_begin(solver, plan->outcomes[mover].body = &bodies[count++], mover);
    }
  }
  for (size_t i = 0, end = 0; i < pairs.count; i = end) {
    Body *first = plan->outcomes[pairs.items[i].first].body,
         *second = plan->outcomes[pairs.items[i].second].body;

    while (end < pairs.count && is_same_two(&pairs.items[i], &pairs.items[end]))
      end++;
    link_body(solver, first, second, pairs.items + i, end - i);
    link_body(solver, second, first, pairs.items + i, end - i);
  }
  solve(solver, &plan->schedule, bodies, count);
  for (size_t i = 0; i < count; i++)
    keep_outcome(plan, &bodies[i]);
}

static bool try_cruise(Plan *plan, uint32_t mover)
{
  Outcome *outcome = &plan->outcomes[mover];

  if (!plan->spare_leg)
    plan->spare_leg = solver_take(&plan->solver, 1, sizeof(CaromLeg));
  if (!cruise(plan->solver.call, mover, &outcome->record, plan->spare_leg))
    return false;
  if (outcome->record) {
    *outcome = (Outcome){NULL, plan->spare_leg, 1, outcome->record};
    plan->spare_leg = NULL;
  }
  return true;
}

static void solve_all(Plan *plan, CaromPairs pairs)
{
  const CaromMovers *movers = plan->solver.movers;
  Body alone = {0};

  memset(plan->outcomes, 0, movers->count * sizeof *plan->outcomes);
  plan->has_strayed = false;
  solve_linked(plan, pairs);
  for (uint32_t i = 0; i < movers->count; i++) {
    if (plan->outcomes[i].body || try_cruise(plan, i))
      continue;
    body_begin(&plan->solver, &alone, i);
    solve(&plan->solver, &plan->schedule, &alone, 1);
    keep_outcome(plan, &alone);
  }
}

/* A mover that is shoved or carried goes further than it meant to. If that brings it near others,
 * all is solved again. */
static void make_plan(Plan *plan)
{
  CaromCall *call = plan->solver.call;
  const CaromMovers *movers = call->movers;

  plan->outcomes = solver_take(&plan->solver, movers->count, sizeof *plan->outcomes);
  plan->reach = solver_take(&plan->solver, movers->count, sizeof *plan->reach);
  for (size_t i = 0; i < movers->count; i++)
    plan->reach[i] = length_of(movers->motion[i]) * (1 - call->time) + 8 * CAROM_GRAZE;

  for (CaromPairs pairs = carom_near_pairs(call, plan->reach);;) {
    uint64_t known = pairs.count;

    solve_all(plan, pairs);
    if (!plan->has_strayed || (pairs = carom_near_pairs(call, plan->reach)).count <= known)
      return;
  }
}

static void move(CaromCall *call)
{
  const CaromMovers *movers = call->movers;
  Plan plan = {.solver = {call, movers}};

  if (setjmp(plan.solver.out_of_memory))
    return;
  make_plan(&plan);
  for (uint32_t i = 0; i < movers->count; i++) {
    const Outcome *outcome = &plan.outcomes[i];

    if (outcome->leg_count > 0)
      carom_set_path(call, i, outcome->legs, outcome->leg_count);
    if (movers->state[i])
      remember(call, movers->id[i], movers->state[i], outcome->record);
  }
}

static void bend(CaromCall *call)
{
  const Params *with = call->params;

  if (strcmp(call->cause, "crushed") == 0)
    carom_hit(call, call->other, call->self, carom_amount(call, call->self, with->crush), "crush");
}

/* Having this hook makes the pair a contact, for the log and for `explain`. */
static void contact(CaromCall *call)
{
  call->verdict = CAROM_DONE;
}

/* clang-format off */
CAROM_PLUGIN(solid,
  .help = "The second side stops the first, which slides along it; a moving one shoves and crushes",
  .forms = CAROM_DIRECTED,
  .configure = configure,
  .born = born,
  .contact = contact,
  .move = move,
  .reroute = move,
  .bend = bend,
  .move_order = 200,
  .formulas = "slope|step|snap",
  .object_size = sizeof(Memory),
  CAROM_PARAMS(Params,
    CAROM_CHOICE(Params, then, "slide", "slide|stop",
                 "What the first side does when it touches: go on along the surface, or stop dead"),
    CAROM_CHOICE(Params, only, "any", "any|top|bottom|left|right",
                 "Stop only what arrives from outside at this side of the second"),
    CAROM_BOOL(Params, push, "false", "The first side shoves the second along, as far as it can go"),
    CAROM_AMOUNT(Params, crush, "infinite", "0..infinite",
                 "The hit, of kind crush, that the first takes in a tick when it has no room left"),
    CAROM_POINT(Params, up, NULL,
                "[0, -1] for a side view, which sets the props grounded, ceiling and wall"),
    CAROM_NUMBER(Params, slope, "45", "0..89", "Surfaces within these degrees of level are ground"),
    CAROM_NUMBER(Params, step, "0", "0..1e12", "It climbs ledges up to this high"),
    CAROM_NUMBER(Params, snap, "0", "0..1e12", "It keeps to ground that falls away by up to this")));
