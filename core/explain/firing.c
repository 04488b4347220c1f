/* The story of a rule: why it never fired, or stopped firing. */
#include "explain/attempt-log.h"
#include "explain/event-text.h"
#include "explain/rules.h"

#include <math.h>
#include <string.h>

typedef struct {
  StoryWriter writer;
  const CaromRuleInfo *rule;
  const AttemptLog *log;
  int64_t first_tick, last_tick;
} RuleStory;

/* ---- Which rule is meant --------------------------------------------------------------------- */

static uint32_t refuse(GError **error, char *message)
{
  g_autofree char *printable = carom_printable(message);

  g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, printable);
  g_free(message);
  return 0;
}

static uint32_t find_rule(const CaromScenario *scenario, const char *word, GError **error)
{
  enum { MOST_LISTED = 60 }; /* bytes */
  const uint32_t count = carom_scenario_info(scenario)->rule_count;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GString) users = g_string_new(NULL);
  uint32_t user = 0, user_count = 0;
  guint64 number;

  for (uint32_t i = 1; i <= count; i++) {
    const CaromRuleInfo *rule = carom_scenario_rule(scenario, i);

    if (g_strcmp0(rule->name, word) == 0)
      return i;
    g_ptr_array_add(names, (char *)(rule->name ? rule->name : rule->use));
    if (!g_str_equal(rule->use, word))
      continue;
    user = i;
    if (users->len < MOST_LISTED)
      g_string_append_printf(users, "%s%u (line %u)", user_count ? ", " : "", i, rule->place.line);
    user_count++;
  }
  if (user_count == 1)
    return user;
  if (user_count > 1)
    return refuse(error, g_strdup_printf("%u rules use '%s': give a name or a number, such as %s",
                                         user_count, word, users->str));
  if (g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT64, &number, NULL))
    return number >= 1 && number <= count
               ? (uint32_t)number
               : refuse(error, g_strdup_printf("there is no rule %s: the scenario has %u, from 1",
                                               word, count));

  const char *nearest = carom_nearest_word(word, (const char *const *)names->pdata, names->len);

  if (nearest)
    return refuse(error,
                  g_strdup_printf("no rule is called '%s'; did you mean '%s'?", word, nearest));
  return refuse(error,
                g_strdup_printf("no rule is called '%s': give a rule's name, or its number", word));
}

/* ---- A failure in words ---------------------------------------------------------------------- */

static const char *phrase_name(StoryWriter *writer, ObjectName object)
{
  if (!object.type)
    return phrase_object(writer, object.id);

  g_autofree char *text = text_for_object(object.name, object.type, object.id);

  return phrase(writer, "%s", text);
}

/* What a word in braces stands for, or NULL. */
static const char *fill_in(RuleStory *self, const Failure *failure, const char *word)
{
  const CaromPlugin *plugin = self->rule->plugin;

  if (g_str_equal(word, "object"))
    return phrase_name(&self->writer, failure->about);
  if (g_str_equal(word, "value"))
    return phrase_number(&self->writer, failure->value);
  for (uint32_t i = 0; i < plugin->param_count; i++)
    if (g_str_equal(word, plugin->params[i].name))
      return self->rule->values[i] ? self->rule->values[i] : "none";
  return NULL;
}

static const char *phrase_reason(RuleStory *self, const Failure *failure)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (const char *at = failure->text; *at; at++) {
    size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
    g_autofree char *word = length && at[length + 1] == '}' ? g_strndup(at + 1, length) : NULL;
    const char *filling = word ? fill_in(self, failure, word) : NULL;

    if (filling) {
      g_string_append(text, filling);
      at += length + 1;
    } else {
      g_string_append_c(text, *at);
    }
  }
  return phrase(&self->writer, "%s", text->str);
}

