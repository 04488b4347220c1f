#include "explain/teller.h"

#include <math.h>

enum { MAX_NAMESAKES = 5 };

void teller_init(Teller *teller, const CaromScenario *scenario)
{
  *teller = (Teller){scenario, story_new(), .phrases = g_ptr_array_new_with_free_func(g_free)};
}

void teller_clear(Teller *teller)
{
  carom_story_free(teller->story);
  census_clear(&teller->census);
  g_ptr_array_unref(teller->phrases);
}

CaromStory *teller_finish(Teller *teller)
{
  return story_finish(g_steal_pointer(&teller->story));
}

const char *phrase(Teller *teller, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  char *text = g_strdup_vprintf(format, args);
  va_end(args);
  g_ptr_array_add(teller->phrases, text);
  return text;
}

const char *phrase_number(Teller *teller, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (fabs(number) < 1)
    number = g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.3g", number), NULL);
  else if (fabs(number) < 1e12)
    number = round(number * 100) / 100;
  return phrase(teller, "%s", carom_format_number(text, number));
}

const char *phrase_tick(Teller *teller, int64_t tick)
{
  return phrase(teller, "tick %" G_GINT64_FORMAT, tick);
}

const char *phrase_count(Teller *teller, uint64_t count, const char *noun)
{
  return phrase(teller, "%" G_GUINT64_FORMAT " %s%s", count, noun, count == 1 ? "" : "s");
}

const char *phrase_object(Teller *teller, CaromId id)
{
  const Record *record = census_record(&teller->census, id);

  if (record && record->name)
    return record->name;
  return phrase(teller, "%s #%" G_GUINT64_FORMAT, record ? record->type : "object", id);
}

const char *phrase_rule(Teller *teller, uint32_t number)
{
  const CaromRuleInfo *rule = carom_scenario_rule(teller->scenario, number);
  g_autofree char *file = g_path_get_basename(rule->place.file);

  return phrase(teller, "rule %u%s (%s, %s:%u)", number,
                rule->name ? phrase(teller, " \"%s\"", rule->name) : "", rule->use, file,
                rule->place.line);
}

const char *phrase_under(Teller *teller, uint32_t rule)
{
  return rule ? phrase(teller, ", under %s", phrase_rule(teller, rule)) : "";
}

void tell_answer(Teller *teller, CaromReason reason, int64_t tick, uint32_t rule, const char *text)
{
  CaromStory *story = teller->story;

  story->reason = reason;
  story->tick = tick;
  story->rule = rule;
  story_add(story, (CaromSentence){CAROM_SENTENCE_ANSWER, text, tick, rule, story->first});
}

void tell_remark(Teller *teller, const char *text)
{
  story_add(teller->story, (CaromSentence){CAROM_SENTENCE_REMARK, text, .tick = -1});
}

void tell_event(Teller *teller, const CaromWorld *world, const CaromEvent *event)
{
  const char *text = phrase_event(teller, world, event);
  uint32_t rule = event->by ? event->by : event->rule;
  CaromId id = event->id ? event->id : event->target;

  story_add_event(teller->story,
                  (CaromSentence){CAROM_SENTENCE_EVENT, text, event->tick, rule, id});
  g_ptr_array_set_size(teller->phrases, 0);
}

void tell_of_namesakes(Teller *teller, CaromId id)
{
  const Census *census = &teller->census;
  const char *name = census_record(census, id)->name;
  const char *list = NULL;
  unsigned listed = 0;

  for (CaromId other = 0; name && (other = census_next_named(census, name, other));) {
    if (other == id)
      continue;
    if (listed++ == MAX_NAMESAKES) {
      list = phrase(teller, "%s and more", list);
      break;
    }
    list = phrase(teller, "%s%s#%" G_GUINT64_FORMAT " from %s", list ? list : "", list ? ", " : "",
                  other, phrase_tick(teller, census_record(census, other)->born));
  }
  if (list)
    tell_remark(teller, phrase(teller, "Here %s is #%" G_GUINT64_FORMAT ". The name also meant %s.",
                               name, id, list));
}

void tell_of_stop(Teller *teller, const Playback *playback)
{
  if (playback->error)
    tell_remark(teller, phrase(teller, "The run was stopped: %s", playback->error->message));
}

bool teller_check_run(Teller *teller, const Playback *playback, int64_t tick, const CaromId *ids,
                      size_t count, GError **error)
{
  int64_t last = carom_world_tick(playback->world);
  const char *why =
      playback->error ? phrase(teller, " (it was stopped: %s)", playback->error->message) : "";

  if (playback->cancelled)
    return false;
  if (tick > last) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT, "there is no %s: the run ends at %s%s",
                phrase_tick(teller, tick), phrase_tick(teller, last), why);
    return false;
  }
  for (size_t i = 0; i < count; i++)
    if (!census_record(&teller->census, ids[i])) {
      size_t added = MAX(teller->census.count, 1) - 1;

      g_set_error(error, CAROM_ERROR, CAROM_ERROR_ARGUMENT,
                  "there is no object #%" G_GUINT64_FORMAT ": the run adds %s%s", ids[i],
                  phrase_count(teller, added, "object"), why);
      return false;
    }
  return true;
}
