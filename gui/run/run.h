/* One loaded scenario being played, with what it takes to go back in it. It belongs to one thread,
 * and does its work a tick at a time so that the caller can change its mind. */
#pragma once

#include "run/run-state.h"

typedef struct Run Run;

typedef enum {
  FOLLOW_SCENARIO, /* whoever holds the name that the scenario gives, if it gives one */
  FOLLOW_SELECTION,
  FOLLOW_NOTHING,
} Follow;

/* What the window is looking at, and so what is worth gathering. */
typedef struct {
  CaromId selected[MOST_SELECTED];
  uint32_t show; /* CaromShow bits */
  bool matrix;
  CaromCamera camera; /* of no size until there is a picture */
  Follow follow;
} ViewOptions;

/* Loads a source and starts it. It takes over the keys of `earlier`, unless that is NULL. */
Run *run_new(RunSource *wanted, const Run *earlier, const ViewOptions *options, GError **error);
void run_free(Run *run);

int64_t run_tick(const Run *run);

/* Whether it stands at a tick, or at an end before that, or at a beginning after it. */
bool run_is_at(const Run *run, int64_t tick);

/* Does a little toward standing at a tick: restores a keyframe, or plays one tick. */
void run_approach(Run *run, int64_t tick);

/* Plays the next tick. Returns the first of its entries that one of two filters wants, or NULL. It
 * lasts until the next tick. */
const HistoryEntry *run_step_watching(Run *run, const EntryFilter *first,
                                      const EntryFilter *second);

/* Changes what is gathered. For a new overlay the present tick must be approached again. */
void run_set_options(Run *run, const ViewOptions *options);

/* Records an interned key for the next tick. A press ends any later play that was recorded. */
void run_key(Run *run, const char *key, bool down);

/* Records where the pointer is, as an interned axis. A hand that rests on the mouse must not end a
 * replay, so this does nothing while there is later play or a scripted axis, until a key has. */
void run_point(Run *run, const char *axis, CaromVec at);

/* Releases the keys that are down, as before a jump in time. */
void run_let_go(Run *run);

/* Forgets every key, and all that followed the first tick. */
void run_forget_play(Run *run);

const RunSource *run_source(const Run *run);
RunState *run_get_state(Run *run);

/* Saves the world at its present tick, with the keys that were played let go: whoever opens the
 * save will not be holding them. */
bool run_save(Run *run, const char *path, GError **error);

/* The hash of the world's state, and the bytes that keyframes hold. */
uint64_t run_hash(const Run *run);
size_t run_rewind_bytes(const Run *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)
