/* Events in words, and answers to "why did that happen?" and "is it balanced?".
 *
 * Both questions play a scenario in worlds of their own, so asking changes no result, and any
 * thread may ask while other worlds play the same scenario. */
#ifndef CAROM_EXPLAIN_H
#define CAROM_EXPLAIN_H

#include <carom/base.h>
#include <carom/event.h>
#include <carom/object.h>

G_BEGIN_DECLS

/* How to play a run from its start. One question may play it more than once, and the functions must
 * do the same each time. All are optional, and are called on the thread that asks. */
typedef struct {
  CaromScenario *scenario;

  /* Sets up a new world before it starts: its seed, last tick, threads and limits. It may resume a
   * save, and a story then tells of what follows that. */
  void (*prepare)(CaromWorld *world, void *data);

  /* Called before tick carom_world_tick() + 1, to press keys or make any other change that the run
   * had there. FALSE cancels the question. */
  gboolean (*before_tick)(CaromWorld *world, void *data);

  void *data;

  /* Called after tick 0 and after each tick that is played to its end, to read the world. */
  void (*after_tick)(CaromWorld *world, void *data);

  uint64_t reserved[3]; /* zeros */
} CaromReplay;

/* ---- Events in words ------------------------------------------------------------------------- */

typedef enum {
  CAROM_WORDING_FULL,  /* as in a story, with coordinates, a hit's kind and rules' places */
  CAROM_WORDING_LINES, /* without those, for a list: the gist, then a line for each detail */
  CAROM_WORDING_BRIEF, /* one line, which also leaves out the rule that it happened under */
} CaromWording;

/* Gives an object's `name`, `type`, `owner` and `ghost`, or as many as are known; `object` comes
 * zeroed. FALSE if none is. In a listener it can pass the call on to carom_world_object(). */
typedef gboolean (*CaromObjectLookup)(CaromId id, CaromObject *object, void *data);

/* An event of a scenario in words, such as "missile #4 hit blue for 1, leaving health 2". Objects
 * that `lookup` does not know, or all if it is NULL, go by their ids. The text is plain UTF-8 with
 * users' control characters escaped, and may change between releases. Free it with g_free(). */
CAROM_EXPORT char *carom_event_text(const CaromEvent *event, const CaromScenario *scenario,
                                    CaromWording wording, CaromObjectLookup lookup, void *data);

/* ---- Why? ------------------------------------------------------------------------------------ */

/* The gist of a story. A pair's is the first that applies to the furthest that they got in the
 * ticks asked about: a contact outweighs a miss or a refusal, and a hit that landed outweighs a
 * failed condition or a block. Later releases may add reasons. */
typedef enum {
  CAROM_REASON_UNPAIRED,         /* no rule pairs the types */
  CAROM_REASON_GHOST,            /* one was a ghost */
  CAROM_REASON_NOT_YET_ADDED,    /* one had not been added yet */
  CAROM_REASON_ALREADY_DEAD,     /* one was dead, or died on its way to the other */
  CAROM_REASON_MISSED,           /* they never came near enough */
  CAROM_REASON_REFUSED,          /* a rule refused the contact */
  CAROM_REASON_CONDITION_FAILED, /* they met, and a rule's `if` or `chance` kept it from running */
  CAROM_REASON_BLOCKED,          /* a guard blocked the hit */
  CAROM_REASON_CHANGED,          /* a guard changed the hit's amount */
  CAROM_REASON_ALREADY_HIT,      /* they touched, and the hit had been dealt in an earlier tick */
  CAROM_REASON_HIT,              /* a hit landed as it was dealt */
  CAROM_REASON_MET,              /* they met and their rules ran, dealing no hit */
  CAROM_REASON_PAIRED,           /* of two types: a rule pairs them */
  CAROM_REASON_ALIVE,            /* of one object: it was alive at the end of the story */
  CAROM_REASON_DIED,             /* of one object */
  CAROM_REASON_STOPPED,          /* one stopped the other, and neither hit */
  CAROM_REASON_SHOVED,           /* one shoved the other, and neither hit */
  CAROM_REASON_DIVERTED,         /* one changed the other's path in another way, as a step does */
  CAROM_REASON_MOVES_ONLY,       /* a rule changes their moves, and none makes contacts */
  CAROM_REASON_FAMILY,           /* one is a part of the other, or both are parts of a third */
  CAROM_REASON_FIRED,            /* of a rule: it acted, and nothing has held it back since */
  CAROM_REASON_UNMATCHED,        /* of a rule: one of its sides had no objects */
  CAROM_REASON_DECLINED,         /* of a rule: its plugin gave a reason, such as no ammunition */
  CAROM_REASON_IDLE, /* of a rule: it had no occasion to act, or its plugin gave no reason */
} CaromReason;

typedef enum {
  CAROM_SENTENCE_ANSWER, /* the first sentence, which answers the question */
  CAROM_SENTENCE_RULE,   /* a rule that bears on it */
  CAROM_SENTENCE_EVENT,  /* something that happened, in order */
  CAROM_SENTENCE_CAUSE,  /* a link in the chain behind a death, latest first */
  CAROM_SENTENCE_REMARK, /* anything else worth knowing */
} CaromSentenceKind;

/* Text is one line of plain UTF-8, not markup, with users' control characters escaped. */
typedef struct {
  CaromSentenceKind kind;
  const char *text;
  int64_t tick;  /* the tick that it tells of, or -1 */
  uint32_t rule; /* the rule that it is chiefly about, or 0 */
  CaromId id;    /* the object that it is chiefly about, or 0 */
} CaromSentence;

