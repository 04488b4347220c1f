#include "explain/life.h"

#include "explain/rules.h"

enum { FIRST_CAUSES = 12, LAST_CAUSES = 4 };

/* What one rule does to an object again and again, and would crowd its hits out of the story. */
typedef struct {
  CaromEventKind kind;
  uint32_t rule;
  uint64_t repeats;
  int64_t last_tick;
} Routine;

typedef struct {
  Teller teller;
  GArray *routines;
  CaromId id;
  int64_t last_tick;
  uint64_t dealt, taken, blocked;
} Life;

/* One link in a chain of causes: an object's death, or else its birth. */
typedef struct {
  CaromId id;
  bool is_death;
} Link;

static bool involves(const CaromEvent *event, CaromId id)
{
  return event->id == id || event->a == id || event->b == id || event->source == id ||
         event->target == id;
}

/* Counts an event, and returns true, if it repeats a routine that has been told. */
static bool is_routine(Life *life, const CaromEvent *event)
{
  const uint32_t kinds = CAROM_EVENT_SPAWN | CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED;

  if (!(event->kind & kinds) || event->id == life->id)
    return false;
  for (guint i = 0; i < life->routines->len; i++) {
    Routine *routine = &g_array_index(life->routines, Routine, i);

    if (routine->kind == event->kind && routine->rule == event->rule) {
      routine->repeats++;
      routine->last_tick = event->tick;
      return true;
    }
  }
  g_array_append_vals(life->routines, &(Routine){event->kind, event->rule}, 1);
  return false;
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Life *life = data;

  census_hear(&life->teller.census, world, event);
  if (event->tick > life->last_tick || !involves(event, life->id) || is_routine(life, event))
    return;
  life->dealt += event->kind == CAROM_EVENT_HIT && event->source == life->id;
  life->taken += event->kind == CAROM_EVENT_HIT && event->target == life->id;
  life->blocked += event->kind == CAROM_EVENT_BLOCKED && event->target == life->id;
  tell_event(&life->teller, world, event);
}

static Link cause_of_death(const Teller *teller, CaromId id)
{
  const Record *record = census_record(&teller->census, id);
  const Record *killer = census_record(&teller->census, record->killer);
  const CaromRuleInfo *rule = carom_scenario_rule(teller->scenario, record->death_rule);

  /* A blast comes of its source's death. Poison only outlasts it. */
  if (killer)
    return (Link){record->killer, record->killer_was_dead && killer->died == record->died && rule &&
                                      rule->plugin->death};

  /* A fuse burns down because it was lit. */
  bool ran_its_course = !record->hit_kind && !g_str_equal(record->cause, "killed");
  return (Link){ran_its_course ? id : 0};
}

/* What led to a link, or id 0. It always came earlier, so a chain cannot loop. */
static Link link_before(const Teller *teller, Link link)
{
  const Record *record = census_record(&teller->census, link.id);
  Link before = {record->parent < link.id ? record->parent : 0, record->born_of_death};

  if (link.is_death)
    before = cause_of_death(teller, link.id);

  const Record *earlier = census_record(&teller->census, before.id);
  bool was_always_there = earlier && !before.is_death && earlier->born == 0 && !earlier->birth_rule;

  return earlier && !was_always_there ? before : (Link){0};
}

static const char *phrase_birth(Teller *teller, const Record *record)
{
  const char *under = phrase_under(teller, record->birth_rule);

  if (record->parent)
    return phrase(teller, "was spawned by %s%s%s", record->born_of_death ? "the death of " : "",
                  phrase_object(teller, record->parent), under);
  return record->birth_rule ? phrase(teller, "was spawned%s", under)
                            : "was added by the script or the game";
}

static void tell_link(Teller *teller, Link link)
{
  const Record *record = census_record(&teller->census, link.id);
  int64_t tick = link.is_death ? record->died : record->born;
  uint32_t rule = link.is_death ? record->death_rule : record->birth_rule;
  const char *what = link.is_death ? phrase_death(teller, record) : phrase_birth(teller, record);

  if (link.is_death && !record->hit_kind && rule && record->last_target)
    what = phrase(teller, "%s; its last target was %s", what,
                  phrase_object(teller, record->last_target));

  const char *text = phrase(teller, "At %s, %s %s.", phrase_tick(teller, tick),
                            phrase_object(teller, link.id), what);
  story_add(teller->story, (CaromSentence){CAROM_SENTENCE_CAUSE, text, tick, rule, link.id});
}

