/* Plugins' state, each piece under its own rule, and the contacts that hold some of it. Only a
 * plugin knows what its bytes mean, so its `resume` hook sees each piece that is read. */
#include "save/archive.h"

#include "sim/call.h"
#include "sim/contacts.h"
#include "sim/dispatch.h"
#include "sim/memory.h"

/* A piece of state that is being read. */
typedef struct {
  const SavedRule *rule;
  CaromStateKind kind;
  Slot self, other; /* or NO_SLOT */
  uint64_t key;
  ARRAY(uint64_t) words;
  uint32_t size;
} Reading;

static bool is_current(const SavedRule *rule)
{
  return rule->version == rule->now->info.plugin->state_version;
}

static uint32_t size_now(const Rule *rule, CaromStateKind kind)
{
  const CaromPlugin *plugin = rule->info.plugin;

  return kind == CAROM_RULE_STATE     ? plugin->rule_size
         : kind == CAROM_OBJECT_STATE ? plugin->object_size
                                      : plugin->contact_size;
}

/* Puts a piece in its place, which may be NULL if it is of an older version, and runs the hook. */
static void hand_over(Archive *archive, const Reading *piece, void *place)
{
  CaromWorld *world = archive->world;
  const Rule *rule = piece->rule->now;
  const CaromId *ids = archive->state->store.id;
  Call call;

  if (!archive_is_sound(archive))
    return;
  if (place && is_current(piece->rule))
    memcpy(place, piece->words.items, words_for(piece->size) * sizeof(uint64_t));
  if (!rule->hooks[CAROM_HOOK_RESUME])
    return;

  const SubjectRule *subject =
      piece->self == NO_SLOT || archive->state->store.flags[piece->self] & IS_AWAY
          ? NULL
          : type_rules_find(world_type_rules(world, piece->self), rule);
  const CaromSaved saved = {piece->kind,        (uint32_t)piece->rule->version,
                            piece->words.items, piece->size,
                            piece->key,         place};

  call_prepare(&call, world, rule, CAROM_HOOK_RESUME);
  call.self = call.open.self = piece->self == NO_SLOT ? 0 : ids[piece->self];
  if (subject)
    call_set_subject(&call, subject, piece->self);
  call.open.other = piece->other == NO_SLOT ? 0 : ids[piece->other];
  call.open.contact_state = piece->kind == CAROM_CONTACT_STATE ? place : NULL;
  call.open.saved = &saved;
  call_make(&call);
}

/* ---- Pieces of a fixed size ------------------------------------------------------------------ */

/* The zeros at the end of one are left out, which is often all of it. */
static uint32_t words_in_use(const uint64_t *words, const Rule *rule, CaromStateKind kind)
{
  uint32_t count = words_for(size_now(rule, kind));

  while (count > 0 && words[count - 1] == 0)
    count--;
  return count;
}

static void write_words(Stream *stream, uint64_t *words, uint32_t count)
{
  stream_count(stream, count);
  if (count > 0)
    stream_bytes(stream, words, count * sizeof *words);
}

/* False if it is all zeros, or its rule is gone. */
static bool read_words(Stream *stream, Reading *piece)
{
  piece->size = piece->rule->sizes[piece->kind];

  size_t room = words_for(piece->size), count = stream_up_to(stream, 0, room);

  if (count == 0)
    return false;
  stream_bytes(stream, array_reserve(&piece->words, room), count * sizeof(uint64_t));
  memset(piece->words.items + count, 0, (room - count) * sizeof(uint64_t));
  return piece->rule->now;
}

/* Each list here ends at a rule of 0. */
static bool read_rule(Archive *archive, Reading *piece)
{
  uint64_t number = stream_up_to(&archive->stream, 0, archive->rules.count);

  piece->rule = number > 0 ? &archive->rules.items[number - 1] : NULL;
  return piece->rule && archive_is_sound(archive);
}

