/* The wording that all stories share. */
#pragma once

#include "explain/object-log.h"
#include "explain/replay.h"
#include "explain/story.h"
#include "explain/workings.h"

typedef struct {
  const CaromScenario *scenario;
  CaromStory *story;
  ObjectLog objects;
  Workings workings;
  GPtrArray *phrases;
} StoryWriter;

void writer_init(StoryWriter *writer, const CaromScenario *scenario);
void writer_clear(StoryWriter *writer);

/* Hands over the finished story. */
CaromStory *writer_finish(StoryWriter *writer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StoryWriter, writer_clear)

/* ---- Phrases, which last until the next call of write_event() ----------------------------- */

const char *phrase(StoryWriter *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "12.35": rounded for reading. */
const char *phrase_number(StoryWriter *writer, double number);

/* "tick 9" */
const char *phrase_tick(StoryWriter *writer, int64_t tick);

/* "1 hit" or "3 hits" */
const char *phrase_count(StoryWriter *writer, uint64_t count, const char *noun);

/* "red", or for an object with no name "missile #4". */
const char *phrase_object(StoryWriter *writer, CaromId id);

/* "rule 1 "shot" (damage, duel.yaml:14)" */
const char *phrase_rule(StoryWriter *writer, uint32_t number);

/* ", under rule 1 (...)", or nothing for rule 0. */
const char *phrase_under(StoryWriter *writer, uint32_t rule);

/* "missile #4 hit blue for 1 (impact), leaving health 2, under rule 1 (...)", and so on. */
const char *phrase_event(StoryWriter *writer, const CaromWorld *world, const CaromEvent *event);

/* "died of damage (impact) from missile #4, under rule 1 (...)", and so on. */
const char *phrase_death(StoryWriter *writer, const ObjectRecord *record);

/* ---- Sentences ------------------------------------------------------------------------------- */

/* Gives the story its reason and its first sentence. */
void write_answer(StoryWriter *writer, CaromReason reason, int64_t tick, uint32_t rule,
                  const char *text);

void write_remark(StoryWriter *writer, const char *text);

/* Adds an event to the list of what happened, and frees all phrases. */
void write_event(StoryWriter *writer, const CaromWorld *world, const CaromEvent *event);

/* Remarks on the latest working of each formula, unless an event has told it. */
void write_workings(StoryWriter *writer);

/* Remarks on other objects that had this one's name. */
void write_namesakes(StoryWriter *writer, CaromId id);

/* Remarks on what the story cannot tell: what came before a save, or after the run was stopped. */
void write_gaps(StoryWriter *writer, const Playback *playback);

/* Whether a run that has been played reached a tick, unless it is CAROM_WHOLE_RUN, and added each
 * of `count` objects. No error is set if it was cancelled. */
bool writer_check_run(StoryWriter *writer, const Playback *playback, int64_t tick,
                      const CaromId *ids, size_t count, GError **error);
