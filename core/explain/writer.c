#include "explain/writer.h"

#include "explain/event-text.h"

enum { MAX_NAMESAKES = 5, MAX_WORKINGS = 20 };

void writer_init(StoryWriter *writer, const CaromScenario *scenario)
{
  *writer = (StoryWriter){scenario, story_new(), .phrases = g_ptr_array_new_with_free_func(g_free)};
}

void writer_clear(StoryWriter *writer)
{
  carom_story_free(writer->story);
  object_log_clear(&writer->objects);
  workings_clear(&writer->workings);
  g_ptr_array_unref(writer->phrases);
}

CaromStory *writer_finish(StoryWriter *writer)
{
  return story_finish(g_steal_pointer(&writer->story));
}

static const char *keep(StoryWriter *writer, char *text)
{
  g_ptr_array_add(writer->phrases, text);
  return text;
}

const char *phrase(StoryWriter *writer, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  char *text = g_strdup_vprintf(format, args);
  va_end(args);
  return keep(writer, text);
}

const char *phrase_number(StoryWriter *writer, double number)
{
  return keep(writer, text_for_number(number));
}

const char *phrase_tick(StoryWriter *writer, int64_t tick)
{
  return phrase(writer, "tick %" G_GINT64_FORMAT, tick);
}

const char *phrase_count(StoryWriter *writer, uint64_t count, const char *noun)
{
  return phrase(writer, "%" G_GUINT64_FORMAT " %s%s", count, noun, count == 1 ? "" : "s");
}

const char *phrase_object(StoryWriter *writer, CaromId id)
{
  const ObjectRecord *record = object_log_record(&writer->objects, id);

  return keep(writer,
              text_for_object(record ? record->name : NULL, record ? record->type : NULL, id));
}

const char *phrase_rule(StoryWriter *writer, uint32_t number)
{
  return keep(writer, text_for_rule(writer->scenario, number, CAROM_WORDING_FULL));
}

const char *phrase_under(StoryWriter *writer, uint32_t rule)
{
  return rule ? phrase(writer, ", under %s", phrase_rule(writer, rule)) : "";
}

typedef struct {
  const StoryWriter *writer;
  const CaromWorld *world;  /* or NULL */
  const ObjectRecord *dead; /* whose death is being told; or NULL */
} KnownObjects;

/* The log still has the names of objects that the world has dropped. */
static gboolean look_up(CaromId id, CaromObject *object, void *data)
{
  const KnownObjects *known = data;
  const ObjectRecord *record = object_log_record(&known->writer->objects, id);

  if (!record)
    return FALSE;
  if (known->world)
    carom_world_object(known->world, id, object);

  const ObjectRecord *dead = known->dead;
  bool is_killer = dead && dead->killer_type && (id == dead->killer || id == dead->agent);

  object->name = record->name;
  object->type = carom_scenario_find_type(known->writer->scenario,
                                          is_killer ? dead->killer_type : record->type);
  return TRUE;
}

const char *phrase_event(StoryWriter *writer, const CaromWorld *world, const CaromEvent *event)
{
  return keep(writer, carom_event_text(event, writer->scenario, CAROM_WORDING_FULL, look_up,
                                       &(KnownObjects){writer, world}));
}

const char *phrase_death(StoryWriter *writer, const ObjectRecord *record)
{
  CaromEvent death = {CAROM_EVENT_DEATH,        record->death_rule,
                      .source = record->killer, .credit = record->credit,
                      .cause = record->cause,   .hit_kind = record->hit_kind,
                      .agent = record->agent};

  return keep(writer, text_for_death(&death, writer->scenario, look_up,
                                     &(KnownObjects){writer, NULL, record}));
}

void write_answer(StoryWriter *writer, CaromReason reason, int64_t tick, uint32_t rule,
                  const char *text)
{
  CaromStory *story = writer->story;

  story->reason = reason;
  story->tick = tick;
  story->rule = rule;
  story_add(story, (CaromSentence){CAROM_SENTENCE_ANSWER, text, tick, rule, story->first});
}

