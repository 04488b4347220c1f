/* Events: what happened, in the order in which it happened.
 *
 * Totals are always kept. Records are made only for the kinds that someone polls or listens for,
 * and asking for them changes no result. */
#ifndef CAROM_EVENT_H
#define CAROM_EVENT_H

#include <carom/base.h>

G_BEGIN_DECLS

/* Each kind is a bit, and is listed with its fields beside `tick` and `time`. Other fields are 0.
 * Later releases may add kinds. */
typedef enum {
  CAROM_EVENT_SPAWN = 1 << 0, /* id, type, at, and any handle that was passed to it; from a hook,
                                 its rule and its `self` as source */
  CAROM_EVENT_BEGIN = 1 << 1, /* a, b, within, pair */
  CAROM_EVENT_END = 1 << 2,   /* a, b, within, pair */
  CAROM_EVENT_HIT =
      1 << 3, /* source, target, credit, hit_kind, asked, amount, health, rule,
                 at, pair; `by` is the first rule that changed the amount. If it
                 was relayed, here and when blocked, `id` is the part that was struck. */
  CAROM_EVENT_BLOCKED =
      1 << 4, /* source, target, credit, hit_kind, amount as asked, rule, by, at, pair */
  CAROM_EVENT_DEATH = 1 << 5, /* id, type, cause, at, rule, handle; from a hit, its source, credit,
                                 hit_kind and pair; otherwise any agent */
  CAROM_EVENT_REFUSED =
      1 << 6, /* a, b, within, pair, and the rule that refused this tick's contact */
  CAROM_EVENT_SKIPPED = 1 << 7, /* a, b, within, pair, rule, and as text the `if` or "chance" that
                                   kept the rule from this contact; once for each contact */
  CAROM_EVENT_DEFLECT = 1 << 8, /* id, at, velocity, rule (0 for the world's edge) */
  CAROM_EVENT_BECOME =
      1 << 9, /* id, type, at, rule, handle, any agent, and the type that it was as text */
  CAROM_EVENT_HEAL = 1 << 10, /* id, amount, health, rule, at, any agent */
  CAROM_EVENT_NOTE = 1 << 11, /* id, text, rule */
  CAROM_EVENT_BEND = 1 << 12, /* a new leg of a path that a rule gave: id, at, its motion as
                                 velocity, rule, and if known its cause and the source of that */
} CaromEventKind;

#define CAROM_EVENT_ALL UINT32_MAX

/* One of the two objects of an event, as it was then. */
typedef struct {
  CaromId id;       /* 0 for the source of a hit that has none */
  const char *type; /* NULL if that is not known */
  void *handle;     /* NULL once it has been removed, as the source of a lasting poison may be */
} CaromEventObject;

/* Who met, and where. The library makes it, and later releases may add to its end. */
typedef struct {
  CaromEventObject first, second; /* `a` and `b`; or the source or agent, and whom it acted on */

  /* Of `a` and `b`, the point is midway between their outlines. Otherwise it is the same if the two
   * touch, and if not, the second's nearest point. A relayed hit's is on the part that was struck.
   * If the first is gone or is the second, it is the second's centre, and the rest are 0. */
  CaromVec point;
  CaromVec normal; /* of length 1, from the first toward the second */
  double depth;    /* how far they overlap; a gap is negative */
} CaromEventPair;

/* Strings last as long as the world, but for a note's text, which lasts until the listener returns
 * or the next event is polled. `pair` lasts until the listener returns, or once it is polled, until
 * the world is next stepped or restored. */
typedef struct {
  CaromEventKind kind;
  uint32_t rule, by; /* from 1 */
  int64_t tick;
  double time; /* along the tick's move: 0 before it, 1 after */
  CaromId id;
  CaromId a, b; /* `a` is the lower */
  CaromId source, target, credit;
  const char *type, *cause, *hit_kind, *text;
  double within, asked, amount, health;
  CaromVec at, velocity;
  void *handle;
  CaromVec from; /* of a bend: where it was just before, which is not `at` if the leg jumps */
  const CaromEventPair *pair; /* NULL unless its kind lists it, or it has an agent */
  CaromId agent; /* who caused it with no hit: the object for which the rule ran, or if that is
                    `id`, the other of its contact or the source of its hit */
} CaromEvent;

/* Hears an event as it happens. It may read the world, which stands at the event's time. */
typedef void (*CaromListener)(const CaromWorld *world, const CaromEvent *event, void *data);