static const char *phrase_condition(StoryWriter *writer, const Failure *failure)
{
  g_autofree char *failed = text_for_failed_condition(failure->text);

  if (failure->working && !g_str_equal(failure->working, failure->text))
    return phrase(writer, "%s, which came to %s", failed, failure->working);
  if (!isnan(failure->value))
    return phrase(writer, "%s, and it was %s", failed, phrase_number(writer, failure->value));
  return phrase(writer, "%s", failed);
}

static const char *phrase_miss(RuleStory *self, const Failure *failure)
{
  StoryWriter *writer = &self->writer;
  const double within = self->rule->within;

  if (failure->value <= within && !self->rule->pairs)
    return "its objects came together, but it makes no contacts of its own, and changed nothing";
  if (failure->value <= within && !carom_scenario_info(writer->scenario)->sweep)
    return "its objects passed through each other within a tick, which 'sweep: false' lets them";
  if (failure->value <= within)
    return "its objects came together, but one had died or was yet to be added";
  if (within == 0)
    return phrase(writer, "its objects did not touch: the nearest miss was by %s",
                  phrase_number(writer, failure->value));
  return phrase(writer, "its objects did not come within %s: the nearest missed that by %s",
                phrase_number(writer, within), phrase_number(writer, failure->value - within));
}

static const char *phrase_what(RuleStory *self, const Failure *failure)
{
  StoryWriter *writer = &self->writer;

  switch (failure->kind) {
  case CAROM_ATTEMPT_DECLINED:
    return phrase_reason(self, failure);
  case CAROM_ATTEMPT_CONDITION_FAILED:
    return phrase_condition(writer, failure);
  case CAROM_ATTEMPT_UNLUCKY:
    return phrase(writer, "its chance of %s failed", phrase_number(writer, failure->value));
  case CAROM_ATTEMPT_REFUSED:
    return phrase(writer, "%s refused the contact", phrase_rule(writer, failure->by));
  case CAROM_ATTEMPT_UNMATCHED:
    return failure->value > 0
               ? phrase(writer, "only ghosts matched '%s', and they meet nothing", failure->text)
               : phrase(writer, "nothing matched '%s'", failure->text);
  case CAROM_ATTEMPT_MISSED:
    return phrase_miss(self, failure);
  default:
    return "it ran and changed nothing, and its plugin gave no reason";
  }
}

/* "it was reloading (tower #3, at tick 9)" */
static const char *phrase_failure(RuleStory *self, const Failure *failure)
{
  StoryWriter *writer = &self->writer;
  const char *what = phrase_what(self, failure);

  if (!failure->self.id)
    return what;
  return phrase(writer, "%s (%s%s%s, at %s)", what, phrase_name(writer, failure->self),
                failure->other.id ? " and " : "",
                failure->other.id ? phrase_name(writer, failure->other) : "",
                phrase_tick(writer, failure->tick));
}

/* ---- The answer ------------------------------------------------------------------------------ */

/* How far the rule got. A reason that names an object is about a near thing. */
static int progress_of(const Failure *failure)
{
  static const int steps[] = {[CAROM_ATTEMPT_UNMATCHED] = 0,
                              [CAROM_ATTEMPT_MISSED] = 1,
                              [CAROM_ATTEMPT_IDLE] = 2,
                              [CAROM_ATTEMPT_REFUSED] = 3,
                              [CAROM_ATTEMPT_CONDITION_FAILED] = 4,
                              [CAROM_ATTEMPT_UNLUCKY] = 5,
                              [CAROM_ATTEMPT_DECLINED] = 6};

  return steps[failure->kind] + (failure->about.id != 0);
}

/* For a rule that has never fired, the furthest that it got matters most. For one that has stopped,
 * what has held it back longest does, since a reload or the end of a contact soon passes. */