void write_remark(StoryWriter *writer, const char *text)
{
  story_add(writer->story, (CaromSentence){CAROM_SENTENCE_REMARK, text, .tick = -1});
}

void write_event(StoryWriter *writer, const CaromWorld *world, const CaromEvent *event)
{
  g_autofree char *working = workings_behind(&writer->workings, event);
  const char *text = phrase(writer, "%s%s", phrase_event(writer, world, event), working);
  uint32_t rule = event->by ? event->by : event->rule;
  CaromId id = event->id ? event->id : event->target;

  story_add_event(writer->story,
                  (CaromSentence){CAROM_SENTENCE_EVENT, text, event->tick, rule, id});
  g_ptr_array_set_size(writer->phrases, 0);
}

void write_workings(StoryWriter *writer)
{
  const GArray *latest = writer->workings.latest;

  for (guint i = 0, told = 0; i < latest->len && told < MAX_WORKINGS; i++) {
    const Working *working = &g_array_index(latest, Working, i);
    const char *with =
        working->other ? phrase(writer, " and %s", phrase_object(writer, working->other)) : "";

    if (working->told)
      continue;
    told++;
    write_remark(writer,
                 phrase(writer, "At %s, for %s%s, %s last had [%s].",
                        phrase_tick(writer, working->tick), phrase_object(writer, working->self),
                        with, phrase_rule(writer, working->rule), working->text));
  }
}

void write_namesakes(StoryWriter *writer, CaromId id)
{
  const ObjectLog *objects = &writer->objects;
  const char *name = object_log_record(objects, id)->name;
  const char *list = NULL;
  unsigned listed = 0;

  for (CaromId other = 0; name && (other = object_log_next_named(objects, name, other));) {
    if (other == id)
      continue;
    if (listed++ == MAX_NAMESAKES) {
      list = phrase(writer, "%s and more", list);
      break;
    }
    list = phrase(writer, "%s%s#%" G_GUINT64_FORMAT " from %s", list ? list : "", list ? ", " : "",
                  other, phrase_tick(writer, object_log_record(objects, other)->born));
  }
  if (list)
    write_remark(writer,
                 phrase(writer, "Here %s is #%" G_GUINT64_FORMAT ". The name also meant %s.", name,
                        id, list));
}

void write_gaps(StoryWriter *writer, const Playback *playback)
{
  if (playback->first_tick > 0)
    write_remark(writer, phrase(writer, "The run began from a save, so nothing up to %s is told.",
                                phrase_tick(writer, playback->first_tick)));
  if (playback->error)
    write_remark(writer, phrase(writer, "The run was stopped: %s", playback->error->message));
}

bool writer_check_run(StoryWriter *writer, const Playback *playback, int64_t tick,
                      const CaromId *ids, size_t count, GError **error)
{
  int64_t last = carom_world_tick(playback->world);
  const char *why =
      playback->error ? phrase(writer, " (it was stopped: %s)", playback->error->message) : "";

  if (playback->cancelled)
    return false;
  if (tick > last) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, "there is no %s: the run ends at %s%s",
                phrase_tick(writer, tick), phrase_tick(writer, last), why);
    return false;
  }
  if (playback->first_tick > 0 && tick != CAROM_WHOLE_RUN && tick <= playback->first_tick) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT,
                "the run begins from a save, after %s: ask about a later tick",
                phrase_tick(writer, playback->first_tick));
    return false;
  }
  for (size_t i = 0; i < count; i++)
    if (!object_log_record(&writer->objects, ids[i])) {
      size_t added = MAX(writer->objects.count, 1) - 1;
      const char *known = playback->first_tick > 0 ? "it is not in the save, or added after it"
                                                   : phrase(writer, "the run adds %s",
                                                            phrase_count(writer, added, "object"));

      g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT,
                  "there is no object #%" G_GUINT64_FORMAT ": %s%s", ids[i], known, why);
      return false;
    }
  return true;
}
