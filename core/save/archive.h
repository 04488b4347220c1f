/* A world on its way into a save, or out of one, and the sections that make a save up. Each section
 * is one function for both directions. docs/saves.md gives the format, which must not change
 * without SAVE_VERSION. */
#pragma once

#include "host/renumbering.h"
#include "plugin/descriptor.h"
#include "save/stream.h"
#include "scenario/ledger.h"

/* Ticks and ids are kept low enough that sums of them cannot overflow. */
#define MAX_SAVED_COUNT (UINT64_C(1) << 60)

/* A part spins with all that is above it, and keeps that spin when it is set free. */
#define MAX_SPIN (64 * MAX_MAGNITUDE)

/* A rule, as the save has it. */
typedef struct {
  const char *name, *use, *first, *second;
  uint64_t version;
  uint32_t sizes[CAROM_CONTACT_STATE + 1]; /* of its state, by CaromStateKind */
  RuleRecord record;
  const Rule *now; /* or NULL, if it is gone */
} SavedRule;

typedef struct {
  Stream stream;
  CaromWorld *world; /* when reading, a new one, which is thrown away if the save is refused */
  State *state;

  Renumbering renumbering; /* when reading */
  ARRAY(SavedRule) rules;
  ARRAY(RuleList) gained; /* by type: the rules that the save's objects were not subjects of */

  /* A save leaves out the removed, and counts the rest from 0. This leads from the number that is
   * known to the other: a slot when writing, and such a place when reading. */
  ARRAY(uint32_t) places;

  Ledger ledger;
} Archive;

/* The sections, in their order. */
void archive_names(Archive *archive);
void archive_progress(Archive *archive);
void archive_rules(Archive *archive);
void archive_types(Archive *archive);
void archive_entries(Archive *archive);
void archive_bindings(Archive *archive);
void archive_objects(Archive *archive);
void archive_families(Archive *archive);
void archive_waiting(Archive *archive);
void archive_encounters(Archive *archive);
void archive_plugin_state(Archive *archive);
void archive_endings(Archive *archive);
void archive_expectations(Archive *archive);

/* After the last is read: runs `born` for the subjects of rules that the save did not know. */
void archive_greet_subjects(Archive *archive);

/* Whether all is well so far. A limit, or a plugin, stops the world instead of the stream. */
static inline bool archive_is_sound(const Archive *archive)
{
  return !archive->stream.error && !archive->world->stopped;
}

/* The rest are like the stream's functions. They write the world's numbers, and renumber what they
 * read. Each has 0 for none. */

static inline uint64_t archive_id(Archive *archive, CaromId id)
{
  return stream_count(&archive->stream, id);
}

static inline int64_t archive_tick(Archive *archive, int64_t tick)
{
  return (int64_t)stream_up_to(&archive->stream, (uint64_t)tick, MAX_SAVED_COUNT);
}

static inline double archive_finite(Archive *archive, double number)
{
  return stream_number(&archive->stream, number, -G_MAXDOUBLE, G_MAXDOUBLE);
}

static inline Vec archive_vec(Archive *archive, Vec vec, double most)
{
  vec.x = stream_number(&archive->stream, vec.x, -most, most);
  vec.y = stream_number(&archive->stream, vec.y, -most, most);
  return vec;
}

CaromName archive_name(Archive *archive, CaromName name);

/* The same for a name that cannot be 0. */
CaromName archive_some_name(Archive *archive, CaromName name);

/* One that is gone refuses the save if it `is_needed`, and is otherwise 0. */
CaromType archive_type(Archive *archive, CaromType type, bool is_needed);

/* One that is gone is 0. */
uint32_t archive_rule(Archive *archive, uint32_t rule);

/* An object of the save's, counted on from the place in `since`, which becomes its own. NO_SLOT if
 * it was left out, or at a fault. */
static inline Slot archive_slot(Archive *archive, Slot slot, uint32_t *since)
{
  Stream *stream = &archive->stream;

  *since += (uint32_t)stream_up_to(
      stream, stream->is_reading ? 0 : archive->places.items[slot] - *since, 1 << SLOT_BITS);
  if (!stream->is_reading)
    return slot;
  return stream_require(stream, *since < archive->places.count, "an unknown object")
             ? archive->places.items[*since]
             : NO_SLOT;
}
