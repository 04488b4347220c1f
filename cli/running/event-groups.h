/* Who hit whom, who died of what and who became what, added up as a run goes on, in little memory.
 */
#pragma once

#include <carom/carom.h>

/* An object as a person would call it. Either may be NULL. */
typedef struct {
  const char *name, *type;
} ObjectLabel;

/* What makes events alike. The strings are the world's. */
typedef struct {
  CaromEventKind kind; /* a hit, a blocked hit, a death or a becoming */
  uint32_t rule;       /* the rule that blocked, or that killed or changed it without a hit */
  ObjectLabel target, source, credit; /* with no hit, the source is the agent */
  const char *hit_kind, *cause;       /* a becoming's `cause` is its new type */
} EventGroupKey;

typedef struct {
  EventGroupKey group_key;
  uint64_t count;
  double amount;
  int64_t first_tick, last_tick;
} EventGroup;

typedef struct EventGroups EventGroups;

/* Listens to a world that has not started. Free the groups first. */
EventGroups *event_groups_new(CaromWorld *world);
void event_groups_free(EventGroups *groups);

/* The `most` weightiest EventGroup of these kinds, in the order in which they began. Those with
 * names weigh most; if they are too many to show, all are told by type. */
GArray *event_groups_digest(const EventGroups *groups, uint32_t kinds, unsigned most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EventGroups, event_groups_free)
