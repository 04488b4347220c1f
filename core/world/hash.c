/* The state hash. It follows what the state means, not how it lies in memory: objects by id, names
 * by their text, and nothing that has been removed. */
#include "base/random.h"
#include "world/contacts.h"
#include "world/extra.h"

typedef struct {
  const CaromWorld *world;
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
  hasher->hash = hash_text(hasher->hash, name ? world_text(hasher->world, name) : NULL);
}

static void feed_plugin_state(Hasher *hasher, uint32_t block, uint32_t words)
{
  if (block)
    hasher->hash =
        hash_words(hasher->hash, arena_at(&hasher->world->state.plugin_states, block), words);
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
  for (const Tag *tag = extra->tags; tag < extra->tags + extra->tag_count; tag++) {
    feed_name(hasher, tag->name);
    feed(hasher, tag->rule);
    feed_number(hasher, tag->value);
  }
}

static void feed_object(Hasher *hasher, Slot slot)
{
  const State *state = &hasher->world->state;
  const Store *store = &state->store;
  const Stance *stance = &store->stance[slot];
  const Body *body = &store->body[slot];

  feed(hasher, store->id[slot]);
  feed(hasher,
       (uint64_t)store->type[slot] << 8 | (store->flags[slot] & (IS_INTANGIBLE | IS_DOOMED)));
  feed_vec(hasher, store->motion[slot].at);
  feed_vec(hasher, store->motion[slot].velocity);
  feed_vec(hasher, (Vec){stance->angle, stance->spin});
  feed_vec(hasher, (Vec){stance->scale, store->motion[slot].radius});
  feed_vec(hasher, (Vec){body->health, body->max_health});
  feed(hasher, (uint64_t)body->first_tick);
  feed(hasher, (uint64_t)body->lifetime);
  feed_name(hasher, body->team);
  feed_plugin_state(hasher, body->state, world_roster(hasher->world, slot)->state_words);
  feed_extra(hasher, extra_of(state, slot));
  if (store->nudge[slot]) {
    const Nudge *nudge = &state->nudges.items[store->nudge[slot] - 1];

    feed(hasher, nudge->aimed);
    feed_vec(hasher, nudge->target);
    feed_vec(hasher, nudge->push);
  }
}

static void feed_contact(Hasher *hasher, const Contact *contact)
{
  const CaromId *ids = hasher->world->state.store.id;

  feed(hasher, ids[contact->a]);
  feed(hasher, ids[contact->b]);
  feed(hasher, contact->range);
  feed_plugin_state(hasher, contact->state, contact_band(hasher->world, contact)->state_words);
}

/* Summed, since the order of names is no part of the state. */
static void feed_bindings(Hasher *hasher)
{
  const State *state = &hasher->world->state;
  uint64_t sum = 0;

  for (CaromName name = 1; name < state->bindings.count; name++) {
    const Binding *binding = &state->bindings.items[name];
    Hasher one = {hasher->world};

    if (binding->counter != 0 || binding->held) {
      feed_name(&one, name);
      feed_number(&one, binding->counter);
      feed(&one, binding->held);
    }
    sum += one.hash;
  }
  feed(hasher, sum);
}

static void feed_waiting(Hasher *hasher)
{
  const State *state = &hasher->world->state;

  for (size_t i = 0; i < state->dooms.count; i++) {
    feed(hasher, state->dooms.items[i].id);
    feed_name(hasher, state->dooms.items[i].cause);
  }
  for (size_t i = 0; i < state->changes.count; i++) {
    feed(hasher, state->changes.items[i].id);
    feed(hasher, state->changes.items[i].becomes);
    feed_vec(hasher, state->changes.items[i].at);
  }
  for (size_t i = 0; i < state->keystrokes.count; i++) {
    feed_name(hasher, state->keystrokes.items[i].key);
    feed(hasher, state->keystrokes.items[i].down);
  }
}

uint64_t carom_world_hash(const CaromWorld *world)
{
  const State *state = &world->state;
  Hasher hasher = {world, hash_words(state->progress.seed, state->progress.totals, EVENT_KINDS)};

  feed(&hasher, (uint64_t)state->progress.tick);
  feed_name(&hasher, state->progress.outcome);
  for (Slot slot = 0; slot < state->store.count; slot++)
    if (!(state->store.flags[slot] & IS_REMOVED) || state->store.body[slot].extra)
      feed_object(&hasher, slot);
  for (size_t i = 0; i < state->contacts.count; i++)
    if (state->contacts.items[i].flags & HAS_BEGUN)
      feed_contact(&hasher, &state->contacts.items[i]);
  for (size_t i = 0; i < state->rules.count; i++)
    feed(&hasher, state->rules.items[i].random);
  feed(&hasher, blocks_hash(&state->blocks, state_wants_block, state));
  feed_bindings(&hasher);
  feed_waiting(&hasher);
  return hash_words(hasher.hash, state->rule_states.items, state->rule_states.count);
}
