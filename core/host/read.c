/* The host's entries that read the world, or touch the calling rule's own state. */
#include "base/random.h"
#include "collide/cast.h"
#include "host/host.h"
#include "sim/compute.h"
#include "sim/events.h"
#include "sim/field.h"
#include "sim/touch.h"
#include "state/extra.h"
#include "state/select.h"

#define MAX_SCRATCH_SIZE (UINT64_C(16) << 30)

static State *state_of(CaromCall *call)
{
  return &call_of(call)->world->state;
}

static Slot to_read(CaromCall *call, const char *function, CaromId id)
{
  return host_enter_object(call, READING, function, NULL, id);
}

/* ---- Objects --------------------------------------------------------------------------------- */

uint32_t host_life(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  if (slot == NO_SLOT)
    return CAROM_ABSENT;

  unsigned flags = state_of(call)->store.flags[slot];

  if (flags & IS_AWAY)
    return flags & IS_DEAD ? CAROM_DEAD : CAROM_PENDING;
  return flags & IS_DOOMED ? CAROM_DOOMED : CAROM_ALIVE;
}

CaromType host_type_of(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? 0 : state_of(call)->store.type[slot];
}

double host_get(CaromCall *call, CaromId id, uint32_t field)
{
  Slot slot = host_enter_object(call, READING, __func__,
                                field_exists(field) ? NULL : "there is no such field", id);

  return slot == NO_SLOT ? 0 : field_get(call_of(call)->world, slot, (CaromField)field);
}

Vec host_position(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? (Vec){0, 0} : move_position(&call_of(call)->world->move, slot);
}

Vec host_velocity(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? (Vec){0, 0} : state_of(call)->store.motion[slot].velocity;
}

/* `other.` is whichever of the call's two objects the formula is not for. */
static double compute_for(CaromCall *open, const Rule *rule, const Formula *formula, Slot slot)
{
  const Call *call = call_of(open);
  const Store *store = &call->world->state.store;
  CaromId other = slot != NO_SLOT && store->id[slot] == open->other ? call->self : open->other;
  Scope scope =
      compute_scope(call->world, rule, slot, other ? store_find_present(store, other) : NO_SLOT);

  return compute(call->world, formula, &scope);
}

/* The call's rule, then the others that its plugin's `move` serves, and then NULL. */
static const Rule *served_rule(CaromCall *call, size_t index)
{
  const Rule *rule = call_of(call)->rule;

  if (index == 0)
    return rule;
  return call->movers && index < rule->stage->rules.count ? rule->stage->rules.items[index] : NULL;
}

double host_compute(CaromCall *call, CaromId id, uint32_t formula)
{
  const Rule *rule = served_rule(call, 0);

  for (size_t i = 1; rule && formula - rule->first_formula >= rule->formula_count; i++)
    rule = served_rule(call, i);
  if (!host_enter(call, READING, __func__, rule ? NULL : "the rule has no such formula") || !rule)
    return 0;
  return compute_for(call, rule, rule->formulas[formula - rule->first_formula],
                     to_read(call, __func__, id));
}

double host_prop(CaromCall *call, CaromId id, const char *prop, double absent)
{
  const Rule *rule = served_rule(call, 0);
  Slot slot = to_read(call, __func__, id);

  /* An amount that is a formula has the formula's own text for its prop. */
  for (size_t next = 1; rule; rule = served_rule(call, next++))
    for (uint32_t i = 0; i < rule->formula_count; i++)
      if (rule->formulas[i]->text == prop && host_enter(call, READING, __func__, NULL))
        return compute_for(call, rule, rule->formulas[i], slot);
  if (slot == NO_SLOT)
    return absent;
  return prop_get(&call_of(call)->world->state, slot, names_find(state_of(call)->names, prop),
                  absent);
}

CaromName host_name_of(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? 0 : extra_of(state_of(call), slot)->name;
}

CaromName host_team_of(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? 0 : state_of(call)->store.body[slot].team;
}

CaromId host_owner_of(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? 0 : extra_of(state_of(call), slot)->owner;
}

uint64_t host_traits_of(CaromCall *call, CaromId id)
{
  Slot slot = to_read(call, __func__, id);

  return slot == NO_SLOT ? 0 : state_of(call)->store.transform[slot].traits;
}

CaromOrigin host_origin(CaromCall *call, CaromId source)
{
  return extra_origin(state_of(call), to_read(call, __func__, source));
}

