/* Choosing a pair's reason from the evidence, and putting it in words. */
#include "explain/pair.h"
#include "explain/rules.h"

#include <math.h>

static const Record *record_of(const Pair *pair, int side)
{
  return census_record(&pair->teller.census, pair->ids[side]);
}

static const char *name_of(Pair *pair, int side)
{
  return phrase_object(&pair->teller, pair->ids[side]);
}

static const char *phrase_both(Pair *pair)
{
  return phrase(&pair->teller, "%s and %s", name_of(pair, 0), name_of(pair, 1));
}

/* "red and blue never met", or "red and blue did not meet at tick 9". */
static const char *phrase_no_meeting(Pair *pair)
{
  Teller *teller = &pair->teller;

  if (pair->whole_run)
    return phrase(teller, "%s never met", phrase_both(pair));
  return phrase(teller, "%s did not meet at %s", phrase_both(pair),
                phrase_tick(teller, pair->last_tick));
}

static bool came_in_reach(const Approach *approach)
{
  return approach->ticks > 0 && approach->gap <= approach->reach;
}

/* ---- They did not meet ----------------------------------------------------------------------- */

static void answer_unpaired(Pair *pair)
{
  Teller *teller = &pair->teller;
  const Approach *approach = &pair->approaches[FOOTING_UNPAIRED];
  const char *text = approach->ticks
                         ? phrase_unpaired(teller, approach->types[0], approach->types[1])
                         : phrase_unpaired(teller, pair->objects[0].type, pair->objects[1].type);

  if (came_in_reach(approach))
    text = phrase(teller, "%s, so %s passed through each other at %s.", text, phrase_both(pair),
                  phrase_tick(teller, approach->tick));
  else
    text = phrase(teller, "%s, so %s could not meet.", text, phrase_both(pair));
  tell_answer(teller, CAROM_REASON_UNPAIRED, approach->ticks ? approach->tick : -1, 0, text);
}

static void answer_ghost(Pair *pair)
{
  Teller *teller = &pair->teller;
  const Approach *approach = &pair->approaches[FOOTING_GHOSTLY];
  const char *when = "";

  if (pair->whole_run && came_in_reach(approach))
    when = phrase(teller, " when their paths crossed at %s", phrase_tick(teller, approach->tick));
  tell_answer(teller, CAROM_REASON_GHOST, approach->tick, 0,
              phrase(teller, "%s: %s was a ghost%s, and ghosts meet nothing.",
                     phrase_no_meeting(pair), phrase_object(teller, approach->ghost), when));
}

/* Which of them died first, within the ticks asked about or before them; -1 if neither. */
static int first_to_die(const Pair *pair)
{
  const Record *a = record_of(pair, 0), *b = record_of(pair, 1);
  bool a_died = a->cause && a->died <= pair->last_tick;
  bool b_died = b->cause && b->died <= pair->last_tick;

  if (a_died && b_died)
    return b->died < a->died || (b->died == a->died && b->death_time < a->death_time);
  return a_died ? 0 : b_died ? 1 : -1;
}

/* They never took part in the same move. */
static void answer_absent(Pair *pair)
{
  Teller *teller = &pair->teller;
  int late = pair->ids[1] > pair->ids[0], dead = first_to_die(pair);
  const Record *newcomer = record_of(pair, late);
  bool too_late = pair->whole_run ? dead < 0 : newcomer->born >= pair->last_tick && dead != late;

  if (too_late || dead < 0) {
    tell_answer(
        teller, CAROM_REASON_NOT_YET_ADDED, newcomer->born, 0,
        phrase(teller, "%s: %s was not yet added. It came %s %s.", phrase_no_meeting(pair),
               name_of(pair, late),
               pair->whole_run || newcomer->born == pair->last_tick ? "after the move of" : "at",
               phrase_tick(teller, newcomer->born)));
    return;
  }

  const Record *record = record_of(pair, dead);
  const char *by_then = pair->whole_run && dead != late
                            ? phrase(teller, " when %s was added at %s", name_of(pair, late),
                                     phrase_tick(teller, newcomer->born))
                            : "";

  tell_answer(teller, CAROM_REASON_ALREADY_DEAD, record->died, record->death_rule,
              phrase(teller, "%s: %s was already dead%s. At %s it %s.", phrase_no_meeting(pair),
                     name_of(pair, dead), by_then, phrase_tick(teller, record->died),
                     phrase_death(teller, record)));
}

