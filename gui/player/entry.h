/* An event as the viewer keeps it, and filters over such entries. */
#pragma once

#include <carom/carom.h>

#define HARM (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_DEATH)

/* An object, as it was when it took part in an event. */
typedef struct {
  CaromId id;
  const char *name; /* interned, or NULL */
  CaromType type;   /* 0 if it was gone by then */
  bool ghost;
} Party;

typedef struct {
  CaromEventKind kind;
  uint32_t rule, by;
  int64_t tick;
  Party subject; /* whom it is about: the target, or the first of a pair */
  Party other;   /* the source, or the second of a pair */
  char *word;    /* a GRefString or NULL: the kind of hit, cause, condition, old type or note */
  double amount, asked, health;
} Entry;

/* Both from a listener. */
Party party_from_world(const CaromWorld *world, CaromId id);
Entry entry_from_event(const CaromWorld *world, const CaromEvent *event);

Entry entry_copy(const Entry *entry);
void entry_clear(Entry *entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, entry_clear)

/* Which entries are wanted. It never changes once it is shared. */
typedef struct Filter Filter;

/* Wants the entries of these kinds, about `subject` unless that is 0, in which each word of `text`
 * is found: in the name of the kind, or of either object, its type, the cause, a rule or its
 * plugin, in any case. A number, with or without #, is an object's id. `text` may be NULL. */
Filter *filter_new(uint32_t kinds, CaromId subject, const char *text);
Filter *filter_ref(Filter *filter);
void filter_unref(Filter *filter);

/* Only for a filter that has not been shared yet. */
void filter_skip_ghost_deaths(Filter *filter);

/* A NULL filter wants nothing. */
bool filter_wants(const Filter *filter, const Entry *entry, const CaromScenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Filter, filter_unref)