static double weight_of(const RuleStory *self, const Failure *failure)
{
  const double ticks = (double)(self->last_tick - self->log->last_act);

  if (self->log->acts == 0)
    return progress_of(failure) + (double)failure->ticks / (ticks + 1);
  if (failure->kind == CAROM_ATTEMPT_IDLE)
    return -1;
  if (failure->kind == CAROM_ATTEMPT_MISSED)
    return ticks / 2; /* only the misses that set a record are told */
  if (self->rule->second && failure->kind != CAROM_ATTEMPT_UNMATCHED &&
      failure->first_tick > self->log->last_act + 1)
    return ticks + (double)failure->ticks; /* they met anew */
  return (double)failure->ticks;
}

static const Failure *chief_failure(const RuleStory *self)
{
  const GArray *lately = self->log->lately;
  const Failure *chief = NULL;

  for (guint i = 0; i < lately->len; i++) {
    const Failure *failure = &g_array_index(lately, Failure, i);

    if (weight_of(self, failure) >= (chief ? weight_of(self, chief) : 0))
      chief = failure;
  }

  /* Subjects that came late are no reason. */
  bool is_stale = chief && !self->rule->second && chief->kind == CAROM_ATTEMPT_UNMATCHED &&
                  chief->last_tick < self->last_tick;

  return is_stale ? NULL : chief;
}

static CaromReason reason_of(const Failure *failure)
{
  static const CaromReason reasons[] = {[CAROM_ATTEMPT_IDLE] = CAROM_REASON_IDLE,
                                        [CAROM_ATTEMPT_DECLINED] = CAROM_REASON_DECLINED,
                                        [CAROM_ATTEMPT_CONDITION_FAILED] =
                                            CAROM_REASON_CONDITION_FAILED,
                                        [CAROM_ATTEMPT_UNLUCKY] = CAROM_REASON_CONDITION_FAILED,
                                        [CAROM_ATTEMPT_REFUSED] = CAROM_REASON_REFUSED,
                                        [CAROM_ATTEMPT_UNMATCHED] = CAROM_REASON_UNMATCHED,
                                        [CAROM_ATTEMPT_MISSED] = CAROM_REASON_MISSED};

  if (failure->kind == CAROM_ATTEMPT_UNMATCHED && failure->value > 0)
    return CAROM_REASON_GHOST;
  return reasons[failure->kind];
}

static const char *phrase_no_occasion(const RuleStory *self)
{
  const CaromPlugin *plugin = self->rule->plugin;
  bool heeds_hits = plugin->guard || plugin->hurt;

  if (self->last_tick == 0)
    return "no tick had been played";
  if (self->rule->second)
    return "no two of its objects could meet, being one object or one family";
  if (heeds_hits && plugin->death)
    return "none of its subjects was hit or died";
  if (heeds_hits || plugin->death)
    return heeds_hits ? "none of its subjects was hit" : "none of its subjects died";
  return "it changed nothing, and its plugin gave no reason";
}

static const char *phrase_acts(RuleStory *self)
{
  StoryWriter *writer = &self->writer;
  const AttemptLog *log = self->log;

  if (log->acts == 0 && self->first_tick > 0)
    return phrase(writer, "did not fire after %s", phrase_tick(writer, self->first_tick));
  if (log->acts == 0)
    return "never fired";
  if (log->first_act == log->last_act)
    return phrase(writer, "fired %s, at %s", phrase_count(writer, log->acts, "time"),
                  phrase_tick(writer, log->last_act));
  return phrase(writer, "fired %s, from %s to %s", phrase_count(writer, log->acts, "time"),
                phrase_tick(writer, log->first_act), phrase_tick(writer, log->last_act));
}

