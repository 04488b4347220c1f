/* What the scenario's `until` and `expect` have counted and found so far. */
#include "save/archive.h"

/* `last` is the id before it in its list. */
static void archive_identity(Archive *archive, Identity *identity, CaromId *last)
{
  *last += 1 + stream_up_to(&archive->stream, identity->id - *last - 1, MAX_SAVED_COUNT);
  stream_require(&archive->stream, *last <= archive->state->store.last_id, "an unknown object");
  identity->id = *last;
  identity->type = archive_type(archive, identity->type, false);
  identity->name = archive_name(archive, identity->name);
}

static void restore_tally(State *state, uint64_t events, const char *where, uint64_t tally)
{
  for (size_t i = 0; i < state->model->tallied.count && tally > 0; i++) {
    const EventFilter *filter = state->model->tallied.items[i];

    if (filter->events != events || g_strcmp0(filter->text, where) != 0)
      continue;
    while (state->tallies.count <= i)
      array_push(&state->tallies, 0);
    state->tallies.items[i] = tally;
  }
}

void archive_endings(Archive *archive)
{
  Stream *stream = &archive->stream;
  State *state = archive->state;
  CaromId last = 0;

  for (size_t i = 0, count = stream_length(stream, state->tallies.count); i < count; i++) {
    const EventFilter *filter =
        stream->is_reading ? &(EventFilter){0} : state->model->tallied.items[i];
    uint64_t events = stream_count(stream, filter->events);
    const char *where = stream_text(stream, filter->text);
    uint64_t tally = stream_count(stream, stream->is_reading ? 0 : state->tallies.items[i]);

    if (stream->is_reading)
      restore_tally(state, events, where, tally);
  }
  STREAM_EACH (Identity, identity, stream, &state->departed)
    archive_identity(archive, identity, &last);
}

void archive_expectations(Archive *archive)
{
  Stream *stream = &archive->stream;
  CaromId last = 0;

  STREAM_EACH (LedgerLine, line, stream, &archive->ledger.lines) {
    line->subject = stream_text(stream, line->subject);
    line->expected = stream_text(stream, line->expected);
    line->tick = archive_tick(archive, line->tick);
    line->heard = stream_count(stream, line->heard);
    line->actual = stream_text(stream, line->actual);
    if (line->actual) {
      line->judged_at = archive_tick(archive, line->judged_at);
      line->passed = stream_bool(stream, line->passed);
    }
    stream_require(stream, line->subject && line->expected, "an expectation that is not whole");
  }
  STREAM_EACH (Identity, identity, stream, &archive->ledger.departed)
    archive_identity(archive, identity, &last);
}
