#include "explain/life.h"

#include "explain/repeats.h"
#include "explain/rules.h"

enum { FIRST_CAUSES = 12, LAST_CAUSES = 4, MOST_SUPPORTS = 4 };

typedef struct {
  StoryWriter writer;
  GArray *repeats;
  CaromId id;
  int64_t last_tick;
  uint64_t dealt, taken, blocked;
  uint64_t credited; /* those of `dealt` that came from what it owns */
} Life;

/* One link in a chain of causes: an object's death, or else its birth. */
typedef struct {
  CaromId id;
  bool is_death;
} CauseLink;

static bool involves(const CaromEvent *event, CaromId id)
{
  return event->id == id || event->a == id || event->b == id || event->source == id ||
         event->target == id || event->agent == id;
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Life *life = data;

  object_log_hear(&life->writer.objects, world, event);
  if (event->tick > life->last_tick)
    return;
  if (event->kind == CAROM_EVENT_HIT && (event->source == life->id || event->credit == life->id)) {
    life->dealt++;
    life->credited += event->source != life->id;
  }
  if (!involves(event, life->id))
    return;

  /* Whoever asks about a tick wants to know what stood in the way then. */
  bool is_asked_about = event->tick == life->last_tick && event->kind == CAROM_EVENT_BEND;

  if (!is_asked_about && repeats_count(life->repeats, world, event, life->id))
    return;
  life->taken += event->kind == CAROM_EVENT_HIT && event->target == life->id;
  life->blocked += event->kind == CAROM_EVENT_BLOCKED && event->target == life->id;
  write_event(&life->writer, world, event);
}

static CauseLink cause_of_death(const StoryWriter *writer, CaromId id)
{
  const ObjectRecord *record = object_log_record(&writer->objects, id);
  const ObjectRecord *killer = object_log_record(&writer->objects, record->killer);
  const CaromRuleInfo *rule = carom_scenario_rule(writer->scenario, record->death_rule);

  /* A blast comes of its source's death. Poison only outlasts it. */
  if (killer)
    return (CauseLink){record->killer, record->killer_was_dead && killer->died == record->died &&
                                           rule && rule->plugin->death};

  /* A fuse burns down because it was lit. */
  bool ran_its_course = !record->hit_kind && !g_str_equal(record->cause, "killed");
  return (CauseLink){ran_its_course ? id : 0};
}

/* What led to a link, or id 0. It always came earlier, so a chain cannot loop. */
static CauseLink link_before(const StoryWriter *writer, CauseLink link)
{
  const ObjectRecord *record = object_log_record(&writer->objects, link.id);
  CauseLink before = {record->parent < link.id ? record->parent : 0, record->born_of_death};

  if (link.is_death)
    before = cause_of_death(writer, link.id);

  const ObjectRecord *earlier = object_log_record(&writer->objects, before.id);
  bool was_always_there = earlier && !before.is_death && earlier->born == 0 && !earlier->birth_rule;

  return earlier && !was_always_there ? before : (CauseLink){0};
}

static const char *phrase_birth(StoryWriter *writer, const ObjectRecord *record)
{
  const char *under = phrase_under(writer, record->birth_rule);

  if (record->parent)
    return phrase(writer, "was spawned by %s%s%s", record->born_of_death ? "the death of " : "",
                  phrase_object(writer, record->parent), under);
  return record->birth_rule ? phrase(writer, "was spawned%s", under)
                            : "was added by the script or the game";
}

static void write_link(StoryWriter *writer, CauseLink link)
{
  const ObjectRecord *record = object_log_record(&writer->objects, link.id);
  int64_t tick = link.is_death ? record->died : record->born;
  uint32_t rule = link.is_death ? record->death_rule : record->birth_rule;
  const char *what = link.is_death ? phrase_death(writer, record) : phrase_birth(writer, record);

  if (link.is_death && !record->hit_kind && rule && record->last_target &&
      record->last_target != record->agent)
    what = phrase(writer, "%s; its last target was %s", what,
                  phrase_object(writer, record->last_target));

  const char *text = phrase(writer, "At %s, %s %s.", phrase_tick(writer, tick),
                            phrase_object(writer, link.id), what);
  story_add(writer->story, (CaromSentence){CAROM_SENTENCE_CAUSE, text, tick, rule, link.id});
}

static void write_causes(StoryWriter *writer, CaromId id)
{
  const CauseLink death = {id, true};
  size_t length = 0, index = 0;

  for (CauseLink link = death; link.id; link = link_before(writer, link))
    length++;
  for (CauseLink link = death; link.id; link = link_before(writer, link), index++) {
    if (index < FIRST_CAUSES || index + LAST_CAUSES >= length) {
      write_link(writer, link);
    } else if (index == FIRST_CAUSES) {
      const char *text = phrase(writer, "(%s left out.)",
                                phrase_count(writer, length - FIRST_CAUSES - LAST_CAUSES, "link"));
      story_add(writer->story, (CaromSentence){CAROM_SENTENCE_CAUSE, text, .tick = -1});
    }
  }
}

