/* How far the run has come, its counters and keys, and what waits for the next commit or move. */
#include "save/archive.h"

void archive_progress(Archive *archive)
{
  Stream *stream = &archive->stream;
  Progress *progress = &archive->state->progress;

  progress->started = true;
  progress->seed = stream_word(stream, progress->seed);
  progress->tick = archive_tick(archive, progress->tick);
  progress->outcome = archive_name(archive, progress->outcome);
  for (size_t kind = 0, count = stream_up_to(stream, EVENT_KINDS, EVENT_KINDS); kind < count;
       kind++)
    progress->totals[kind] = stream_count(stream, progress->totals[kind]);
  archive->world->move.time = progress->tick > 0;
}

/* ---- Counters and keys ----------------------------------------------------------------------- */

static void archive_counters(Archive *archive)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;

  for (size_t i = 0, count = stream_length(stream, state->counters.count); i < count; i++) {
    CaromName name = archive_some_name(archive, stream->is_reading ? 0 : state->counters.items[i]);
    double value = archive_finite(archive, state_binding(state, name).counter);

    if (stream->error)
      return;
    state_add(state, name, 0);
    state_bind(state, name)->counter = value;
  }
}

static void archive_key(Archive *archive, Binding *key)
{
  key->held = stream_bool(&archive->stream, key->held);
  key->pressed = archive_tick(archive, key->pressed);
  key->axis = archive_vec(archive, key->axis, MAX_MAGNITUDE);
}

void archive_bindings(Archive *archive)
{
  State *state = archive->state;

  archive_counters(archive);
  if (archive->stream.is_reading) {
    for (CaromName name; (name = archive_name(archive, 0));)
      archive_key(archive, state_bind(state, name));
    return;
  }
  for (CaromName name = 1; name < state->bindings.count; name++) {
    Binding *binding = &state->bindings.items[name];

    if (binding->held || binding->pressed) {
      archive_name(archive, name);
      archive_key(archive, binding);
    }
  }
  archive_name(archive, 0);
}

/* ---- What waits ------------------------------------------------------------------------------ */

static void archive_hit(Archive *archive, Hit *hit)
{
  Stream *stream = &archive->stream;

  hit->rule = archive_rule(archive, hit->rule);
  hit->target = archive_id(archive, hit->target);
  if (!hit->target)
    return;
  hit->kind = archive_some_name(archive, hit->kind);
  hit->asked = stream_number(stream, hit->asked, 0, INFINITY);
  hit->amount = stream_number(stream, hit->amount, 0, INFINITY);
  hit->lost = stream_number(stream, hit->lost, 0, INFINITY);
  hit->from.source = archive_id(archive, hit->from.source);
  hit->from.credit = archive_id(archive, hit->from.credit);
  hit->from.type = archive_type(archive, hit->from.type, false);
  hit->from.team = archive_name(archive, hit->from.team);
  hit->from.credit_name = archive_name(archive, hit->from.credit_name);
}

/* `life` is IS_PENDING for the dooms of the pending, and otherwise 0. */
static void archive_dooms(Archive *archive, Dooms *dooms, unsigned life)
{
  Stream *stream = &archive->stream;
  Store *store = &archive->state->store;

  STREAM_EACH (Doom, doom, stream, dooms) {
    doom->id = archive_id(archive, doom->id);
    doom->cause = archive_some_name(archive, doom->cause);
    doom->rule = archive_rule(archive, doom->rule);
    doom->agent = archive_id(archive, doom->agent);
    archive_hit(archive, &doom->hit);

    Slot slot = store_find(store, doom->id);

    if (stream->is_reading &&
        stream_require(stream,
                       slot != NO_SLOT && (store->flags[slot] & (IS_AWAY | IS_DOOMED)) == life,
                       "a death that cannot come"))
      store->flags[slot] |= IS_DOOMED;
  }
}

/* The pending are the last objects, with no gaps in their ids, and each batch has some of them. */
static void archive_spawns(Archive *archive)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;
  const Store *store = &state->store;
  CaromId last = 0;

  STREAM_EACH (SpawnBatch, batch, stream, &state->spawns) {
    batch->first = archive_id(archive, batch->first);
    batch->parent = archive_id(archive, batch->parent);
    batch->rule = archive_rule(archive, batch->rule);

    Slot slot = store_find(store, batch->first);

    stream_require(stream,
                   batch->first > last && slot != NO_SLOT &&
                       store->last_id - batch->first == store->count - 1 - slot,
                   "a spawn that cannot come");
    last = batch->first;
  }
}

static void archive_changes(Archive *archive)
{
  Stream *stream = &archive->stream;

  STREAM_EACH (Change, change, stream, &archive->state->changes) {
    change->id = archive_id(archive, change->id);
    change->becomes = archive_type(archive, change->becomes, true);
    change->rule = archive_rule(archive, change->rule);
    change->agent = archive_id(archive, change->agent);
    change->attaches = stream_bool(stream, change->attaches);
    change->parent = archive_id(archive, change->parent);
    change->at = archive_vec(archive, change->at, G_MAXDOUBLE);
    change->angle = archive_finite(archive, change->angle);
  }
}

static void archive_request(Archive *archive, MoveRequest *request)
{
  request->aimed = stream_bool(&archive->stream, request->aimed);
  request->target = archive_vec(archive, request->target, MAX_MAGNITUDE);
  request->push = archive_vec(archive, request->push, G_MAXDOUBLE);
  request->pace = stream_number(&archive->stream, request->pace, 0, 1);
}

static void archive_requests(Archive *archive)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;

  for (size_t i = 0; !stream->is_reading && i < state->requests.count; i++) {
    MoveRequest *request = &state->requests.items[i];

    if (archive->places.items[request->slot] != NO_SLOT) {
      stream_bool(stream, true);
      archive_slot(archive, request->slot, &(uint32_t){0});
      archive_request(archive, request);
    }
  }
  while (stream_bool(stream, false)) {
    Slot slot = archive_slot(archive, 0, &(uint32_t){0});

    archive_request(archive, slot == NO_SLOT ? &(MoveRequest){0} : state_request(state, slot));
  }
}

void archive_waiting(Archive *archive)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;

  archive_dooms(archive, &state->dooms, 0);
  archive_dooms(archive, &state->early_dooms, IS_PENDING);
  archive_spawns(archive);
  archive_changes(archive);
  archive_requests(archive);
  STREAM_EACH (Keystroke, stroke, stream, &state->keystrokes) {
    stroke->key = archive_some_name(archive, stroke->key);
    stroke->down = stream_bool(stream, stroke->down);
    stroke->axis = archive_vec(archive, stroke->axis, MAX_MAGNITUDE);
  }
}

void archive_encounters(Archive *archive)
{
  STREAM_EACH (Encounter, encounter, &archive->stream, &archive->state->encounters) {
    encounter->a = archive_id(archive, encounter->a);
    encounter->b = archive_id(archive, encounter->b);
    encounter->since = archive_tick(archive, encounter->since);
  }
}