static Slot read_present(Archive *archive, uint32_t *since, unsigned not_flags)
{
  Slot slot = archive_slot(archive, 0, since);

  return stream_require(&archive->stream,
                        slot != NO_SLOT && !(archive->state->store.flags[slot] & not_flags),
                        "state for an object that is not there")
             ? slot
             : NO_SLOT;
}

/* ---- Blocks ---------------------------------------------------------------------------------- */

static void write_blocks(Archive *archive)
{
  Stream *stream = &archive->stream;
  const State *state = archive->state;

  for (size_t i = 0; i < state->blocks.all.count; i++) {
    Block *block = state->blocks.all.items[i];

    if (block->dropped || !state_wants_block(&block->key, state))
      continue;
    stream_count(stream, block->key.rule);
    archive_id(archive, block->key.holder);
    stream_bool(stream, block->key.paired);
    stream_count(stream, block->key.key);
    stream_count(stream, block->size);
    stream_bytes(stream, block->words, words_for(block->size) * sizeof(uint64_t));
  }
  stream_count(stream, 0);
}

static void read_block(Archive *archive, Reading *piece)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;
  BlockKey key = {archive_id(archive, 0)};

  key.paired = stream_bool(stream, false);
  key.key = stream_count(stream, 0);
  piece->size = (uint32_t)stream_up_to(stream, 0, MAX_BLOCK_SIZE);
  stream_require(stream, piece->size > 0, "an empty block");
  if (!stream->error)
    stream_bytes(stream, array_reserve(&piece->words, words_for(piece->size)),
                 words_for(piece->size) * sizeof(uint64_t));
  if (stream->error || !piece->rule->now)
    return;

  piece->kind = key.paired ? CAROM_PAIR_STATE : CAROM_BLOCK_STATE;
  piece->self = store_find_present(&state->store, key.holder);
  piece->other = key.paired ? store_find_present(&state->store, key.key) : NO_SLOT;
  piece->key = key.key;
  key.rule = (uint16_t)piece->rule->now->info.number;
  key.epoch = piece->self == NO_SLOT ? 0 : state->store.body[piece->self].epoch;
  if (!stream_require(stream, state_wants_block(&key, state), "a block of no object"))
    return;
  memory_take(archive->world, piece->size + MEMORY_SMALL);

  Block *block = is_current(piece->rule) ? blocks_get(&state->blocks, key, piece->size) : NULL;

  if (stream_require(stream, !block || block->size == piece->size, "one block twice"))
    hand_over(archive, piece, block ? block->words : NULL);
}

/* ---- Objects --------------------------------------------------------------------------------- */

static void write_object_states(Archive *archive)
{
  const State *state = archive->state;
  uint32_t since = 0;

  for (Slot slot = 0; slot < state->store.count; slot++) {
    const uint32_t block = state->store.body[slot].state;
    const TypeRules *rules = block ? world_type_rules(archive->world, slot) : NULL;

    for (size_t i = 0; rules && i < rules->as_subject.count; i++) {
      const SubjectRule *subject = &rules->as_subject.items[i];
      uint64_t *words = arena_at(&state->plugin_states, block + subject->offset);
      uint32_t count = words_in_use(words, subject->rule, CAROM_OBJECT_STATE);

      if (count > 0) {
        stream_count(&archive->stream, subject->rule->info.number);
        archive_slot(archive, slot, &since);
        write_words(&archive->stream, words, count);
      }
    }
  }
  stream_count(&archive->stream, 0);
}

static void read_object_states(Archive *archive, Reading *piece)
{
  const State *state = archive->state;

  *piece = (Reading){.kind = CAROM_OBJECT_STATE, .other = NO_SLOT, .words = piece->words};
  for (uint32_t since = 0; read_rule(archive, piece);) {
    piece->self = read_present(archive, &since, IS_AWAY);
    if (!read_words(&archive->stream, piece))
      continue;

    const SubjectRule *subject =
        type_rules_find(world_type_rules(archive->world, piece->self), piece->rule->now);

    if (subject)
      hand_over(archive, piece,
                size_now(subject->rule, piece->kind) == 0
                    ? NULL
                    : arena_at(&state->plugin_states,
                               state->store.body[piece->self].state + subject->offset));
  }
}