CaromTouch host_measure(CaromCall *call, CaromId first, CaromId second)
{
  CaromWorld *world = call_of(call)->world;
  Pair own = call_of(call)->sides;
  Slot a = to_read(call, __func__, first), b = to_read(call, __func__, second);

  if (a == NO_SLOT || b == NO_SLOT)
    return (CaromTouch){0};
  if ((own.a == a && own.b == b) || (own.a == b && own.b == a))
    return touch_of_contact(world, call_of(call)->rule, a, b, call->within);
  return move_touch(&world->move, a, b, world->move.time, call->within);
}

/* ---- Names ----------------------------------------------------------------------------------- */

static Binding binding_of(CaromCall *call, const char *function, const char *name)
{
  if (!host_enter(call, READING, function, NULL))
    return (Binding){0};
  return state_binding(state_of(call), names_find(state_of(call)->names, name));
}

double host_counter(CaromCall *call, const char *counter)
{
  return binding_of(call, __func__, counter).counter;
}

uint32_t host_key(CaromCall *call, const char *key)
{
  Binding binding = binding_of(call, __func__, key);
  bool pressed = binding.pressed > 0 && binding.pressed == state_of(call)->progress.tick;

  return (binding.held ? CAROM_KEY_HELD : 0) | (pressed ? CAROM_KEY_PRESSED : 0);
}

Vec host_axis(CaromCall *call, const char *axis)
{
  return binding_of(call, __func__, axis).axis;
}

CaromId host_named(CaromCall *call, const char *name)
{
  CaromId holder = binding_of(call, __func__, name).holder;

  return store_find_living(&state_of(call)->store, holder) == NO_SLOT ? 0 : holder;
}

/* ---- Queries --------------------------------------------------------------------------------- */

static CaromWorld *to_search(CaromCall *call, const char *function, Vec first, Vec second,
                             double distance)
{
  bool sound = search_can_reach(first) && search_can_reach(second) && !isnan(distance);

  return host_enter(call, READING, function,
                    sound ? NULL : "it was given NaN, or a point past the limit of 1e12");
}

CaromFinds host_answer(CaromCall *call, const Finds *finds)
{
  CaromWorld *world = call_of(call)->world;
  size_t bytes = finds->room * sizeof *finds->items;

  if (!memory_take_for_hook(world, bytes)) {
    g_free(finds->items);
    return (CaromFinds){0};
  }
  memory_lend(world, finds->items, bytes);
  return (CaromFinds){finds->items, finds->count};
}

void *host_scratch(CaromCall *call, uint64_t count, uint32_t size)
{
  bool fits = size == 0 || count <= MAX_SCRATCH_SIZE / size;
  CaromWorld *world =
      host_enter(call, ANY_HOOK, __func__, fits ? NULL : "it gives at most 16 GiB at once");

  if (!world)
    return NULL;
  if (!memory_take_for_hook(world, count * size))
    return memory_stand_in(world, count * size);

  void *room = g_try_malloc(MAX(count * size, 1));

  memory_lend(world, room, count * size);
  if (!room)
    host_complain(call, __func__, "there is not enough memory");
  return room;
}

uint64_t host_count(CaromCall *call, const CaromSelector *among)
{
  return host_enter(call, READING, __func__, NULL) ? select_count(state_of(call), among) : 0;
}

CaromFinds host_all(CaromCall *call, const CaromSelector *among)
{
  Finds finds = {0};

  if (host_enter(call, READING, __func__, NULL))
    search_all(&call_of(call)->world->nearby, among, &finds);
  return host_answer(call, &finds);
}

CaromFinds host_in_circle(CaromCall *call, const CaromSelector *among, Vec centre, double radius)
{
  Finds finds = {0};

  if (to_search(call, __func__, centre, centre, radius))
    search_circle(&call_of(call)->world->nearby, among, centre, radius, &finds);
  return host_answer(call, &finds);
}

CaromFinds host_in_box(CaromCall *call, const CaromSelector *among, Vec low, Vec high)
{
  Finds finds = {0};

  if (to_search(call, __func__, low, high, 0))
    search_box(&call_of(call)->world->nearby, among, low, high, &finds);
  return host_answer(call, &finds);
}

CaromFinds host_ray(CaromCall *call, const CaromSelector *among, Vec from, Vec to)
{
  Finds finds = {0};

  if (to_search(call, __func__, from, to, 0))
    cast_through(&call_of(call)->world->nearby, among, from, to, &finds);
  return host_answer(call, &finds);
}