typedef struct {
  CaromReason reason;
  CaromId first, second; /* the objects asked about; 0 for a type, and for the second of one */
  int64_t tick;          /* when the reason first held, or the closest approach; else -1 */
  uint32_t rule;         /* the rule behind the reason, or 0 */
  double gap;            /* the least gap between a pair, 0 if they touched; -1 if there is none */
  uint64_t acts;    /* of a rule that was asked about, as carom_world_rule_acts() counts them */
  int64_t last_act; /* the tick of the last of those; else -1 */
} CaromStory;

/* Asks about the whole run, in place of one tick. */
#define CAROM_WHOLE_RUN INT64_C(-1)

/* Tells the story of two objects, of two types, or with a NULL `second` of one object.
 *
 * An object is a name, or an id in decimal, with or without a leading #. A name that passes from
 * object to object means its holder at `tick`, or else its first. With a `tick`, a pair's story is
 * of that tick alone, and an object's is of its life until then. Long stories are abridged.
 *
 * Returns NULL with CAROM_ERROR_ARGUMENT if the run has no such object or tick, and NULL with no
 * error if cancelled. A run that is stopped is told as far as it went, with a remark. */
CAROM_EXPORT CaromStory *carom_explain(const CaromReplay *replay, const char *first,
                                       const char *second, int64_t tick, GError **error);

/* The same for ids. A `second` of 0 asks about one object. */
CAROM_EXPORT CaromStory *carom_explain_ids(const CaromReplay *replay, CaromId first, CaromId second,
                                           int64_t tick, GError **error);

/* Tells why a rule never fired, or stopped firing, in the run up to `tick`. The rule is its name,
 * its number in decimal, or a plugin that no other rule uses. The story's objects, tick and gap are
 * those of the instance that it gives of its reason. It fails as carom_explain() does. */
CAROM_EXPORT CaromStory *carom_explain_rule(const CaromReplay *replay, const char *rule,
                                            int64_t tick, GError **error);

/* The same for a rule's number, from 1. */
CAROM_EXPORT CaromStory *carom_explain_rule_number(const CaromReplay *replay, uint32_t number,
                                                   int64_t tick, GError **error);

/* Tells what the cell of two types holds, playing nothing. NULL if either is not a type. */
CAROM_EXPORT CaromStory *carom_explain_types(const CaromScenario *scenario, CaromType first,
                                             CaromType second);

/* A sentence, from 0, or NULL past the last. Those of one kind stand together, in the order of
 * CaromSentenceKind. It lasts as long as the story, which needs neither scenario nor replay. */
CAROM_EXPORT const CaromSentence *carom_story_sentence(const CaromStory *story, size_t index);

/* The whole story as text, a sentence to a line, under headings. Free it with g_free(). */
CAROM_EXPORT char *carom_story_text(const CaromStory *story);

/* Frees a story; NULL is harmless. */
CAROM_EXPORT void carom_story_free(CaromStory *story);

/* A reason's name, such as "already-hit"; NULL past the last. */
CAROM_EXPORT const char *carom_reason_name(CaromReason reason);

/* ---- Is it balanced? ------------------------------------------------------------------------- */

/* How one run ended. */
typedef struct {
  int64_t tick;                /* the last one played */
  const char *outcome;         /* of the `until` that ended it, or NULL */
  const GError *error;         /* why it was stopped, or NULL */
  const char *const *counters; /* as carom_world_counter_name() lists them; NULL-terminated */
  const double *values;        /* one for each counter */
  const uint64_t *survivors;   /* the living objects of each type, the first at [0] */
} CaromTrial;

/* Plays a run to its end. NULL if it was cancelled. */
CAROM_EXPORT CaromTrial *carom_trial_run(const CaromReplay *replay);

/* Frees a trial; NULL is harmless. */
CAROM_EXPORT void carom_trial_free(CaromTrial *trial);

/* An estimate with its 95% confidence interval. */
typedef struct {
  double value, low, high;
} CaromEstimate;

/* The share of `trials` that were `successes`, with Wilson's interval; 0 to 1 if there are none. */
CAROM_EXPORT CaromEstimate carom_estimate_rate(uint64_t successes, uint64_t trials);

/* Any amount of numbers, summed up in at most 128 KiB. */
typedef struct CaromSample CaromSample;

/* Makes an empty sample, and frees one; NULL is harmless. */
CAROM_EXPORT CaromSample *carom_sample_new(void);
CAROM_EXPORT void carom_sample_free(CaromSample *sample);

/* Adds a number. One that is not finite is left out. */
CAROM_EXPORT void carom_sample_add(CaromSample *sample, double number);

/* How many numbers it has taken. */
CAROM_EXPORT uint64_t carom_sample_count(const CaromSample *sample);

/* The mean, with Student's interval, which is infinite for fewer than two numbers. */
CAROM_EXPORT CaromEstimate carom_sample_mean(const CaromSample *sample);

/* The least number that `percent` of the sample is at or below, or 0 if it is empty. 0 and 100 give
 * the exact extremes. The rest are exact for up to 4,096 distinct numbers, and beyond that are
 * rounded to as many significant bits as leave 4,096. */
CAROM_EXPORT double carom_sample_percentile(const CaromSample *sample, double percent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromStory, carom_story_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromTrial, carom_trial_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSample, carom_sample_free)

G_END_DECLS

#endif
