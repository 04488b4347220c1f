/* Working out what a question's words mean. */
#include "explain/life.h"
#include "explain/pair.h"

enum { MAX_EXAMPLES = 3 };

/* A word of the question, and the object that it has been found to mean. */
typedef struct {
  const char *word;
  CaromId id;
  bool settled;
} Subject;

typedef struct {
  StoryWriter writer;
  Subject subjects[2];
  size_t count;
  int64_t tick;
} NameSearch;

static Subject subject_of(const char *word)
{
  guint64 id = 0;
  bool is_id = g_ascii_string_to_unsigned(word + (word[0] == '#'), 10, 1, G_MAXUINT64, &id, NULL);

  return (Subject){word, id, is_id};
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  object_log_hear(data, world, event);
}

/* After each tick. A name's first holder will do, unless another has it by the tick asked about. */
static bool look_for_holders(NameSearch *search, const CaromWorld *world)
{
  bool all_settled = true;

  for (Subject *subject = search->subjects; subject < search->subjects + search->count; subject++) {
    if (subject->settled)
      continue;
    subject->id = carom_world_find(world, subject->word);
    subject->settled = subject->id && carom_world_tick(world) >= search->tick;
    all_settled &= subject->settled;
  }
  return all_settled;
}

static const char *hint_for_type(StoryWriter *writer, const char *type)
{
  const char *hint = "give two types, two objects or one object";
  unsigned listed = 0;

  for (CaromId id = 1; id < writer->objects.count && listed < MAX_EXAMPLES; id++)
    if (g_strcmp0(writer->objects.records[id].type, type) == 0) {
      const char *name = writer->objects.records[id].name;

      hint = phrase(writer, "%s%s%s", hint, listed++ ? ", " : ". Its objects include ",
                    name && !subject_of(name).id ? name : phrase(writer, "%" G_GUINT64_FORMAT, id));
    }
  return hint;
}

static const char *nearest_name(const StoryWriter *writer, const char *word)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const CaromTypeInfo *type;

  for (CaromId id = 1; id < writer->objects.count; id++)
    if (writer->objects.records[id].name)
      g_ptr_array_add(names, (void *)writer->objects.records[id].name);
  for (CaromType number = 1; (type = carom_scenario_type(writer->scenario, number)); number++)
    g_ptr_array_add(names, (void *)type->name);
  return carom_nearest_word(word, (const char *const *)names->pdata, names->len);
}

/* The first type that has a tag, or NULL. */
static const char *type_tagged(const CaromScenario *scenario, const char *tag)
{
  const CaromTypeInfo *type;

  for (CaromType number = 1; (type = carom_scenario_type(scenario, number)); number++)
    if (g_strv_contains(type->tags, tag))
      return type->name;
  return NULL;
}

static void refuse_word(StoryWriter *writer, const Playback *playback, const char *word,
                        GError **error)
{
  const char *nearest = nearest_name(writer, word);
  const char *tagged = type_tagged(writer->scenario, word);
  const char *text;

  if (carom_scenario_find_type(writer->scenario, word))
    text = phrase(writer, "'%s' is a type: %s", word, hint_for_type(writer, word));
  else if (tagged)
    text = phrase(writer, "'%s' is a tag: give one of its types, such as '%s'", word, tagged);
  else if (nearest)
    text = phrase(writer, "no object or type is called '%s'; did you mean '%s'?", word, nearest);
  else if (playback->error)
    text = phrase(writer, "no object was called '%s' before the run was stopped: %s", word,
                  playback->error->message);
  else
    text = phrase(writer, "no object or type is called '%s' in this run", word);

  g_autofree char *printable = carom_printable(text);
  g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, printable);
}

/* Plays as much of the run as it takes to find each name's holder. */
static bool find_subjects(NameSearch *search, const CaromReplay *replay, GError **error)
{
  g_auto(Playback) playback;

  playback_init(&playback, replay);
  object_log_adopt(&search->writer.objects, playback.world);
  carom_world_listen(playback.world, CAROM_EVENT_SPAWN, hear, &search->writer.objects);
  while (playback_advance(&playback))
    if (look_for_holders(search, playback.world))
      return true;
  if (playback.cancelled)
    return false;
  look_for_holders(search, playback.world);
  for (size_t i = 0; i < search->count; i++)
    if (!search->subjects[i].id) {
      refuse_word(&search->writer, &playback, search->subjects[i].word, error);
      return false;
    }
  return true;
}

CaromStory *carom_explain(const CaromReplay *replay, const char *first, const char *second,
                          int64_t tick, GError **error)
{
  CaromType first_type = carom_scenario_find_type(replay->scenario, first);
  CaromType second_type = second ? carom_scenario_find_type(replay->scenario, second) : 0;

  if (first_type && second_type)
    return carom_explain_types(replay->scenario, first_type, second_type);

  NameSearch search = {.subjects = {subject_of(first)}, .count = 1, .tick = tick};

  if (second)
    search.subjects[search.count++] = subject_of(second);
  writer_init(&search.writer, replay->scenario);
  bool found = find_subjects(&search, replay, error);
  writer_clear(&search.writer);

  if (!found)
    return NULL;
  return carom_explain_ids(replay, search.subjects[0].id, search.subjects[1].id, tick, error);
}

CaromStory *carom_explain_ids(const CaromReplay *replay, CaromId first, CaromId second,
                              int64_t tick, GError **error)
{
  const char *problem = NULL;

  if (first == 0)
    problem = "ids count from 1";
  else if (first == second)
    problem = "both are the same object: give it once for its own story";
  else if (tick < CAROM_WHOLE_RUN || (tick == 0 && second))
    problem = "nothing meets before tick 1";
  if (problem) {
    g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, problem);
    return NULL;
  }
  return second ? pair_explain(replay, first, second, tick, error)
                : life_explain(replay, first, tick, error);
}