/* ---- Contacts -------------------------------------------------------------------------------- */

static void write_contact(Archive *archive, const Contact *contact, uint32_t *since)
{
  Stream *stream = &archive->stream;
  const PairRules *rules = &contact_rules(archive->world, contact)->rules;

  stream_length(stream, rules->count);
  archive_slot(archive, contact->a, since);
  archive_slot(archive, contact->b, &(uint32_t){*since});
  stream_bool(stream, contact->flags & IS_QUIET);
  for (size_t i = 0; i < rules->count; i++) {
    const PairRule *each = &rules->items[i];
    const Rule *rule = each->subject.rule;
    uint64_t *words = contact->state ? arena_at(&archive->state->plugin_states,
                                                contact->state + each->contact_offset)
                                     : NULL;

    stream_count(stream, rule->info.number);
    stream_count(stream,
                 (words && rule_is_gated(rule) ? words[-1] : IS_ENGAGED) << 1 | each->swapped);
    write_words(stream, words, words ? words_in_use(words, rule, CAROM_CONTACT_STATE) : 0);
  }
}

static void write_contacts(Archive *archive)
{
  const Contacts *contacts = &archive->state->contacts;
  uint32_t since = 0;

  for (size_t i = 0; i < contacts->count; i++)
    if (contacts->items[i].flags & HAS_BEGUN)
      write_contact(archive, &contacts->items[i], &since);
  stream_length(&archive->stream, 0);
}

/* A pair's contact at a range, made if need be. It is the last pair so far. */
static Contact *contact_at(CaromWorld *world, Contact wanted, const RangeRules *in_range)
{
  State *state = &world->state;
  Contacts *contacts = &state->contacts;
  size_t place = contacts->count;

  wanted.range = (uint16_t)in_range->range;
  while (place > 0 && !contact_precedes(&contacts->items[place - 1], &wanted))
    place--;
  if (place < contacts->count && !contact_precedes(&wanted, &contacts->items[place]))
    return &contacts->items[place];

  memory_take(world, MEMORY_SMALL + in_range->state_words * sizeof(uint64_t));
  wanted.state = arena_take(&state->plugin_states, in_range->state_words);
  array_push(contacts, wanted);
  memmove(&contacts->items[place + 1], &contacts->items[place],
          (contacts->count - 1 - place) * sizeof wanted);
  contacts->items[place] = wanted;
  return &contacts->items[place];
}

/* `hint` is where it is if the rules have not changed. */
static const PairRule *find_pair_rule(const RangeRules *in_range, const Rule *rule, bool swapped,
                                      size_t hint)
{
  for (size_t i = 0; in_range && i < in_range->rules.count; i++) {
    const PairRule *each = &in_range->rules.items[(hint + i) % in_range->rules.count];

    if (each->subject.rule == rule && each->swapped == swapped)
      return each;
  }
  return NULL;
}

/* A tuned `within` can part the rules of one contact, or join those of two, so each is placed by
 * itself. The contact stays quiet only if it has just the rules that it had. */
