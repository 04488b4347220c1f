/* There is a function here for each of STATE_FIELDS and of FULL_COLUMNS, so a field or a column
 * that the hash does not know of fails the build. */
#include "state/hash.h"

#include "base/random.h"
#include "base/sort.h"
#include "state/extra.h"
#include "state/family.h"

typedef struct {
  const State *state;
  const Store *store;
  Matrix *matrix;
  uint64_t hash;
} Hasher;

static void feed(Hasher *hasher, uint64_t word)
{
  hasher->hash = hash_word(hasher->hash, word);
}

static void feed_number(Hasher *hasher, double number)
{
  feed(hasher, key_of_number(number));
}

static void feed_vec(Hasher *hasher, Vec v)
{
  feed_number(hasher, v.x);
  feed_number(hasher, v.y);
}

static void feed_name(Hasher *hasher, CaromName name)
{
  hasher->hash = hash_text(hasher->hash, name ? names_text(hasher->state->names, name) : NULL);
}

/* For what is nearly always 0, and then leaves the hash alone. */
static void feed_any(Hasher *hasher, uint64_t word)
{
  if (word)
    feed(hasher, word);
}

static void feed_any_vec(Hasher *hasher, Vec v)
{
  if (v.x != 0 || v.y != 0)
    feed_vec(hasher, v);
}

static void feed_plugin_state(Hasher *hasher, uint32_t block, uint32_t words)
{
  if (block)
    hasher->hash = hash_words(hasher->hash, arena_at(&hasher->state->plugin_states, block), words);
}

/* ---- An object's columns --------------------------------------------------------------------- */

static void column_id(Hasher *hasher, Slot slot)
{
  feed(hasher, hasher->store->id[slot]);
}

static void column_type(Hasher *hasher, Slot slot)
{
  feed(hasher, hasher->store->type[slot]);
}

static void column_flags(Hasher *hasher, Slot slot)
{
  feed(hasher, hasher->store->flags[slot] & (IS_INTANGIBLE | IS_DOOMED));
}

static void column_motion(Hasher *hasher, Slot slot)
{
  feed_vec(hasher, hasher->store->motion[slot].at);
  feed_vec(hasher, hasher->store->motion[slot].velocity);
}

static void column_transform(Hasher *hasher, Slot slot)
{
  const Transform *transform = &hasher->store->transform[slot];

  feed_number(hasher, transform->angle);
  feed_number(hasher, transform->spin);
  feed_number(hasher, transform->scale);
  feed(hasher, state_shape(hasher->state, slot)->hash);
  feed(hasher, (uint64_t)transform->traits << 1 | transform->is_mirrored);
}

static void feed_extra(Hasher *hasher, const Extra *extra)
{
  if (!extra->name && !extra->owner && !extra->color && extra->tag_count == 0)
    return;
  feed_name(hasher, extra->name);
  feed(hasher, extra->owner);
  feed(hasher, extra->credit);
  feed_name(hasher, extra->credit_name);
  feed_name(hasher, extra->credit_team);
  feed(hasher, extra->color);
  feed(hasher, (uint64_t)extra->last_tick);
  for (const Tag *tag = extra->tags; tag < extra->tags + extra->tag_count; tag++) {
    feed_name(hasher, tag->name);
    feed(hasher, tag->rule);
    feed_number(hasher, tag->value);
  }
}

static void column_body(Hasher *hasher, Slot slot)
{
  const Body *body = &hasher->store->body[slot];
  const TypeRules *rules = matrix_type_rules(hasher->matrix, hasher->store->type[slot]);

  feed_number(hasher, body->health);
  feed_number(hasher, body->max_health);
  feed(hasher, (uint64_t)body->first_tick);
  feed(hasher, (uint64_t)body->lifetime);
  feed_name(hasher, body->team);
  feed_plugin_state(hasher, body->state, rules->state_words);
  feed_extra(hasher, extra_of(hasher->state, slot));
}

