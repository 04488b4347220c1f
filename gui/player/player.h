/* The viewer without its widgets: what is open, where it stands in time, and what is selected.
 * Every call returns at once, and the work is done on another thread.
 *
 * Signals: "changed", when anything that can be read here has; "caught", with a const HistoryEntry
 * *, when an event has paused the play; "lost", with a string of their paths, when trials have
 * given way to changes in the file. */
#pragma once

#include <gio/gio.h>

#include "run/run.h"

#define VIEW_TYPE_PLAYER (player_get_type())
G_DECLARE_FINAL_TYPE(Player, player, VIEW, PLAYER, GObject)

Player *player_new(void);

/* ---- What is open ---------------------------------------------------------------------------- */

/* Begins a source, and reloads it whenever one of its files or plugins is saved. */
void player_open(Player *self, RunSource *source);
void player_close(Player *self);

/* Loads it again and plays to the same tick. If it is refused, the last good run stays. */
void player_reload(Player *self);

/* What was last asked for; NULL if nothing is open. */
RunSource *player_source(Player *self);

/* The latest state, or NULL while there is no run. It lasts until the next "changed". */
RunState *player_state(Player *self);

/* Why the latest load was refused, or NULL. */
const char *player_error(Player *self);

/* Whether it has yet to finish a load, and to finish anything at all. */
bool player_is_loading(Player *self);
bool player_is_busy(Player *self);

/* ---- Changes --------------------------------------------------------------------------------- */

/* Reloads with a trial changed as by source_with_trial(). One that is refused is taken back. */
void player_try(Player *self, const char *path, const char *value);

/* The same, but it is undone together with the last change, if that was of the same entry or value.
 */
void player_amend(Player *self, const char *path, const char *value);

/* Whether the error is that of a trial which was taken back. */
bool player_took_back(Player *self);

bool player_can_undo(Player *self);
bool player_can_redo(Player *self);
void player_undo(Player *self);
void player_redo(Player *self);

/* Puts the trials in the file, as write_back() describes, after which they cannot be undone. It
 * must not be loading, since the last of them might yet be refused. */
bool player_write(Player *self, const char *copy, GString *doubts, GError **error);

/* ---- Saves ----------------------------------------------------------------------------------- */

/* Pauses, and begins the run from the save in a file, or from tick 0 if `path` is NULL. That is a
 * change, which can be undone, and is taken back if the save is refused. False if it cannot be
 * read. */
bool player_resume(Player *self, const char *path, GError **error);

/* Saves the world as it stands, as by run_save(). The task, which is taken, gets the tick. */
void player_save(Player *self, const char *path, GTask *task);

/* ---- Time ------------------------------------------------------------------------------------ */

/* Playing a run that is over plays it again. */
void player_set_playing(Player *self, bool playing);
bool player_is_playing(Player *self);

/* How many times faster than the scenario's own rate it plays. */
void player_set_speed(Player *self, double speed);
double player_speed(Player *self);

/* Lets time pass while it plays. Call it once for each picture, before painting. */
void player_advance(Player *self, double seconds);

/* How far along the state's tick to paint. */
double player_fraction(Player *self);

/* Pauses, and goes to a tick, or to the end if that comes first. */
void player_seek(Player *self, int64_t tick);

/* The tick that it is on its way to, or else stands at. */
int64_t player_goal(Player *self);

/* Pauses, and gives up a seek wherever that has got to. */
void player_halt(Player *self);

/* Forgets the recorded keys, and plays from the first tick. */
void player_restart(Player *self);

/* From now on, pauses at each event that a filter wants; NULL wants none. */
void player_pause_on(Player *self, EntryFilter *filter);

/* Plays until a filter wants an event, or something else pauses it. */
void player_play_until(Player *self, EntryFilter *filter);

/* ---- Input and options ---------------------------------------------------------------------- */

/* Records a key for the next tick. Pressing one after a rewind discards the later play. */
void player_key(Player *self, const char *key, bool down);

/* The same for the pointer's place in the world. It discards no later play. */
void player_point(Player *self, const char *axis, CaromVec at);

const ViewOptions *player_options(Player *self);
void player_set_options(Player *self, const ViewOptions *options);

/* Changes the camera and what it follows. It emits nothing, so it may be called while painting. */
void player_set_view(Player *self, const CaromCamera *camera, Follow follow);

/* Selects up to two objects; 0 is none. */
void player_select(Player *self, CaromId first, CaromId second);