/* Steady pressing gives no event, so this is all that tells of a floor or a wall that holds it. */
static void write_supports(Life *life, const CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);
  StoryWriter *writer = &life->writer;
  unsigned told = 0;

  for (guint i = 0; i < contacts->len && told < MOST_SUPPORTS; i++) {
    const CaromContact *contact = &g_array_index(contacts, CaromContact, i);
    CaromId other = contact->a == life->id ? contact->b : contact->b == life->id ? contact->a : 0;
    uint32_t rule = other && contact->within == 0 ? rules_first_moving(world, life->id, other) : 0;
    CaromTouch touch;

    if (!rule || !carom_world_measure(world, life->id, other, &touch) || touch.depth < -1e-6)
      continue;

    uint32_t side = carom_side(touch.normal);

    told++;
    write_remark(writer,
                 phrase(writer, "It was then touching %s %s%s.", phrase_object(writer, other),
                        side == CAROM_SIDE_TOP      ? "above it"
                        : side == CAROM_SIDE_BOTTOM ? "below it"
                        : side == CAROM_SIDE_LEFT   ? "on its left"
                                                    : "on its right",
                        phrase_under(writer, rule)));
  }
}

static void write_fate(Life *life, const CaromWorld *world)
{
  StoryWriter *writer = &life->writer;
  const ObjectRecord *record = object_log_record(&writer->objects, life->id);
  const char *who = phrase_object(writer, life->id);
  int64_t tick = MIN(life->last_tick, carom_world_tick(world));
  CaromObject object;

  if (record->born > tick) {
    write_answer(writer, CAROM_REASON_NOT_YET_ADDED, record->born, record->birth_rule,
                 phrase(writer, "%s was not yet added at %s: it came at %s.", who,
                        phrase_tick(writer, tick), phrase_tick(writer, record->born)));
  } else if (record->cause) {
    write_answer(writer, CAROM_REASON_DIED, record->died, record->death_rule,
                 phrase(writer, "At %s, %s %s.", phrase_tick(writer, record->died), who,
                        phrase_death(writer, record)));
    write_causes(writer, life->id);
  } else {
    carom_world_object(world, life->id, &object);
    write_answer(writer, CAROM_REASON_ALIVE, tick, 0,
                 phrase(writer, "%s was alive after %s, with health %s of %s.", who,
                        phrase_tick(writer, tick), phrase_number(writer, object.health),
                        phrase_number(writer, object.max_health)));
    write_supports(life, world);
  }
}

static void write_totals(Life *life)
{
  StoryWriter *writer = &life->writer;

  const char *share =
      life->credited == 0 ? ""
      : life->credited == life->dealt
          ? " by what it owned"
          : phrase(writer, ", %" G_GUINT64_FORMAT " of them by what it owned", life->credited);

  if (life->dealt + life->taken + life->blocked > 1 || life->credited > 0)
    write_remark(writer, phrase(writer,
                                "Hits in all: %" G_GUINT64_FORMAT " taken, %" G_GUINT64_FORMAT
                                " blocked by its guards, %" G_GUINT64_FORMAT " dealt%s.",
                                life->taken, life->blocked, life->dealt, share));
  repeats_write(life->repeats, writer, life->id);
}

CaromStory *life_explain(const CaromReplay *replay, CaromId id, int64_t tick, GError **error)
{
  g_autoptr(GArray) repeats = repeats_new();
  Life life = {
      .repeats = repeats, .id = id, .last_tick = tick == CAROM_WHOLE_RUN ? CAROM_ENDLESS : tick};
  StoryWriter *writer = &life.writer;
  CaromStory *story = NULL;
  g_auto(Playback) playback;

  writer_init(writer, replay->scenario);
  writer->story->first = id;
  playback_init(&playback, replay);
  object_log_adopt(&writer->objects, playback.world);
  carom_world_listen(playback.world, CAROM_EVENT_ALL & ~(uint32_t)CAROM_EVENT_END, hear, &life);
  workings_watch(&writer->workings, playback.world, id, 0, life.last_tick);
  while (playback_advance(&playback))
    if (carom_world_tick(playback.world) >= life.last_tick &&
        object_log_record(&writer->objects, id))
      break;

  if (writer_check_run(writer, &playback, tick, &id, 1, error)) {
    const char *type = object_log_record(&writer->objects, id)->type;

    write_fate(&life, playback.world);
    write_rules_of(writer, carom_scenario_find_type(replay->scenario, type),
                   object_log_record(&writer->objects, id)->name);
    write_totals(&life);
    write_workings(writer);
    write_namesakes(writer, id);
    write_gaps(writer, &playback);
    story = writer_finish(writer);
  }
  writer_clear(writer);
  return story;
}
