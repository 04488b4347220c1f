/* The wording that all stories share. */
#pragma once

#include "explain/census.h"
#include "explain/replay.h"
#include "explain/story.h"

typedef struct {
  const CaromScenario *scenario;
  CaromStory *story;
  Census census;
  GPtrArray *phrases;
} Teller;

void teller_init(Teller *teller, const CaromScenario *scenario);
void teller_clear(Teller *teller);

/* Hands over the finished story. */
CaromStory *teller_finish(Teller *teller);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Teller, teller_clear)

/* ---- Phrases, which last until the next call of tell_event() ----------------------------------
 */

const char *phrase(Teller *teller, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "12.35": rounded for reading. */
const char *phrase_number(Teller *teller, double number);

/* "tick 9" */
const char *phrase_tick(Teller *teller, int64_t tick);

/* "1 hit" or "3 hits" */
const char *phrase_count(Teller *teller, uint64_t count, const char *noun);

/* "red", or for an object with no name "missile #4". */
const char *phrase_object(Teller *teller, CaromId id);

/* "rule 1 "shot" (damage, duel.yaml:14)" */
const char *phrase_rule(Teller *teller, uint32_t number);

/* ", under rule 1 (...)", or nothing for rule 0. */
const char *phrase_under(Teller *teller, uint32_t rule);

/* "missile #4 hit blue for 1 (impact), leaving health 2, under rule 1 (...)", and so on. */
const char *phrase_event(Teller *teller, const CaromWorld *world, const CaromEvent *event);

/* "was killed by missile #4 (impact), under rule 1 (...)", and so on. */
const char *phrase_death(Teller *teller, const Record *record);

/* ---- Sentences ------------------------------------------------------------------------------- */

/* Gives the story its reason and its first sentence. */
void tell_answer(Teller *teller, CaromReason reason, int64_t tick, uint32_t rule, const char *text);

void tell_remark(Teller *teller, const char *text);

/* Adds an event to the list of what happened, and frees all phrases. */
void tell_event(Teller *teller, const CaromWorld *world, const CaromEvent *event);

/* Remarks on other objects that had this one's name. */
void tell_of_namesakes(Teller *teller, CaromId id);

/* Remarks that the run was stopped, if it was. */
void tell_of_stop(Teller *teller, const Playback *playback);

/* Whether a run that has been played reached a tick, unless it is CAROM_WHOLE_RUN, and added each
 * of `count` objects. No error is set if it was cancelled. */
bool teller_check_run(Teller *teller, const Playback *playback, int64_t tick, const CaromId *ids,
                      size_t count, GError **error);