static void read_contact(Archive *archive, Reading *piece, Contact pair, size_t count)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;
  const Cell *cell = world_cell(archive->world, pair.a, pair.b);
  const RangeRules *first = NULL;
  const bool is_quiet = stream_bool(stream, false);

  for (size_t i = 0, together = 0; i < count && read_rule(archive, piece); i++) {
    const Rule *rule = piece->rule->now;
    const uint64_t gate = stream_up_to(stream, 0, ALL_GATE_BITS << 1 | 1);
    const bool has_state = read_words(stream, piece), swapped = gate & 1;
    const RangeRules *in_range = rule ? cell_range(cell, rule->range) : NULL;
    const PairRule *pair_rule = find_pair_rule(in_range, rule, swapped, i);

    if (!pair_rule)
      continue;

    Contact *contact = contact_at(archive->world, pair, in_range);
    uint64_t *words =
        contact->state ? arena_at(&state->plugin_states, contact->state + pair_rule->contact_offset)
                       : NULL;

    first = first ? first : in_range;
    together += in_range == first;
    if (is_quiet && together == count && count == in_range->rules.count)
      contact->flags |= IS_QUIET;
    if (words && rule_is_gated(rule))
      words[-1] = gate >> 1;
    piece->self = swapped ? pair.b : pair.a;
    piece->other = swapped ? pair.a : pair.b;
    if (has_state)
      hand_over(archive, piece, size_now(rule, piece->kind) > 0 ? words : NULL);
  }
}

static void read_contacts(Archive *archive, Reading *piece)
{
  Stream *stream = &archive->stream;
  uint64_t last = 0;
  uint32_t since = 0;

  piece->kind = CAROM_CONTACT_STATE;
  for (size_t count; archive_is_sound(archive) && (count = stream_length(stream, 0)) > 0;) {
    Contact pair = {read_present(archive, &since, IS_AWAY), .flags = HAS_BEGUN};

    pair.b = read_present(archive, &(uint32_t){since}, IS_AWAY);
    if (!stream_require(stream, pair.a < pair.b && contact_key(&pair) >= last,
                        "contacts out of order"))
      return;
    last = contact_key(&pair);
    read_contact(archive, piece, pair, count);
  }
}

/* ---- Rules ----------------------------------------------------------------------------------- */

static uint64_t *rule_state(const Archive *archive, const Rule *rule)
{
  return size_now(rule, CAROM_RULE_STATE) > 0
             ? archive->state->rule_states.items + rule->state_offset
             : NULL;
}

static void write_rule_states(Archive *archive)
{
  for (size_t i = 0; i < archive->rules.count; i++) {
    const Rule *rule = archive->rules.items[i].now;
    uint64_t *words = rule_state(archive, rule);

    write_words(&archive->stream, words, words ? words_in_use(words, rule, CAROM_RULE_STATE) : 0);
  }
}

static void read_rule_states(Archive *archive, Reading *piece)
{
  *piece = (Reading){NULL, CAROM_RULE_STATE, NO_SLOT, NO_SLOT, .words = piece->words};
  for (size_t i = 0; i < archive->rules.count; i++) {
    piece->rule = &archive->rules.items[i];
    if (read_words(&archive->stream, piece))
      hand_over(archive, piece, rule_state(archive, piece->rule->now));
  }
}

/* ---- The whole ------------------------------------------------------------------------------- */

void archive_plugin_state(Archive *archive)
{
  Reading piece = {0};

  if (!archive->stream.is_reading) {
    write_blocks(archive);
    write_object_states(archive);
    write_contacts(archive);
    write_rule_states(archive);
    return;
  }
  while (read_rule(archive, &piece))
    read_block(archive, &piece);
  read_object_states(archive, &piece);
  read_contacts(archive, &piece);
  read_rule_states(archive, &piece);
  array_clear(&piece.words);
}

void archive_greet_subjects(Archive *archive)
{
  CaromWorld *world = archive->world;
  const Store *store = &archive->state->store;

  for (Slot slot = 0, end = store->count; slot < end; slot++) {
    const RuleList *gained = &archive->gained.items[store->type[slot]];

    for (size_t i = 0; i < gained->count && !(store->flags[slot] & IS_AWAY); i++)
      call_subject(world, type_rules_find(world_type_rules(world, slot), gained->items[i]), slot,
                   CAROM_HOOK_BORN, NULL, NULL);
  }
}