/* Answers if one of them died on its way to the other. */
static bool answer_cut_short(Pair *pair)
{
  Teller *teller = &pair->teller;
  const Approach *approach = &pair->approaches[FOOTING_SOLID];
  int dead = first_to_die(pair);
  const Record *record = dead < 0 ? NULL : record_of(pair, dead);

  if (!record)
    return false;

  /* A death before a tick's move comes straight after the end of the last one's. */
  double waited = (double)(record->died - approach->tick) + record->death_time - approach->time;

  if (waited > 1e-6 || !(approach->converging || came_in_reach(approach)))
    return false;
  tell_answer(teller, CAROM_REASON_ALREADY_DEAD, record->died, record->death_rule,
              phrase(teller, "%s: %s was already dead before they could. At %s, %s, it %s.",
                     phrase_no_meeting(pair), name_of(pair, dead),
                     phrase_tick(teller, record->died),
                     approach->gap > 0 ? phrase(teller, "with a gap of %s still to close",
                                                phrase_number(teller, approach->gap))
                                       : "just before their contact's turn",
                     phrase_death(teller, record)));
  return true;
}

static const char *phrase_moment(Teller *teller, const Approach *approach)
{
  const char *tick = phrase_tick(teller, approach->tick);

  if (approach->time <= 0 || approach->time >= 1)
    return phrase(teller, "at the %s of %s", approach->time <= 0 ? "start" : "end", tick);
  return phrase(teller, "at %s, %.0f%% of the way through the move", tick, approach->time * 100);
}

static void answer_missed(Pair *pair)
{
  Teller *teller = &pair->teller;
  const Approach *approach = &pair->approaches[FOOTING_SOLID];
  const char *moment = phrase_moment(teller, approach);
  const char *text;

  if (came_in_reach(approach))
    text = phrase(teller, "%s missed each other, though their paths crossed %s.", phrase_both(pair),
                  moment);
  else if (approach->reach > 0)
    text = phrase(
        teller, "%s missed by %s. They had to come within %s, and their least gap was %s, %s.",
        phrase_both(pair), phrase_number(teller, approach->gap - approach->reach),
        phrase_number(teller, approach->reach), phrase_number(teller, approach->gap), moment);
  else
    text = phrase(teller, "%s missed by %s. They were closest %s.", phrase_both(pair),
                  phrase_number(teller, approach->gap), moment);
  tell_answer(teller, CAROM_REASON_MISSED, approach->tick, 0, text);
  if (!carom_scenario_info(teller->scenario)->sweep)
    tell_remark(teller, "With sweep: false, only the end of each move is tested.");
}

static void answer_apart(Pair *pair)
{
  const Approach *unpaired = &pair->approaches[FOOTING_UNPAIRED];
  const Approach *ghostly = &pair->approaches[FOOTING_GHOSTLY];
  const Approach *solid = &pair->approaches[FOOTING_SOLID];
  double reach = rules_reach(pair->teller.scenario, pair->objects[0].type, pair->objects[1].type);
  bool ever_paired = solid->ticks || ghostly->ticks || (!unpaired->ticks && reach >= 0);

  if (!ever_paired || came_in_reach(unpaired))
    answer_unpaired(pair);
  else if (came_in_reach(ghostly) || (ghostly->ticks && !solid->ticks))
    answer_ghost(pair);
  else if (!solid->ticks)
    answer_absent(pair);
  else if (!answer_cut_short(pair))
    answer_missed(pair);
}

/* ---- They met, or would have ----------------------------------------------------------------- */

static void answer_with(Pair *pair, const CaromWorld *world, CaromReason reason,
                        const CaromEvent *event)
{
  Teller *teller = &pair->teller;

  tell_answer(teller, reason, event->tick, event->by ? event->by : event->rule,
              phrase(teller, "At %s, %s.", phrase_tick(teller, event->tick),
                     phrase_event(teller, world, event)));
}

static void answer_already_hit(Pair *pair)
{
  Teller *teller = &pair->teller;
  const CaromEvent *hit = &pair->last_hit;

  tell_answer(teller, CAROM_REASON_ALREADY_HIT, hit->tick, hit->rule,
              phrase(teller, "%s were in contact at %s, but %s had already hit: %s %s %s at %s%s.",
                     phrase_both(pair), phrase_tick(teller, pair->last_tick),
                     pair->contact_has_hit ? "this contact" : "an earlier contact",
                     phrase_object(teller, hit->source),
                     hit->kind == CAROM_EVENT_HIT ? "hit" : "was blocked from hitting",
                     phrase_object(teller, hit->target), phrase_tick(teller, hit->tick),
                     phrase_under(teller, hit->rule)));
}

/* The first rule of their cell that was near enough to run, or 0. */
static uint32_t first_rule_run(const Pair *pair)
{
  const CaromScenario *scenario = pair->teller.scenario;
  const Approach *solid = &pair->approaches[FOOTING_SOLID];
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, solid->types[0], solid->types[1]);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs && rule->within >= fmin(solid->gap, pair->last_begin.within))
      return rule->number;
  }
  return 0;
}