static void column_joint(Hasher *hasher, Slot slot)
{
  const Joint *joint = family_joint(hasher->state, slot), *joints = hasher->state->joints.items;

  if (!joint || !joint->parent)
    return;
  feed(hasher, hasher->store->id[joints[joint->parent].slot]);
  feed(hasher, joint->previous_part ? hasher->store->id[joints[joint->previous_part].slot] : 0);
  feed(hasher, joint->is_mirrored);
  feed_vec(hasher, joint->at);
  feed_vec(hasher, (Vec){joint->angle, joint->scale});
  feed_vec(hasher, (Vec){joint->spin, joint->orbit});
  feed_number(hasher, joint->orbited);
}

static void column_request(Hasher *hasher, Slot slot)
{
  if (!hasher->store->request[slot])
    return;

  const MoveRequest *request = &hasher->state->requests.items[hasher->store->request[slot] - 1];

  feed(hasher, request->aimed);
  feed_vec(hasher, request->target);
  feed_vec(hasher, request->push);
  feed_number(hasher, request->pace);
}

/* ---- The state's fields ---------------------------------------------------------------------- */

static void field_progress(Hasher *hasher)
{
  const Progress *progress = &hasher->state->progress;

  feed(hasher, progress->seed);
  feed(hasher, (uint64_t)progress->tick);
  feed_name(hasher, progress->outcome);
  hasher->hash = hash_words(hasher->hash, progress->totals, EVENT_KINDS);
}

static void field_store(Hasher *hasher)
{
  const Store *store = hasher->store;

  feed(hasher, store->last_id);
  for (Slot slot = 0; slot < store->count; slot++) {
    if (store->flags[slot] & IS_REMOVED && !store->body[slot].extra)
      continue;
#define FEED_COLUMN(Type, name) column_##name(hasher, slot);
    FULL_COLUMNS(FEED_COLUMN)
  }
}

/* Plugins' state may hold the number of a name that the run has made. */
static void field_names(Hasher *hasher)
{
  const State *state = hasher->state;

  for (CaromName name = names_end(state->model->names); name < names_end(state->names); name++)
    feed_name(hasher, name);
}

static void field_blocks(Hasher *hasher)
{
  feed(hasher, blocks_hash(&hasher->state->blocks, state_wants_block, hasher->state));
}

/* These go in with the object or the contact that they belong to. */
#define field_plugin_states(hasher)
#define field_extras(hasher)
#define field_joints(hasher)
#define field_shapes(hasher)
#define field_requests(hasher)

static void field_contacts(Hasher *hasher)
{
  const Contacts *contacts = &hasher->state->contacts;
  const Store *store = hasher->store;

  for (size_t i = 0; i < contacts->count; i++) {
    const Contact *contact = &contacts->items[i];

    if (!(contact->flags & HAS_BEGUN))
      continue;

    const Cell *cell =
        matrix_cell(hasher->matrix, store->type[contact->a], store->type[contact->b]);

    feed(hasher, store->id[contact->a]);
    feed(hasher, store->id[contact->b]);
    feed(hasher, contact->range);
    feed(hasher, contact->flags & IS_QUIET);
    feed_plugin_state(hasher, contact->state, cell_range(cell, contact->range)->state_words);
  }
}

static void field_rule_states(Hasher *hasher)
{
  const State *state = hasher->state;

  hasher->hash = hash_words(hasher->hash, state->rule_states.items, state->rule_states.count);
}

static void field_rules(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->rules.count; i++)
    feed(hasher, hasher->state->rules.items[i].random);
}

