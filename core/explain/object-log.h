/* The birth and death of every object of a run, so that a story can follow causes back. */
#pragma once

#include <carom/carom.h>

#define OBJECT_LOG_EVENTS                                                                          \
  (CAROM_EVENT_SPAWN | CAROM_EVENT_DEATH | CAROM_EVENT_BECOME | CAROM_EVENT_HIT |                  \
   CAROM_EVENT_BLOCKED)

/* Its strings are the world's. */
typedef struct {
  const char *type, *name; /* the latest; a record with no type is of an id that was never added */
  int64_t born, died;      /* `died` only if `cause` is set */
  double death_time;
  CaromId parent; /* the object for which the spawning rule ran */
  CaromId killer, credit, agent;
  CaromId last_target;
  const char *cause, *hit_kind;
  const char *killer_type; /* or the agent's, at the time */
  uint32_t birth_rule, death_rule;
  bool born_of_death;   /* its parent had died by then */
  bool killer_was_dead; /* as when a death deals a blast */
} ObjectRecord;

typedef struct {
  ObjectRecord *records; /* by id */
  size_t count, room;
} ObjectLog;

void object_log_clear(ObjectLog *objects);

/* Takes in the objects of a world that was resumed from a save, as if they had always been there.
 * One that has not started has none. */
void object_log_adopt(ObjectLog *objects, CaromWorld *world);

/* Takes in an event. Give it all of OBJECT_LOG_EVENTS; others are passed over. */
void object_log_hear(ObjectLog *objects, const CaromWorld *world, const CaromEvent *event);

/* An object's record, until the next event; NULL if it has not been added. */
const ObjectRecord *object_log_record(const ObjectLog *objects, CaromId id);

/* The first object after `after` that was given this name, or 0. */
CaromId object_log_next_named(const ObjectLog *objects, const char *name, CaromId after);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ObjectLog, object_log_clear)
