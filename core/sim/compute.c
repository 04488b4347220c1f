#include "sim/compute.h"

#include "base/random.h"
#include "base/sort.h"
#include "geometry/pieces.h"
#include "state/extra.h"
#include "state/family.h"
#include "state/select.h"

/* All that an aggregate's value follows from. What it does not use is 0. */
typedef struct {
  uint64_t edits; /* that may bear on it; from 1, so that zeros match nothing */
  uint64_t pending_edits;
  int64_t tick;
  double time;
  CaromId other;
  uint64_t counters; /* a hash of their values */
} Stamp;

typedef struct {
  Stamp stamp;
  double value;
} Memo;

enum { PROP_BUCKETS = 256 };

/* A world's working room. No result depends on it. */
typedef struct Formulas {
  CaromId watched;
  CaromWorkingFunc tell;
  void *data;

  /* Of Store.edits, those that are known to have changed only a prop, a velocity or health. */
  uint64_t known_edits, prop_edits[PROP_BUCKETS], velocity_edits, health_edits;

  size_t memo_count;
  Memo memos[];
} Formulas;

typedef struct {
  CaromWorld *world;
  const Formula *formula;
  const Scope *scope;
  double *values;     /* if not NULL, each term's is noted here */
  const Term *fault;  /* the first that came to no number */
  double operands[3]; /* that it had */
} Evaluation;

static double evaluate(Evaluation *run, const Term *term, Slot self);

/* Another call may move them. */
static Formulas *formulas_of(CaromWorld *world, size_t memo_count)
{
  Formulas *old = world->formulas;

  if (old && old->memo_count >= memo_count)
    return old;
  world->formulas = g_malloc0(sizeof(Formulas) + 2 * memo_count * sizeof(Memo));
  if (old)
    memcpy(world->formulas, old, sizeof(Formulas) + old->memo_count * sizeof(Memo));
  world->formulas->memo_count = 2 * memo_count;
  g_free(old);
  return world->formulas;
}

/* ---- Objects --------------------------------------------------------------------------------- */

static Slot hop_from(const State *state, Slot slot, Hop hop)
{
  if (hop == HOP_PARENT)
    return family_parent(state, slot);
  return store_find_present(&state->store, extra_of(state, slot)->owner);
}

static Slot follow(const Evaluation *run, const Route *route, Slot self)
{
  const State *state = &run->world->state;
  Slot slot = route->root == FROM_SELF ? self : run->scope->other;

  if (route->root == FROM_NAMED)
    slot = store_find_present(&state->store, state_binding(state, route->object).holder);
  for (unsigned i = 0; i < MAX_HOPS && route->hops[i] && slot != NO_SLOT; i++)
    slot = hop_from(state, slot, route->hops[i]);
  return slot;
}

static double read_built_in(const CaromWorld *world, BuiltIn built_in, Slot slot)
{
  const Store *store = &world->state.store;
  const Body *body = &store->body[slot];
  Vec velocity = store->motion[family_root(&world->state, slot)].velocity;
  int64_t age = store->flags[slot] & IS_PENDING ? 0 : world_tick(world) - body->first_tick + 1;

  /* clang-format off */
  switch (built_in) {
  case BUILT_IN_HEALTH:     return body->health;
  case BUILT_IN_MAX_HEALTH: return body->max_health;
  case BUILT_IN_AGE:        return (double)age;
  case BUILT_IN_X:          return move_position(&world->move, slot).x;
  case BUILT_IN_Y:          return move_position(&world->move, slot).y;
  case BUILT_IN_VX:         return velocity.x;
  case BUILT_IN_VY:         return velocity.y;
  case BUILT_IN_SPEED:      return vec_length(velocity);
  case BUILT_IN_ANGLE:      return move_angle(&world->move, slot);
  case BUILT_IN_SCALE:      return store->transform[slot].scale;
  default:                  return 0;
  }
  /* clang-format on */
}

static double read_object(const CaromWorld *world, const Term *term, Slot slot)
{
  double prop = slot == NO_SLOT ? 0 : prop_get(&world->state, slot, term->name, NAN);

  return isnan(prop) ? read_built_in(world, term->built_in, slot) : prop;
}

static double distance_between(const CaromWorld *world, Slot first, Slot second)
{
  if (first == NO_SLOT || second == NO_SLOT)
    return 0;

  Vec offset = vec_sub(move_position(&world->move, second), move_position(&world->move, first));

  return vec_length(nearest_image(offset, world->move.period));
}

/* ---- Aggregates ------------------------------------------------------------------------------ */

static double aggregate(Evaluation *run, const Term *term)
{
  const Term *each = &run->formula->terms[term->operands[0]];
  Op op = term->op == OP_LEAST ? OP_MIN : term->op == OP_MOST ? OP_MAX : OP_ADD;
  double *values = g_steal_pointer(&run->values), total = 0;
  Slots slots = {0};

  select_all(&run->world->state, term->among, &slots);
  run->world->work.done[CAROM_WORK_OBJECTS_SUMMED] += slots.count;
  for (size_t i = 0; i < slots.count && !isnan(total); i++) {
    double value = evaluate(run, each, slots.items[i]);

    total = i == 0 || isnan(value) ? value : formula_apply(op, (double[3]){total, value});
  }
  if (term->op == OP_MEAN && slots.count > 0)
    total /= (double)slots.count;
  array_clear(&slots);
  run->values = values;
  return total;
}

