#include "state/validate.h"

#include "space/wrap.h"
#include "state/extra.h"
#include "state/family.h"

typedef struct {
  const State *state;
  const Store *store;
  Matrix *matrix;
  char *fault;
} Validator;

static bool require(Validator *self, bool holds, const char *what, uint64_t which, const char *test)
{
  if (!holds && !self->fault)
    self->fault = g_strdup_printf("the world is inconsistent: %s %" G_GUINT64_FORMAT " fails %s",
                                  what, which, test);
  return holds;
}

/* Notes the first test that fails, with what it was about, and gives the test's result. */
#define REQUIRE(what, which, test) require(self, (test), what, which, #test)

static bool is_block(const Arena *arena, uint32_t block, uint32_t words)
{
  return words == 0 ? block == 0 : block > 0 && (size_t)block + words <= arena->words.count;
}

static void check_living(Validator *self, Slot slot)
{
  const State *state = self->state;
  const Store *store = self->store;
  const Motion *motion = &store->motion[slot];
  const Transform *transform = &store->transform[slot];
  const Body *body = &store->body[slot];
  const Chunk *chunk = &store->chunks.items[slot / CHUNK_SLOTS];
  const CaromShape *shape = state_shape(state, slot);
  const TypeRules *rules = matrix_type_rules(self->matrix, store->type[slot]);
  const unsigned flags = store->flags[slot];
  const CaromId id = store->id[slot];
  const bool is_busy = bitset_has(&store->busy, slot / CHUNK_SLOTS);

  REQUIRE("object", id, vec_is_in_range(motion->at) && isfinite(vec_length(motion->velocity)));
  REQUIRE("object", id, motion->radius == shape->outer * transform->scale);
  REQUIRE("object", id, !(flags & IS_ROUND) == !shape->round);
  REQUIRE("object", id, !(flags & IS_MOVER) == (vec_is_zero(motion->velocity) && !transform->spin));
  REQUIRE("object", id, is_busy || (!(flags & IS_MOVER) && (flags & IS_DOOMED || !body->lifetime)));
  REQUIRE("object", id, chunk->spins || !transform->spin);
  REQUIRE("object", id, flags & IS_DOOMED || chunk->expiry <= body_expiry(body));
  REQUIRE("object", id, store->members.items[store->type[slot]].widest >= motion_width(motion));
  REQUIRE("object", id, body->health <= body->max_health && body->health >= 0);
  REQUIRE("object", id, is_block(&state->plugin_states, body->state, rules->state_words));
}

static void check_joint(Validator *self, Slot slot)
{
  const State *state = self->state;
  const Store *store = self->store;
  const Joint *joint = family_joint(state, slot), *parent = &state->joints.items[joint->parent];
  const CaromId id = store->id[slot];

  REQUIRE("object", id, joint->slot == slot && !(store->flags[slot] & IS_REMOVED));
  REQUIRE("object", id, joint->parent || joint->first_part);
  REQUIRE("object", id, joint->root == (joint->parent ? parent->root : store->joint[slot]));
  if (self->fault || !joint->parent)
    return;

  Vec place = vec_add(store->motion[parent->slot].at, joint->offset);

  REQUIRE("object", id,
          vec_equal(store->motion[slot].at, wrap_point(place, model_period(state->model))));
}

static void check_object(Validator *self, Slot slot)
{
  const State *state = self->state;
  const Store *store = self->store;
  const unsigned flags = store->flags[slot], request = store->request[slot];
  const CaromId id = store->id[slot];

  REQUIRE("object", id, id <= store->last_id && (slot == 0 || store->id[slot - 1] < id));
  REQUIRE("object", id, !(flags & HAS_PATH));
  REQUIRE("object", id, !(flags & IS_DEAD) == !(flags & IS_REMOVED));
  REQUIRE("object", id, !(flags & IS_PENDING) == (slot < state_first_pending(state)));
  REQUIRE("object", id, request <= state->requests.count);
  REQUIRE("object", id, store->joint[slot] < MAX(state->joints.count, 1));
  REQUIRE("object", id, store->body[slot].extra < MAX(state->extras.words.count, 1));
  REQUIRE("object", id, store->type[slot] >= 1 && store->type[slot] < store->members.count);
  if (self->fault)
    return;

  CaromName name = extra_of(state, slot)->name;

  REQUIRE("object", id, !request || state->requests.items[request - 1].slot == slot);
  REQUIRE("object", id, !name || state_binding(state, name).holder == id);
  REQUIRE("object", id, store->transform[slot].is_part == (family_parent(state, slot) != NO_SLOT));
  if (store->joint[slot])
    check_joint(self, slot);
  if (!(flags & IS_AWAY))
    check_living(self, slot);
}