static void write_verdict(RuleStory *self)
{
  StoryWriter *writer = &self->writer;
  const AttemptLog *log = self->log;
  const Failure *chief = chief_failure(self);
  const uint32_t number = self->rule->number;
  const char *opening =
      phrase(writer, "R%s %s", phrase_rule(writer, number) + 1, phrase_acts(self));

  writer->story->acts = log->acts;
  writer->story->last_act = log->last_act;
  if (chief) {
    writer->story->first = chief->self.id;
    writer->story->second = chief->other.id;
    writer->story->gap = chief->kind == CAROM_ATTEMPT_MISSED ? chief->value : -1;
    write_answer(writer, reason_of(chief), chief->tick, number,
                 phrase(writer, "%s%s %s.", opening, log->acts ? ". After that," : ", because",
                        phrase_failure(self, chief)));
  } else if (log->acts) {
    write_answer(writer, CAROM_REASON_FIRED, log->last_act, number, phrase(writer, "%s.", opening));
  } else {
    write_answer(writer, CAROM_REASON_IDLE, -1, number,
                 phrase(writer, "%s, because %s.", opening, phrase_no_occasion(self)));
  }
}

static void write_failure(RuleStory *self, const Failure *failure)
{
  StoryWriter *writer = &self->writer;
  bool is_miss = failure->kind == CAROM_ATTEMPT_MISSED;
  const char *when = phrase(writer, "Tick %" G_GINT64_FORMAT, failure->tick);

  if (!is_miss && failure->first_tick < failure->last_tick)
    when = phrase(writer, "Ticks %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT, failure->first_tick,
                  failure->last_tick);
  if (!is_miss && failure->count > 1)
    when = phrase(writer, "%s, %s", when, phrase_count(writer, failure->count, "time"));
  story_add(writer->story,
            (CaromSentence){CAROM_SENTENCE_EVENT,
                            phrase(writer, "%s: %s.", when, phrase_failure(self, failure)),
                            failure->tick, failure->by ? failure->by : self->rule->number,
                            failure->self.id});
}

static void write_failures(RuleStory *self)
{
  const AttemptLog *log = self->log;

  for (guint i = 0; i < log->all->len; i++) {
    const Failure *failure = &g_array_index(log->all, Failure, i);

    /* Each pair that a rule fires for has first come ever nearer. */
    if (log->acts == 0 ||
        (failure->kind != CAROM_ATTEMPT_MISSED && failure->kind != CAROM_ATTEMPT_IDLE))
      write_failure(self, failure);
  }
  if (log->untold)
    write_remark(&self->writer, phrase(&self->writer, "It held back %s for other reasons.",
                                       phrase_count(&self->writer, log->untold, "more time")));
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *objects)
{
  object_log_hear(objects, world, event);
}

CaromStory *carom_explain_rule(const CaromReplay *replay, const char *rule, int64_t tick,
                               GError **error)
{
  uint32_t number = find_rule(replay->scenario, rule ? rule : "", error);

  return number ? carom_explain_rule_number(replay, number, tick, error) : NULL;
}

CaromStory *carom_explain_rule_number(const CaromReplay *replay, uint32_t number, int64_t tick,
                                      GError **error)
{
  if (!carom_scenario_rule(replay->scenario, number)) {
    refuse(error, g_strdup_printf("there is no rule %u", number));
    return NULL;
  }

  g_auto(Playback) playback;
  g_auto(AttemptLog) log;
  RuleStory self = {.rule = carom_scenario_rule(replay->scenario, number), .log = &log};
  CaromStory *story = NULL;

  writer_init(&self.writer, replay->scenario);
  playback_init(&playback, replay);
  self.first_tick = playback.first_tick;
  object_log_adopt(&self.writer.objects, playback.world);
  attempt_log_init(&log, playback.world, number);
  carom_world_listen(playback.world, CAROM_EVENT_SPAWN | CAROM_EVENT_BECOME, hear,
                     &self.writer.objects);
  while (playback_advance(&playback) && carom_world_tick(playback.world) != tick)
    continue;
  self.last_tick = carom_world_tick(playback.world);
  if (writer_check_run(&self.writer, &playback, tick, NULL, 0, error)) {
    write_verdict(&self);
    write_whole_rule(&self.writer, self.rule);
    write_failures(&self);
    write_gaps(&self.writer, &playback);
    story = writer_finish(&self.writer);
  }
  writer_clear(&self.writer);
  return story;
}