void compute_note_edits(CaromWorld *world, uint64_t before, CaromName prop)
{
  Formulas *formulas = world->formulas;
  uint64_t edits = world->state.store.edits - before;

  /* During the move, a new velocity also remakes the path. */
  if (!prop && world->move.under_way)
    return;
  formulas->known_edits += edits;
  *(prop ? &formulas->prop_edits[prop % PROP_BUCKETS] : &formulas->velocity_edits) += edits;
}

void compute_note_health(CaromWorld *world, uint64_t before)
{
  if (world->formulas) {
    world->formulas->known_edits += world->state.store.edits - before;
    world->formulas->health_edits += world->state.store.edits - before;
  }
}

static bool reads_velocity(const Term *read)
{
  return read->built_in >= BUILT_IN_VX && read->built_in <= BUILT_IN_SPEED;
}

/* No pending object is summed, but one may be reached from those that are. */
static bool may_read_pending(const State *state, const Term *read)
{
  return read->route.root != FROM_SELF || read->route.hops[0] ||
         (reads_velocity(read) && state->joints.count > 0);
}

static Stamp stamp_of(const Evaluation *run, const Term *term)
{
  const State *state = &run->world->state;
  const Formulas *formulas = formulas_of(run->world, term->memo + 1);
  Slot other = term->uses & USES_OTHER ? run->scope->other : NO_SLOT;
  Stamp stamp = {state->store.edits - formulas->known_edits + 1,
                 other == NO_SLOT ? 0 : state->store.pending_edits, state->progress.tick,
                 term->uses & USES_TIME ? run->world->move.time : 0,
                 other == NO_SLOT ? 0 : state->store.id[other]};

  for (const Term *below = run->formula->terms + term->first; below < term; below++) {
    if (below->op == OP_COUNTER)
      stamp.counters =
          hash_word(stamp.counters, key_of_number(state_binding(state, below->name).counter));
    if (below->op != OP_READ)
      continue;
    stamp.edits += formulas->prop_edits[below->name % PROP_BUCKETS];
    if (reads_velocity(below))
      stamp.edits += formulas->velocity_edits;
    if (below->built_in == BUILT_IN_HEALTH || below->built_in == BUILT_IN_MAX_HEALTH)
      stamp.edits += formulas->health_edits;
    if (may_read_pending(state, below))
      stamp.pending_edits = state->store.pending_edits;
  }
  return stamp;
}

static bool stamps_match(const Stamp *a, const Stamp *b)
{
  return a->edits == b->edits && a->pending_edits == b->pending_edits && a->tick == b->tick &&
         a->time == b->time && a->other == b->other && a->counters == b->counters;
}

static double recall_aggregate(Evaluation *run, const Term *term)
{
  if (term->uses & USES_RANDOM)
    return aggregate(run, term);

  Stamp stamp = stamp_of(run, term);
  Memo memo = run->world->formulas->memos[term->memo];

  if (!stamps_match(&memo.stamp, &stamp) || isnan(memo.value)) {
    memo = (Memo){stamp, aggregate(run, term)};
    run->world->formulas->memos[term->memo] = memo;
  }
  return memo.value;
}

/* ---- Terms ----------------------------------------------------------------------------------- */

static double operand(Evaluation *run, const Term *term, unsigned which, Slot self)
{
  return evaluate(run, &run->formula->terms[term->operands[which]], self);
}

static double choose(Evaluation *run, const Term *term, Slot self)
{
  double test = operand(run, term, 0, self);

  if (isnan(test))
    return test;
  if (term->op == OP_IF)
    return operand(run, term, test != 0 ? 1 : 2, self);
  if ((test != 0) == (term->op == OP_OR))
    return test != 0;
  test = operand(run, term, 1, self);
  return isnan(test) ? test : test != 0;
}

static double calculate(Evaluation *run, const Term *term, Slot self)
{
  double operands[3] = {0, 1}; /* which are random()'s */

  for (unsigned i = 0; i < term->operand_count; i++) {
    operands[i] = operand(run, term, i, self);
    if (isnan(operands[i]))
      return NAN;
  }

  double result = term->op == OP_RANDOM
                      ? operands[0] + (operands[1] - operands[0]) * random_next(run->scope->random)
                      : formula_apply(term->op, operands);

  if (G_UNLIKELY(isnan(result))) {
    run->fault = term;
    memcpy(run->operands, operands, sizeof operands);
  }
  return result;
}