/* From now on, keeps the events of these kinds, and no others, until they are polled. */
CAROM_EXPORT void carom_world_record(CaromWorld *world, uint32_t kinds);

/* Takes the oldest recorded event. FALSE if there is none. */
CAROM_EXPORT gboolean carom_world_next_event(CaromWorld *world, CaromEvent *event);

/* Calls a function for each event of these kinds, on the thread that steps the world. A second call
 * with the same function and data replaces the kinds, and 0 ends it. Not from a listener. */
CAROM_EXPORT void carom_world_listen(CaromWorld *world, uint32_t kinds, CaromListener listener,
                                     void *data);

/* How many events of these kinds there have been. */
CAROM_EXPORT uint64_t carom_world_event_total(const CaromWorld *world, uint32_t kinds);

/* One working-out of a formula. `key` and `formula` last as long as the scenario, and no two
 * formulas share a pointer. `working` lasts until the function that is told of it returns. */
typedef struct {
  int64_t tick;
  uint32_t rule;       /* from 1; 0 for `until` */
  CaromId self, other; /* whom its bare names and `other.` meant; or 0 */
  const char *key;     /* that it stands under, such as "amount" or "if" */
  const char *formula; /* "power - other.armour" */
  const char *working; /* "4 - 9". What it had no need to read keeps its name. */
  double result;       /* -5 */
  double value;        /* 0: the result, rounded and clamped as its key requires */
} CaromWorking;

/* It may read the world. */
typedef void (*CaromWorkingFunc)(const CaromWorld *world, const CaromWorking *working, void *data);

/* Calls a function for each formula that is worked out with this object as its `self` or `other`,
 * or with 0 for every one. That changes no result. Another call replaces it, and NULL ends it. */
CAROM_EXPORT void carom_world_watch_formulas(CaromWorld *world, CaromId about,
                                             CaromWorkingFunc func, void *data);

/* What came of a rule's chance to act. Later releases may add kinds. */
typedef enum {
  CAROM_ATTEMPT_ACTED,    /* its hook ran, and changed something or gave a verdict */
  CAROM_ATTEMPT_IDLE,     /* its hook ran, changed nothing, and gave no reason */
  CAROM_ATTEMPT_DECLINED, /* `text`, `about` and `value` are as carom_decline() was given them */
  CAROM_ATTEMPT_CONDITION_FAILED, /* `text` is the condition, and `value` what it read, or NaN */
  CAROM_ATTEMPT_UNLUCKY,          /* `value` is the chance */
  CAROM_ATTEMPT_REFUSED,          /* the rule `by` refused the contact */
  CAROM_ATTEMPT_UNMATCHED, /* in this move the side written as `text` had only `value` ghosts */
  CAROM_ATTEMPT_MISSED,    /* by a gap of `value`, the least since the rule last had a pair */
} CaromAttemptKind;

/* The library makes it, and later releases may add to its end. */
typedef struct {
  CaromAttemptKind kind;
  CaromHookKind hook; /* that ran, or would have */
  CaromId self, other, about;
  uint32_t by;
  const char *text; /* it lasts until the function that is told of it returns */
  double value;
} CaromAttempt;

/* It may read the world. */
typedef void (*CaromAttemptFunc)(const CaromWorld *world, const CaromAttempt *attempt, void *data);

/* Calls a function whenever a rule acts or might have. That slows the run, and changes no result.
 * One rule is watched at a time; a NULL function, or a rule that is not there, watches none. */
CAROM_EXPORT void carom_world_watch_rule(CaromWorld *world, uint32_t rule, CaromAttemptFunc func,
                                         void *data);

/* A kind's name, as logs write it; NULL for a bit past the last kind. */
CAROM_EXPORT const char *carom_event_kind_name(CaromEventKind kind);

/* The kind of a name, or 0. */
CAROM_EXPORT CaromEventKind carom_event_kind_from_name(const char *name);

/* Appends an event as one line of JSON, with its newline. Like carom_event_text() it does not read
 * `pair`, so the event may be a copy that was kept. */
CAROM_EXPORT void carom_event_append_json(const CaromEvent *event, GString *json);

/* The same with the point, normal and types, as `carom run` logs it, while `pair` lasts. */
CAROM_EXPORT void carom_event_append_full_json(const CaromEvent *event, GString *json);

G_END_DECLS

#endif