static void field_bindings(Hasher *hasher)
{
  const State *state = hasher->state;

  for (CaromName name = 1; name < state->bindings.count; name++) {
    const Binding *binding = &state->bindings.items[name];
    bool pressed = binding->pressed > 0 && binding->pressed == state->progress.tick;

    if (binding->counter != 0 || binding->held || pressed) {
      feed_name(hasher, name);
      feed_number(hasher, binding->counter);
      feed(hasher, (uint64_t)binding->held << 1 | pressed);
      feed_any_vec(hasher, binding->axis);
    }
  }
}

static void field_counters(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->counters.count; i++)
    feed_name(hasher, hasher->state->counters.items[i]);
}

static void feed_dooms(Hasher *hasher, const Dooms *dooms)
{
  for (size_t i = 0; i < dooms->count; i++) {
    const Hit *hit = &dooms->items[i].hit;

    feed(hasher, dooms->items[i].id);
    feed_name(hasher, dooms->items[i].cause);
    feed(hasher, dooms->items[i].rule);
    feed(hasher, hit->target);
    feed(hasher, hit->from.source);
    feed(hasher, hit->from.credit);
    feed(hasher, hit->from.type);
    feed_name(hasher, hit->from.team);
    feed_name(hasher, hit->from.credit_name);
    feed_name(hasher, hit->kind);
    feed_number(hasher, hit->asked);
    feed_number(hasher, hit->amount);
    feed_number(hasher, hit->lost);
    feed_any(hasher, dooms->items[i].agent);
  }
}

static void field_dooms(Hasher *hasher)
{
  feed_dooms(hasher, &hasher->state->dooms);
}

static void field_early_dooms(Hasher *hasher)
{
  feed_dooms(hasher, &hasher->state->early_dooms);
}

static void field_spawns(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->spawns.count; i++) {
    const SpawnBatch *batch = &hasher->state->spawns.items[i];

    feed(hasher, batch->first);
    feed(hasher, batch->parent);
    feed(hasher, batch->rule);
  }
}

static void field_changes(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->changes.count; i++) {
    const Change *change = &hasher->state->changes.items[i];

    feed(hasher, change->id);
    feed(hasher, change->becomes);
    feed(hasher, change->rule);
    feed_vec(hasher, change->at);
    feed_number(hasher, change->angle);
    feed(hasher, change->parent << 1 | change->attaches);
    feed_any(hasher, change->agent);
  }
}

static void field_keystrokes(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->keystrokes.count; i++) {
    feed_name(hasher, hasher->state->keystrokes.items[i].key);
    feed(hasher, hasher->state->keystrokes.items[i].down);
    feed_any_vec(hasher, hasher->state->keystrokes.items[i].axis);
  }
}

static void field_encounters(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->encounters.count; i++) {
    const Encounter *encounter = &hasher->state->encounters.items[i];

    feed(hasher, encounter->a);
    feed(hasher, encounter->b);
    feed(hasher, (uint64_t)encounter->since);
  }
}

static void field_tallies(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->tallies.count; i++)
    feed(hasher, hasher->state->tallies.items[i]);
}

static void field_departed(Hasher *hasher)
{
  for (size_t i = 0; i < hasher->state->departed.count; i++) {
    const Identity *identity = &hasher->state->departed.items[i];

    feed(hasher, identity->id);
    feed(hasher, identity->type);
    feed_name(hasher, identity->name);
  }
}

/* No handle is in the hash. */
#define field_kept_handles(hasher)

/* A word after each field keeps the end of one from passing for the start of the next. */
#define FEED_FIELD(Type, name)                                                                     \
  field_##name(&hasher);                                                                           \
  feed(&hasher, GOLDEN_RATIO_64);
#define FEED_PART(Type, prefix, name) FEED_FIELD(Type, name)
#define FEED_RARE(Type, name) field_##name(&hasher);

uint64_t state_hash(const State *state, Matrix *matrix)
{
  Hasher hasher = {state, &state->store, matrix};

  USUAL_FIELDS(FEED_FIELD, FEED_PART, FEED_FIELD)
  RARE_FIELDS(FEED_RARE)
  return hasher.hash;
}