static void tell_causes(Teller *teller, CaromId id)
{
  const Link death = {id, true};
  size_t length = 0, index = 0;

  for (Link link = death; link.id; link = link_before(teller, link))
    length++;
  for (Link link = death; link.id; link = link_before(teller, link), index++) {
    if (index < FIRST_CAUSES || index + LAST_CAUSES >= length) {
      tell_link(teller, link);
    } else if (index == FIRST_CAUSES) {
      const char *text = phrase(teller, "(%s left out.)",
                                phrase_count(teller, length - FIRST_CAUSES - LAST_CAUSES, "link"));
      story_add(teller->story, (CaromSentence){CAROM_SENTENCE_CAUSE, text, .tick = -1});
    }
  }
}

static void tell_fate(Life *life, const CaromWorld *world)
{
  Teller *teller = &life->teller;
  const Record *record = census_record(&teller->census, life->id);
  const char *who = phrase_object(teller, life->id);
  int64_t tick = MIN(life->last_tick, carom_world_tick(world));
  CaromObject object;

  if (record->born > tick) {
    tell_answer(teller, CAROM_REASON_NOT_YET_ADDED, record->born, record->birth_rule,
                phrase(teller, "%s was not yet added at %s: it came at %s.", who,
                       phrase_tick(teller, tick), phrase_tick(teller, record->born)));
  } else if (record->cause) {
    tell_answer(teller, CAROM_REASON_DIED, record->died, record->death_rule,
                phrase(teller, "At %s, %s %s.", phrase_tick(teller, record->died), who,
                       phrase_death(teller, record)));
    tell_causes(teller, life->id);
  } else {
    carom_world_object(world, life->id, &object);
    tell_answer(teller, CAROM_REASON_ALIVE, tick, 0,
                phrase(teller, "%s was alive after %s, with health %s of %s.", who,
                       phrase_tick(teller, tick), phrase_number(teller, object.health),
                       phrase_number(teller, object.max_health)));
  }
}

static void tell_routine(Teller *teller, const Routine *routine)
{
  bool is_spawn = routine->kind == CAROM_EVENT_SPAWN;
  const char *what = is_spawn                               ? "It spawned"
                     : routine->kind == CAROM_EVENT_REFUSED ? "Its contacts were refused"
                                                            : "Its contacts failed a condition";

  tell_remark(teller,
              phrase(teller, "%s %s%s, the last at %s.", what,
                     phrase_count(teller, routine->repeats, is_spawn ? "more object" : "more time"),
                     phrase_under(teller, routine->rule), phrase_tick(teller, routine->last_tick)));
}

static void tell_totals(Life *life)
{
  Teller *teller = &life->teller;

  if (life->dealt + life->taken + life->blocked > 1)
    tell_remark(teller, phrase(teller,
                               "Hits in all: %" G_GUINT64_FORMAT " taken, %" G_GUINT64_FORMAT
                               " blocked by its guards, %" G_GUINT64_FORMAT " dealt.",
                               life->taken, life->blocked, life->dealt));
  for (guint i = 0; i < life->routines->len; i++)
    if (g_array_index(life->routines, Routine, i).repeats > 0)
      tell_routine(teller, &g_array_index(life->routines, Routine, i));
}

CaromStory *life_explain(const CaromReplay *replay, CaromId id, int64_t tick, GError **error)
{
  g_autoptr(GArray) routines = g_array_new(FALSE, FALSE, sizeof(Routine));
  Life life = {
      .routines = routines, .id = id, .last_tick = tick == CAROM_WHOLE_RUN ? CAROM_ENDLESS : tick};
  Teller *teller = &life.teller;
  CaromStory *story = NULL;
  g_auto(Playback) playback;

  teller_init(teller, replay->scenario);
  teller->story->first = id;
  playback_init(&playback, replay);
  carom_world_listen(playback.world, CAROM_EVENT_ALL & ~(uint32_t)CAROM_EVENT_END, hear, &life);
  while (playback_advance(&playback))
    if (carom_world_tick(playback.world) >= life.last_tick && census_record(&teller->census, id))
      break;

  if (teller_check_run(teller, &playback, tick, &id, 1, error)) {
    const char *type = census_record(&teller->census, id)->type;

    tell_fate(&life, playback.world);
    tell_rules_of(teller, carom_scenario_find_type(replay->scenario, type));
    tell_totals(&life);
    tell_of_namesakes(teller, id);
    tell_of_stop(teller, &playback);
    story = teller_finish(teller);
  }
  teller_clear(teller);
  return story;
}
