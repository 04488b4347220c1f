/* Worlds: making one, stepping it, and going back in time. */
#ifndef CAROM_WORLD_H
#define CAROM_WORLD_H

#include <carom/base.h>

G_BEGIN_DECLS

typedef struct CaromSnapshot CaromSnapshot;

#define CAROM_ENDLESS INT64_MAX

/* The most that the limits on objects and on contacts can be raised to. */
#define CAROM_HIGHEST_LIMIT 200000000

/* ---- Making ---------------------------------------------------------------------------------- */

/* Loads a file and starts a world on it. */
CAROM_EXPORT CaromWorld *carom_world_load(const char *path, CaromRegistry *registry,
                                          GError **error);

/* The same from a NUL-terminated string. */
CAROM_EXPORT CaromWorld *carom_world_parse(const char *text, CaromRegistry *registry,
                                           GError **error);

/* A world that is still empty, so that its seed and limits can be set, and the events of tick 0
 * be heard. Stepping it or changing it starts it. */
CAROM_EXPORT CaromWorld *carom_world_new(CaromScenario *scenario);

/* Adds the scenario's first objects, as tick 0, unless that is done. FALSE if the world stopped. */
CAROM_EXPORT gboolean carom_world_start(CaromWorld *world, GError **error);

/* Frees a world; NULL is harmless. Not from one of its own hooks or listeners. */
CAROM_EXPORT void carom_world_free(CaromWorld *world);

/* The scenario that it plays. */
CAROM_EXPORT CaromScenario *carom_world_scenario(const CaromWorld *world);

/* Replaces the scenario's seed. Once the world has started it does nothing. */
CAROM_EXPORT void carom_world_set_seed(CaromWorld *world, uint64_t seed);

/* Replaces the scenario's last tick, with CAROM_ENDLESS for none. */
CAROM_EXPORT void carom_world_set_ticks(CaromWorld *world, int64_t ticks);

/* The most threads to use; 0, the default, for the usable cores. Small worlds use one regardless.
 * No result depends on it. */
CAROM_EXPORT void carom_world_set_threads(CaromWorld *world, unsigned threads);

/* Whether to keep to portable code where the processor has vector code. No result depends on it. */
CAROM_EXPORT void carom_world_set_portable(CaromWorld *world, gboolean portable);

/* The most living objects: 10 million by default, up to CAROM_HIGHEST_LIMIT. */
CAROM_EXPORT void carom_world_set_max_objects(CaromWorld *world, uint64_t most);

/* The most contacts, and the most hits, in a tick: 20 million by default, up to the same. */
CAROM_EXPORT void carom_world_set_max_contacts(CaromWorld *world, uint64_t most);

/* The most bytes of memory, as carom_world_memory() counts them; 0, the default, for three quarters
 * of what the process may have. */
CAROM_EXPORT void carom_world_set_max_memory(CaromWorld *world, uint64_t bytes);

/* ---- Running --------------------------------------------------------------------------------- */

/* Plays one tick and returns TRUE. Returns FALSE, with no error, if the run was already over. If a
 * limit or a plugin stops the run, returns FALSE with an error that names the tick, rule and
 * object; the world can then still be read, and only a restore makes it go on. */
CAROM_EXPORT gboolean carom_world_step(CaromWorld *world, GError **error);

/* The tick being played, or else the last one played; 0 before the first. */
CAROM_EXPORT int64_t carom_world_tick(const CaromWorld *world);

/* Whether the run is over: it has played its last tick, has an outcome, or was stopped. */
CAROM_EXPORT gboolean carom_world_is_over(const CaromWorld *world);

/* The outcome of the `until` that ended the run, or NULL. */
CAROM_EXPORT const char *carom_world_outcome(const CaromWorld *world);

/* Why the run was stopped, or else why the latest refused call was refused, or NULL. */
CAROM_EXPORT const GError *carom_world_error(const CaromWorld *world);

/* Presses or releases a key as an action of the next tick, after those of the script. */
CAROM_EXPORT void carom_world_press(CaromWorld *world, const char *key);
CAROM_EXPORT void carom_world_release(CaromWorld *world, const char *key);

/* Gives an axis a value in the same way: the tilt of a stick, of a length up to 1, or the place of
 * a pointer in the world. It keeps that until it is set again, or released like a key. FALSE if a
 * number is NaN or past 1e12, or from a hook or a listener; carom_world_error() then says why. */
CAROM_EXPORT gboolean carom_world_set_axis(CaromWorld *world, const char *axis, double x, double y);

/* Whether a key is down, or an axis is set. */
CAROM_EXPORT gboolean carom_world_is_held(const CaromWorld *world, const char *key);

