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
} ObjectRef;

typedef struct {
  CaromEventKind kind;
  uint32_t rule, by;
  int64_t tick;
  ObjectRef subject; /* whom it is about: the target, or the first of a pair */
  ObjectRef other;   /* the source or agent, or the second of a pair */
  ObjectRef part;    /* that relayed a hit to the subject; or zeros */
  char *word;        /* a GRefString or NULL: the kind of hit, cause, condition, old type or note */
  const char *fatal_kind; /* interned: the kind of the hit behind a death, or NULL */
  double within, amount, asked, health;
} HistoryEntry;

/* Both from a listener. */
ObjectRef object_ref_from_world(const CaromWorld *world, CaromId id);
HistoryEntry entry_from_event(const CaromWorld *world, const CaromEvent *event);

/* As much of the event as the entry kept. Its strings last as long as the entry and scenario. */
CaromEvent entry_to_event(const HistoryEntry *entry, const CaromScenario *scenario);

HistoryEntry entry_copy(const HistoryEntry *entry);
void entry_clear(HistoryEntry *entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HistoryEntry, entry_clear)

/* Which entries are wanted. It never changes once it is shared. */
typedef struct EntryFilter EntryFilter;

/* Wants the entries of these kinds, about `subject` unless that is 0, in which each word of `text`
 * is found: in the name or the wording of the kind, or the name of either object, its type, the
 * cause, a rule or its plugin, in any case. A number, with or without #, is an object's id, unless
 * the word before makes it another of the entry's numbers. `text` may be NULL. */
EntryFilter *filter_new(uint32_t kinds, CaromId subject, const char *text);
EntryFilter *filter_ref(EntryFilter *filter);
void filter_unref(EntryFilter *filter);

/* Only for a filter that has not been shared yet. */
void filter_skip_ghost_deaths(EntryFilter *filter);

/* A NULL filter wants nothing. */
bool filter_wants(const EntryFilter *filter, const HistoryEntry *entry,
                  const CaromScenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EntryFilter, filter_unref)