static void answer_met(Pair *pair)
{
  Teller *teller = &pair->teller;
  int64_t tick = pair->begun.count ? pair->begun.first.tick : pair->last_begin.tick;
  uint32_t rule = pair->approaches[FOOTING_SOLID].ticks ? first_rule_run(pair) : 0;

  tell_answer(teller, CAROM_REASON_MET, tick, rule,
              phrase(teller, "%s %s %s%s. Neither hit the other.", phrase_both(pair),
                     pair->begun.count ? "met at" : "had been in contact since",
                     phrase_tick(teller, tick), phrase_under(teller, rule)));
}

static void answer_together(Pair *pair, const CaromWorld *world)
{
  bool struck = pair->landed.count || pair->changed.count;
  bool skip_stands = pair->contact_has_skip && !pair->contact_has_hit;

  if (pair->skipped.count && !struck)
    answer_with(pair, world, CAROM_REASON_CONDITION_FAILED, &pair->skipped.first);
  else if (pair->landed.count)
    answer_with(pair, world, CAROM_REASON_HIT, &pair->landed.first);
  else if (pair->changed.count)
    answer_with(pair, world, CAROM_REASON_CHANGED, &pair->changed.first);
  else if (pair->blocked.count)
    answer_with(pair, world, CAROM_REASON_BLOCKED, &pair->blocked.first);
  else if (skip_stands)
    answer_with(pair, world, CAROM_REASON_CONDITION_FAILED, &pair->last_skip);
  else if (pair->last_hit.kind)
    answer_already_hit(pair);
  else
    answer_met(pair);
}

/* ---- Remarks --------------------------------------------------------------------------------- */

static void remark_on_rules_out_of_reach(Pair *pair)
{
  Teller *teller = &pair->teller;
  const Approach *solid = &pair->approaches[FOOTING_SOLID];
  g_autoptr(GArray) cell = carom_scenario_cell(teller->scenario, solid->types[0], solid->types[1]);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(teller->scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs && solid->gap > rule->within + 1e-6)
      tell_remark(teller, phrase(teller, "They missed by %s for %s, %s.",
                                 phrase_number(teller, solid->gap - rule->within),
                                 phrase_rule(teller, rule->number), phrase_moment(teller, solid)));
  }
}

static void remark_on_hits(Pair *pair)
{
  Teller *teller = &pair->teller;
  uint64_t struck = pair->landed.count + pair->changed.count;

  if (struck + pair->blocked.count > 1)
    tell_remark(
        teller,
        phrase(teller, "Between them %s landed, and guards blocked %s.",
               phrase_count(teller, struck, "hit"),
               pair->blocked.count ? phrase_count(teller, pair->blocked.count, "hit") : "none"));
  if (pair->whole_run && pair->idle_ticks)
    tell_remark(teller, phrase(teller, "They spent %s in a contact that had already hit.",
                               phrase_count(teller, pair->idle_ticks, "more tick")));
  for (int side = 0; side < 2; side++) {
    const Tally *hits = &pair->by_proxy[side];

    if (hits->count)
      tell_remark(teller, phrase(teller, "What %s owned landed %s on %s, starting with %s at %s.",
                                 name_of(pair, side), phrase_count(teller, hits->count, "hit"),
                                 name_of(pair, !side), phrase_object(teller, hits->first.source),
                                 phrase_tick(teller, hits->first.tick)));
  }
}

/* The approach that the story is about: on the best footing that they had, or NULL. */
static const Approach *telling_approach(const Pair *pair)
{
  CaromReason reason = pair->teller.story->reason;
  Footing footing = reason == CAROM_REASON_UNPAIRED ? FOOTING_UNPAIRED
                    : reason == CAROM_REASON_GHOST  ? FOOTING_GHOSTLY
                                                    : FOOTING_SOLID;

  return pair->approaches[footing].ticks ? &pair->approaches[footing] : NULL;
}

void verdict_tell(Pair *pair, const CaromWorld *world)
{
  Teller *teller = &pair->teller;

  if (pair->met)
    answer_together(pair, world);
  else if (pair->refused.count)
    answer_with(pair, world, CAROM_REASON_REFUSED, &pair->refused.first);
  else
    answer_apart(pair);

  const Approach *approach = telling_approach(pair);

  if (approach) {
    teller->story->gap = approach->gap;
    tell_cell(teller, approach->types[0], approach->types[1]);
  } else {
    tell_cell(teller, pair->objects[0].type, pair->objects[1].type);
  }
  if (pair->met && approach)
    remark_on_rules_out_of_reach(pair);
  if (!pair->met && pair->last_begin.kind)
    tell_remark(teller, phrase(teller, "They had last met at %s.",
                               phrase_tick(teller, pair->last_begin.tick)));
  remark_on_hits(pair);
  tell_of_namesakes(teller, pair->ids[0]);
  tell_of_namesakes(teller, pair->ids[1]);
}
