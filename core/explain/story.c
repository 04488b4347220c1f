#include "explain/story.h"

enum {
  KIND_COUNT = CAROM_SENTENCE_REMARK + 1,
  FIRST_EVENTS = 30, /* how many are kept from the start of a long story */
  LAST_EVENTS = 10,  /* and from its end */
  LOOK_BACK = 6,     /* how far apart in the list the repeats of an event may be */
};

/* An event, and how it went on repeating. */
typedef struct {
  CaromSentence first;
  char *text;
  int64_t last_tick;
  uint64_t times;
} EventRun;

typedef struct {
  CaromStory head;
  GStringChunk *texts;
  GArray *sentences[KIND_COUNT];
  GArray *runs;
  uint64_t left_out;
} Story;

static void clear_run(void *run)
{
  g_free(((EventRun *)run)->text);
}

CaromStory *story_new(void)
{
  Story *self = g_new0(Story, 1);

  self->head = (CaromStory){.tick = -1, .gap = -1, .last_act = -1};
  self->texts = g_string_chunk_new(1024);
  for (int kind = 0; kind < KIND_COUNT; kind++)
    self->sentences[kind] = g_array_new(FALSE, FALSE, sizeof(CaromSentence));
  self->runs = g_array_new(FALSE, FALSE, sizeof(EventRun));
  g_array_set_clear_func(self->runs, clear_run);
  return &self->head;
}

void carom_story_free(CaromStory *story)
{
  Story *self = (Story *)story;

  if (!self)
    return;
  g_string_chunk_free(self->texts);
  for (int kind = 0; kind < KIND_COUNT; kind++)
    g_array_unref(self->sentences[kind]);
  g_array_unref(self->runs);
  g_free(self);
}

void story_add(CaromStory *story, CaromSentence sentence)
{
  Story *self = (Story *)story;
  g_autofree char *printable = carom_printable(sentence.text);

  sentence.text = g_string_chunk_insert(self->texts, printable);
  g_array_append_val(self->sentences[sentence.kind], sentence);
}

static EventRun *find_run(const Story *self, const CaromSentence *event)
{
  for (guint back = 1; back <= MIN(self->runs->len, LOOK_BACK); back++) {
    EventRun *run = &g_array_index(self->runs, EventRun, self->runs->len - back);

    if (run->last_tick >= event->tick - 1 && g_str_equal(run->text, event->text))
      return run;
  }
  return NULL;
}

void story_add_event(CaromStory *story, CaromSentence event)
{
  Story *self = (Story *)story;
  EventRun *run = find_run(self, &event);

  if (run) {
    run->last_tick = event.tick;
    run->times++;
    return;
  }
  if (self->runs->len == FIRST_EVENTS + LAST_EVENTS) {
    self->left_out += g_array_index(self->runs, EventRun, FIRST_EVENTS).times;
    g_array_remove_index(self->runs, FIRST_EVENTS);
  }
  g_array_append_vals(self->runs, &(EventRun){event, g_strdup(event.text), event.tick, 1}, 1);
}

static void write_run(Story *self, const EventRun *run)
{
  g_autoptr(GString) text = g_string_new(NULL);
  CaromSentence sentence = run->first;

  if (run->last_tick == sentence.tick)
    g_string_printf(text, "Tick %" G_GINT64_FORMAT, sentence.tick);
  else
    g_string_printf(text, "Ticks %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT, sentence.tick,
                    run->last_tick);
  if (run->times > 1)
    g_string_append_printf(text, ", %" G_GUINT64_FORMAT " times", run->times);
  g_string_append_printf(text, ": %s.", run->text);
  sentence.text = text->str;
  story_add(&self->head, sentence);
}

static void write_of_gap(Story *self)
{
  g_autofree char *text = g_strdup_printf("(%" G_GUINT64_FORMAT
                                          " more left out; ask about a tick among them to see it.)",
                                          self->left_out);

  story_add(&self->head, (CaromSentence){CAROM_SENTENCE_EVENT, text, .tick = -1});
}

CaromStory *story_finish(CaromStory *story)
{
  Story *self = (Story *)story;

  for (guint i = 0; i < self->runs->len; i++) {
    if (i == FIRST_EVENTS && self->left_out > 0)
      write_of_gap(self);
    write_run(self, &g_array_index(self->runs, EventRun, i));
  }
  g_array_set_size(self->runs, 0);
  return story;
}

const CaromSentence *carom_story_sentence(const CaromStory *story, size_t index)
{
  const Story *self = (const Story *)story;

  for (int kind = 0; kind < KIND_COUNT; kind++) {
    if (index < self->sentences[kind]->len)
      return &g_array_index(self->sentences[kind], CaromSentence, index);
    index -= self->sentences[kind]->len;
  }
  return NULL;
}

char *carom_story_text(const CaromStory *story)
{
  static const char *const headings[KIND_COUNT] = {
      [CAROM_SENTENCE_RULE] = "Rules",
      [CAROM_SENTENCE_EVENT] = "What happened",
      [CAROM_SENTENCE_CAUSE] = "Chain of causes",
      [CAROM_SENTENCE_REMARK] = "Also",
  };
  const Story *self = (const Story *)story;
  GString *text = g_string_new(NULL);

  for (int kind = 0; kind < KIND_COUNT; kind++) {
    const GArray *sentences = self->sentences[kind];

    if (headings[kind] && sentences->len > 0)
      g_string_append_printf(text, "\n%s:\n", headings[kind]);
    for (guint i = 0; i < sentences->len; i++)
      g_string_append_printf(text, "%s%s\n", headings[kind] ? "  " : "",
                             g_array_index(sentences, CaromSentence, i).text);
  }
  return g_string_free(text, FALSE);
}

const char *carom_reason_name(CaromReason reason)
{
  static const char *const names[] = {
      [CAROM_REASON_UNPAIRED] = "unpaired",
      [CAROM_REASON_GHOST] = "ghost",
      [CAROM_REASON_NOT_YET_ADDED] = "not-yet-added",
      [CAROM_REASON_ALREADY_DEAD] = "already-dead",
      [CAROM_REASON_MISSED] = "missed",
      [CAROM_REASON_REFUSED] = "refused",
      [CAROM_REASON_CONDITION_FAILED] = "condition-failed",
      [CAROM_REASON_BLOCKED] = "blocked",
      [CAROM_REASON_CHANGED] = "changed",
      [CAROM_REASON_ALREADY_HIT] = "already-hit",
      [CAROM_REASON_HIT] = "hit",
      [CAROM_REASON_MET] = "met",
      [CAROM_REASON_PAIRED] = "paired",
      [CAROM_REASON_ALIVE] = "alive",
      [CAROM_REASON_DIED] = "died",
      [CAROM_REASON_STOPPED] = "stopped",
      [CAROM_REASON_SHOVED] = "shoved",
      [CAROM_REASON_DIVERTED] = "diverted",
      [CAROM_REASON_MOVES_ONLY] = "moves-only",
      [CAROM_REASON_FAMILY] = "family",
      [CAROM_REASON_FIRED] = "fired",
      [CAROM_REASON_UNMATCHED] = "unmatched",
      [CAROM_REASON_DECLINED] = "declined",
      [CAROM_REASON_IDLE] = "idle",
  };

  return (size_t)reason < G_N_ELEMENTS(names) ? names[reason] : NULL;
}