/* An axis's value; zeros unless it is set. */
CAROM_EXPORT CaromVec carom_world_axis(const CaromWorld *world, const char *axis);

/* A counter's value; 0 if nothing has added to it. */
CAROM_EXPORT double carom_world_counter(const CaromWorld *world, const char *counter);

/* The name of a counter, from 0, or NULL past the last: the scenario's own, then any others in the
 * order of their first use. */
CAROM_EXPORT const char *carom_world_counter_name(const CaromWorld *world, size_t index);

/* How often a rule has run: its `contact` or `end` was called, or another hook changed anything. */
CAROM_EXPORT uint64_t carom_world_rule_firings(const CaromWorld *world, uint32_t rule);

/* How often a rule has acted: a hook changed the world, a hit or a move, or refused a contact, and
 * did not say with carom_decline() that it held back. A gun's is its number of volleys. */
CAROM_EXPORT uint64_t carom_world_rule_acts(const CaromWorld *world, uint32_t rule);

/* The rule whose hook is running, or 0. Safe in a signal handler, to name a crashing plugin. */
CAROM_EXPORT uint32_t carom_world_running_rule(const CaromWorld *world);

/* ---- Checking -------------------------------------------------------------------------------- */

/* Kinds of work. Later releases may add kinds, and do less or more of each. */
typedef enum {
  CAROM_WORK_BOXES_SORTED,   /* by the broad phase */
  CAROM_WORK_PAIRS_TESTED,   /* exactly, for contacts and for queries */
  CAROM_WORK_INDEX_REBUILDS, /* times that an index was made afresh */
  CAROM_WORK_BOXES_INDEXED,  /* then, or one at a time */
  CAROM_WORK_CELLS_VISITED,  /* in an index; a box that is looked at by itself counts as one */
  CAROM_WORK_OBJECTS_COPIED, /* into snapshots */
  CAROM_WORK_OBJECTS_SUMMED, /* by a formula's sum, mean, least or most */
  CAROM_WORK_RULES_TRIED,    /* against types, as those first meet */
  CAROM_WORK_FILTERS_TRIED,  /* by expectations, against events; 64 at once count as one */
} CaromWork;

/* How much of a kind of work a world has done since it was made; 0 for an unknown kind. Unlike a
 * clock, it reads the same on every run, so a test can tell that a scene scales. */
CAROM_EXPORT uint64_t carom_world_work(const CaromWorld *world, CaromWork kind);

/* About how many bytes a world needs: for objects, contacts, plugins' states, blocks and scratch,
 * and unread events. Its scenario and snapshots are not counted. No number of threads changes it.
 */
CAROM_EXPORT uint64_t carom_world_memory(const CaromWorld *world);

/* Checks, between ticks, that a world's records agree with each other, which takes about as long as
 * a tick. FALSE means a fault in Carom, or that something has written over its memory. A world that
 * is running a hook, or was stopped, is part way through a tick, and passes unchecked. */
CAROM_EXPORT gboolean carom_world_validate(const CaromWorld *world, GError **error);

/* ---- Snapshots ------------------------------------------------------------------------------- */

/* A hash of the whole state, plugins' included, and of no user handle. */
CAROM_EXPORT uint64_t carom_world_hash(const CaromWorld *world);

/* A frozen copy of the state, which any threads may share. It shares with the last one the objects
 * that have not changed, so a level that lies still is copied once. NULL from a hook or a listener,
 * or once the run was stopped. */
CAROM_EXPORT CaromSnapshot *carom_world_snapshot(CaromWorld *world);

/* Puts a world in a snapshot's state, from which it goes on exactly as the original did. The world
 * keeps its own settings and listeners, and drops its unread events. FALSE, with no change, if
 * the snapshot is of another CaromScenario, or from a hook or a listener. */
CAROM_EXPORT gboolean carom_world_restore(CaromWorld *world, const CaromSnapshot *snapshot);

/* The tick after which a snapshot was taken. */
CAROM_EXPORT int64_t carom_snapshot_tick(const CaromSnapshot *snapshot);

/* About how many bytes it holds. */
CAROM_EXPORT size_t carom_snapshot_size(const CaromSnapshot *snapshot);

/* About how many of those it does not share with another; all of them if that is NULL. */
CAROM_EXPORT size_t carom_snapshot_size_beyond(const CaromSnapshot *snapshot,
                                               const CaromSnapshot *other);

/* Frees a snapshot; NULL is harmless. */
CAROM_EXPORT void carom_snapshot_free(CaromSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorld, carom_world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSnapshot, carom_snapshot_free)

G_END_DECLS

#endif