static void note_listed(Validator *self, CaromType type, const Slots *slots, bool *listed)
{
  for (size_t i = 0; i < slots->count; i++)
    if (REQUIRE("type", type, slots->items[i] < self->store->count))
      listed[slots->items[i]] |= self->store->type[slots->items[i]] == type;
}

/* The counts and lists that follow from the columns. */
static void check_totals(Validator *self)
{
  const Store *store = self->store;
  g_autofree Members *types = g_new0(Members, store->members.count);
  g_autofree uint32_t *movers = g_new0(uint32_t, store->chunks.count);
  g_autofree bool *listed = g_new0(bool, store->count);
  g_autofree bool *awake = g_new0(bool, store->count);
  size_t living = 0;

  for (CaromType type = 1; type < store->members.count; type++) {
    note_listed(self, type, &store->members.items[type].slots, listed);
    note_listed(self, type, &store->members.items[type].awake, awake);
  }
  for (Slot slot = 0; slot < store->count; slot++) {
    if (store->flags[slot] & IS_AWAY)
      continue;
    REQUIRE("object", store->id[slot], listed[slot]);
    REQUIRE("object", store->id[slot], awake[slot] == (store->activity[slot] != ASLEEP));
    REQUIRE("object", store->id[slot], awake[slot] || !(store->flags[slot] & IS_MOVER));
    types[store->type[slot]].asleep += !awake[slot];
    living++;
    types[store->type[slot]].living++;
    types[store->type[slot]].movers += !!(store->flags[slot] & IS_MOVER);
    movers[slot / CHUNK_SLOTS] += !!(store->flags[slot] & IS_MOVER);
  }
  size_t unmarked = image_find_unmarked(store);

  REQUIRE("chunk", unmarked, unmarked == SIZE_MAX);
  REQUIRE("the count", living, store->living == living);
  for (CaromType type = 1; type < store->members.count; type++) {
    REQUIRE("type", type, store->members.items[type].living == types[type].living);
    REQUIRE("type", type, store->members.items[type].movers == types[type].movers);
    REQUIRE("type", type, store->members.items[type].asleep == types[type].asleep);
  }
  for (size_t chunk = 0; chunk < store->chunks.count; chunk++)
    REQUIRE("chunk", chunk, store->chunks.items[chunk].movers == movers[chunk]);
}

static void check_contact(Validator *self, size_t index)
{
  const Store *store = self->store;
  const Contact *contact = &self->state->contacts.items[index];

  REQUIRE("contact", index, contact->a < contact->b && contact->b < store->count);
  REQUIRE("contact", index, index == 0 || contact_precedes(contact - 1, contact));
  if (self->fault || !(contact->flags & HAS_BEGUN))
    return;

  const Cell *cell = matrix_cell(self->matrix, store->type[contact->a], store->type[contact->b]);
  const RangeRules *rules = cell_range(cell, contact->range);

  REQUIRE("contact", index, !((store->flags[contact->a] | store->flags[contact->b]) & IS_AWAY));
  REQUIRE("contact", index,
          rules && is_block(&self->state->plugin_states, contact->state, rules->state_words));
}

/* The doomed, and no others, each wait once to die. */
static void check_dooms(Validator *self)
{
  const State *state = self->state;
  const Store *store = self->store;
  size_t doomed = 0;

  for (Slot slot = 0; slot < store->count; slot++)
    doomed += (store->flags[slot] & (IS_DOOMED | IS_DEAD)) == IS_DOOMED;
  REQUIRE("the count", doomed, doomed == state->dooms.count + state->early_dooms.count);
  for (size_t i = 0; i < state->dooms.count; i++) {
    Slot slot = store_find_living(store, state->dooms.items[i].id);

    REQUIRE("object", state->dooms.items[i].id, slot != NO_SLOT && store->flags[slot] & IS_DOOMED);
  }
}

char *state_fault(const State *state, Matrix *matrix)
{
  Validator self = {state, &state->store, matrix};

  for (Slot slot = 0; slot < state->store.count && !self.fault; slot++)
    check_object(&self, slot);
  for (size_t i = 0; i < state->contacts.count && !self.fault; i++)
    check_contact(&self, i);
  if (!self.fault) {
    check_totals(&self);
    check_dooms(&self);
  }
  return self.fault;
}