static CaromFinds find_nearest(CaromCall *call, const char *function, const NearestQuery *query)
{
  Finds finds = {0};

  if (to_search(call, function, query->to, query->to, query->range))
    search_nearest(&call_of(call)->world->nearby, query, &finds);
  return host_answer(call, &finds);
}

CaromFinds host_nearest(CaromCall *call, const CaromSelector *among, Vec to, double range,
                        uint64_t most)
{
  return find_nearest(call, __func__, &(NearestQuery){among, to, range, most});
}

CaromFinds host_nearest_foes(CaromCall *call, const CaromSelector *among, CaromName team, Vec to,
                             double range, uint64_t most)
{
  return find_nearest(call, __func__, &(NearestQuery){among, to, range, most, team});
}

/* ---- The rule's own -------------------------------------------------------------------------- */

void *host_state_of(CaromCall *call, CaromId subject)
{
  const Rule *rule = call_of(call)->rule;
  State *state = state_of(call);
  Slot slot = to_read(call, __func__, subject);

  if (slot == NO_SLOT || state->store.flags[slot] & IS_PENDING || !rule->info.plugin->object_size)
    return NULL;

  const SubjectRule *entry = type_rules_find(world_type_rules(call_of(call)->world, slot), rule);

  return entry ? arena_at(&state->plugin_states, state->store.body[slot].state + entry->offset)
               : NULL;
}

/* Completes a key that has its holder. False if the block can have no place. */
static bool complete_key(CaromCall *call, const char *function, BlockKey *key)
{
  if (!host_enter(call, READING, function, NULL))
    return false;

  Slot slot = to_read(call, function, key->holder);

  key->rule = (uint16_t)call_of(call)->rule->info.number;
  key->epoch = slot == NO_SLOT ? 0 : state_of(call)->store.body[slot].epoch;
  return state_wants_block(key, state_of(call));
}

static void *get_block(CaromCall *call, const char *function, BlockKey key, uint32_t size)
{
  if (size > MAX_BLOCK_SIZE && !host_complain(call, function, "a block can be at most 16 MiB"))
    return NULL;
  if (!complete_key(call, function, &key))
    return NULL;

  CaromWorld *world = call_of(call)->world;
  Block *block = blocks_get(&world->state.blocks, key, 0);

  if (!block && size > 0) {
    if (!memory_take_for_hook(world, size + MEMORY_SMALL))
      return memory_stand_in(world, size);
    block = blocks_get(&world->state.blocks, key, size);
  }
  if (block && size > block->size &&
      !host_complain(call, function, "the block was made with a smaller size"))
    return NULL;
  return block ? block->words : NULL;
}

void *host_block(CaromCall *call, CaromId holder, uint64_t key, uint32_t size)
{
  return get_block(call, __func__, (BlockKey){holder, key}, size);
}

void *host_pair_block(CaromCall *call, CaromId holder, CaromId other, uint32_t size)
{
  return get_block(call, __func__, (BlockKey){holder, other, .paired = true}, size);
}

void host_drop_block(CaromCall *call, CaromId holder, uint64_t key)
{
  BlockKey whole = {holder, key};

  if (complete_key(call, __func__, &whole))
    blocks_drop(&state_of(call)->blocks, whole);
}

double host_random(CaromCall *call)
{
  if (!host_enter(call, READING, __func__, NULL))
    return 0;
  return random_next(&state_of(call)->rules.items[call_of(call)->rule->info.number - 1].random);
}

void host_note(CaromCall *call, CaromId about, const char *text)
{
  CaromWorld *world = host_enter(call, READING, __func__, text ? NULL : "the text is NULL");

  if (world && event_count(world, CAROM_EVENT_NOTE))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_NOTE,
                                    .id = about,
                                    .text = text,
                                    .rule = call_of(call)->rule->info.number});
}

void host_decline(CaromCall *call, const char *reason, CaromId about, double value)
{
  Call *own = call_of(call);

  if (!host_enter(call, READING, __func__, NULL))
    return;
  own->declined = true;
  if (reason && attempt_is_watched(own->world, own->rule))
    attempt_tell_of_call(own, (CaromAttempt){CAROM_ATTEMPT_DECLINED, .text = reason, .about = about,
                                             .value = value});
}

bool host_is_watched(CaromCall *call)
{
  return attempt_is_watched(call_of(call)->world, call_of(call)->rule);
}