static double value_of(Evaluation *run, const Term *term, Slot self)
{
  const CaromWorld *world = run->world;

  /* clang-format off */
  switch (term->op) {
  case OP_NUMBER:   return term->number;
  case OP_READ:     return read_object(world, term, follow(run, &term->route, self));
  case OP_TICK:     return (double)world_tick(world);
  case OP_COUNTER:  return state_binding(&world->state, term->name).counter;
  case OP_DISTANCE: return distance_between(world, self, run->scope->other);
  case OP_COUNT:    return (double)select_count(&world->state, term->among);
  case OP_SUM:
  case OP_MEAN:
  case OP_LEAST:
  case OP_MOST:     return recall_aggregate(run, term);
  case OP_IF:
  case OP_AND:
  case OP_OR:       return choose(run, term, self);
  default:          return calculate(run, term, self);
  }
  /* clang-format on */
}

/* A NaN anywhere comes all the way out, so that no comparison can hide it. */
static double evaluate(Evaluation *run, const Term *term, Slot self)
{
  double value = value_of(run, term, self);

  if (G_UNLIKELY(run->values))
    run->values[term - run->formula->terms] = value;
  return value;
}

/* ---- Showing the working --------------------------------------------------------------------- */

/* Works a formula out again, from the random stream as it stood, to note its terms' values. */
static GString *working_of(const Evaluation *first, uint64_t random)
{
  const Formula *formula = first->formula;
  g_autofree double *values = g_new(double, formula->term_count);
  Scope scope = {first->scope->rule, first->scope->self, first->scope->other, &random};
  Evaluation again = {first->world, formula, &scope, values};
  GString *working = g_string_new(NULL);

  for (uint32_t i = 0; i < formula->term_count; i++)
    values[i] = NAN;
  evaluate(&again, formula_root(formula), scope.self);
  formula_append_working(formula, values, working);
  return working;
}

static void stop_over(const Evaluation *run, uint64_t random, double result)
{
  const Scope *scope = run->scope;
  g_autoptr(GString) working = working_of(run, random);
  g_autoptr(GString) message = g_string_new(NULL);

  g_string_printf(message, "'%s' is %s: %s", run->formula->key,
                  isnan(result) ? "not a number" : "infinite", run->formula->text);
  if (!g_str_equal(working->str, run->formula->text))
    g_string_append_printf(message, " is %s", working->str);
  if (run->fault && run->fault != formula_root(run->formula)) {
    g_string_append(message, ", which needs ");
    formula_append_step(run->fault, run->operands, message);
  }
  if (scope->self == NO_SLOT)
    world_stop(run->world, CAROM_ERROR_PLUGIN, 0, "%s", message->str);
  else
    world_stop_over(run->world, CAROM_ERROR_PLUGIN, scope->rule, scope->self, "%s", message->str);
}

static void tell_watcher(const Evaluation *run, uint64_t random, double result, double value)
{
  CaromWorld *world = run->world;
  const Scope *scope = run->scope;
  const CaromId *ids = world->state.store.id;
  CaromId self = scope->self == NO_SLOT ? 0 : ids[scope->self], watched = world->formulas->watched;
  CaromId other = scope->other == NO_SLOT ? 0 : ids[scope->other];

  if (watched && watched != self && watched != other)
    return;

  g_autoptr(GString) working = working_of(run, random);

  world->formulas->tell(
      world,
      &(CaromWorking){world_tick(world), scope->rule ? scope->rule->info.number : 0, self, other,
                      run->formula->key, run->formula->text, working->str, result, value},
      world->formulas->data);
}

void carom_world_watch_formulas(CaromWorld *world, CaromId about, CaromWorkingFunc func, void *data)
{
  Formulas *formulas = formulas_of(world, 0);

  formulas->watched = about;
  formulas->tell = func;
  formulas->data = data;
}

/* ---- Formulas -------------------------------------------------------------------------------- */

double compute(CaromWorld *world, const Formula *formula, const Scope *scope)
{
  Evaluation run = {world, formula, scope};
  uint64_t random = *scope->random;
  double result = evaluate(&run, formula_root(formula), scope->self);
  double value = isnan(result) ? result : formula_fit(formula, result);

  if (G_UNLIKELY(!isfinite(value)) && (isnan(value) || !formula->range.infinite)) {
    stop_over(&run, random, value);
    return formula_fit(formula, 0);
  }
  if (G_UNLIKELY(world->formulas && world->formulas->tell))
    tell_watcher(&run, random, result, value);
  return value;
}

static uint64_t stream_of_tick(const CaromWorld *world, const Formula *formula)
{
  const Progress *progress = &world->state.progress;

  return hash_text(hash_word(progress->seed, (uint64_t)progress->tick), formula->text);
}

double compute_for_world(CaromWorld *world, const Formula *formula)
{
  uint64_t random = stream_of_tick(world, formula);

  return compute(world, formula, &(Scope){NULL, NO_SLOT, NO_SLOT, &random});
}

double compute_unchecked(CaromWorld *world, const Formula *formula)
{
  uint64_t random = stream_of_tick(world, formula);
  Scope scope = {NULL, NO_SLOT, NO_SLOT, &random};

  return evaluate(&(Evaluation){world, formula, &scope}, formula_root(formula), NO_SLOT);
}
