/* Choosing a pair's reason from the evidence, and putting it in words. */
#include "explain/pair.h"
#include "explain/rules.h"

#include <math.h>

static const ObjectRecord *record_of(const PairEvidence *pair, int side)
{
  return object_log_record(&pair->writer.objects, pair->ids[side]);
}

static const char *name_of(PairEvidence *pair, int side)
{
  return phrase_object(&pair->writer, pair->ids[side]);
}

static const char *phrase_both(PairEvidence *pair)
{
  return phrase(&pair->writer, "%s and %s", name_of(pair, 0), name_of(pair, 1));
}

/* "red and blue never met", or "red and blue did not meet at tick 9". */
static const char *phrase_no_meeting(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;

  if (pair->whole_run)
    return phrase(writer, "%s never met", phrase_both(pair));
  return phrase(writer, "%s did not meet at %s", phrase_both(pair),
                phrase_tick(writer, pair->last_tick));
}

static bool came_in_reach(const ClosestApproach *approach)
{
  return approach->ticks > 0 && approach->gap <= approach->reach;
}

/* ---- They did not meet ----------------------------------------------------------------------- */

/* Answers if a rule changes their moves, though none makes contacts. */
static bool answer_moves_only(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_UNPAIRED];
  uint32_t rule =
      approach->ticks
          ? rules_moving(writer->scenario, approach->types[0], approach->types[1])
          : rules_moving(writer->scenario, pair->objects[0].type, pair->objects[1].type);

  if (!rule)
    return false;

  const char *text = phrase(writer,
                            "No rule makes contacts between %s, but %s changes how they "
                            "move when they are near each other.",
                            phrase_both(pair), phrase_rule(writer, rule));

  if (came_in_reach(approach))
    text = phrase(writer, "%s They touched at %s.", text, phrase_tick(writer, approach->tick));
  else if (approach->ticks)
    text = phrase(writer, "%s Their least gap was %s, at %s.", text,
                  phrase_number(writer, approach->gap), phrase_tick(writer, approach->tick));
  write_answer(writer, CAROM_REASON_MOVES_ONLY, approach->ticks ? approach->tick : -1, rule, text);
  return true;
}

static void answer_unpaired(PairEvidence *pair)
{
  if (answer_moves_only(pair))
    return;

  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_UNPAIRED];
  const char *text = approach->ticks
                         ? phrase_unpaired(writer, approach->types[0], approach->types[1])
                         : phrase_unpaired(writer, pair->objects[0].type, pair->objects[1].type);

  if (came_in_reach(approach))
    text = phrase(writer, "%s, so %s passed through each other at %s.", text, phrase_both(pair),
                  phrase_tick(writer, approach->tick));
  else
    text = phrase(writer, "%s, so %s could not meet.", text, phrase_both(pair));
  write_answer(writer, CAROM_REASON_UNPAIRED, approach->ticks ? approach->tick : -1, 0, text);
}

static void answer_ghost(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_GHOSTLY];
  const char *when = "";

  if (pair->whole_run && came_in_reach(approach))
    when = phrase(writer, " when their paths crossed at %s", phrase_tick(writer, approach->tick));
  write_answer(writer, CAROM_REASON_GHOST, approach->tick, 0,
               phrase(writer, "%s: %s was a ghost%s, and ghosts meet nothing.",
                      phrase_no_meeting(pair), phrase_object(writer, approach->ghost), when));
}

/* Which of them died first, within the ticks asked about or before them; -1 if neither. */
static int first_to_die(const PairEvidence *pair)
{
  const ObjectRecord *a = record_of(pair, 0), *b = record_of(pair, 1);
  bool a_died = a->cause && a->died <= pair->last_tick;
  bool b_died = b->cause && b->died <= pair->last_tick;

  if (a_died && b_died)
    return b->died < a->died || (b->died == a->died && b->death_time < a->death_time);
  return a_died ? 0 : b_died ? 1 : -1;
}

/* They never took part in the same move. */
static void answer_absent(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  int late = pair->ids[1] > pair->ids[0], dead = first_to_die(pair);
  const ObjectRecord *newcomer = record_of(pair, late);
  bool too_late = pair->whole_run ? dead < 0 : newcomer->born >= pair->last_tick && dead != late;

  if (too_late || dead < 0) {
    write_answer(
        writer, CAROM_REASON_NOT_YET_ADDED, newcomer->born, 0,
        phrase(writer, "%s: %s was not yet added. It came %s %s.", phrase_no_meeting(pair),
               name_of(pair, late),
               pair->whole_run || newcomer->born == pair->last_tick ? "after the move of" : "at",
               phrase_tick(writer, newcomer->born)));
    return;
  }

  const ObjectRecord *record = record_of(pair, dead);
  const char *by_then = pair->whole_run && dead != late
                            ? phrase(writer, " when %s was added at %s", name_of(pair, late),
                                     phrase_tick(writer, newcomer->born))
                            : "";

  write_answer(writer, CAROM_REASON_ALREADY_DEAD, record->died, record->death_rule,
               phrase(writer, "%s: %s was already dead%s. At %s it %s.", phrase_no_meeting(pair),
                      name_of(pair, dead), by_then, phrase_tick(writer, record->died),
                      phrase_death(writer, record)));
}

/* Answers if one of them died on its way to the other. */
static bool answer_cut_short(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_SOLID];
  int dead = first_to_die(pair);
  const ObjectRecord *record = dead < 0 ? NULL : record_of(pair, dead);

  if (!record)
    return false;

  /* A death before a tick's move comes straight after the end of the last one's. */
  double waited = (double)(record->died - approach->tick) + record->death_time - approach->time;

  if (waited > 1e-6 || !(approach->converging || came_in_reach(approach)))
    return false;
  write_answer(writer, CAROM_REASON_ALREADY_DEAD, record->died, record->death_rule,
               phrase(writer, "%s: %s was already dead before they could. At %s, %s, it %s.",
                      phrase_no_meeting(pair), name_of(pair, dead),
                      phrase_tick(writer, record->died),
                      approach->gap > 0 ? phrase(writer, "with a gap of %s still to close",
                                                 phrase_number(writer, approach->gap))
                                        : "just before their contact's turn",
                      phrase_death(writer, record)));
  return true;
}

static const char *phrase_moment(StoryWriter *writer, const ClosestApproach *approach)
{
  const char *tick = phrase_tick(writer, approach->tick);

  if (approach->time <= 0 || approach->time >= 1)
    return phrase(writer, "at the %s of %s", approach->time <= 0 ? "start" : "end", tick);
  return phrase(writer, "at %s, %.0f%% of the way through the move", tick, approach->time * 100);
}

static void answer_missed(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_SOLID];
  const char *moment = phrase_moment(writer, approach);
  const char *text;

  if (came_in_reach(approach))
    text = phrase(writer, "%s missed each other, though their paths crossed %s.", phrase_both(pair),
                  moment);
  else if (approach->reach > 0)
    text = phrase(
        writer, "%s missed by %s. They had to come within %s, and their least gap was %s, %s.",
        phrase_both(pair), phrase_number(writer, approach->gap - approach->reach),
        phrase_number(writer, approach->reach), phrase_number(writer, approach->gap), moment);
  else
    text = phrase(writer, "%s missed by %s. They were closest %s.", phrase_both(pair),
                  phrase_number(writer, approach->gap), moment);
  write_answer(writer, CAROM_REASON_MISSED, approach->tick, 0, text);
  if (!carom_scenario_info(writer->scenario)->sweep)
    write_remark(writer, "With sweep: false, only the end of each move is tested.");
}

static void answer_apart(PairEvidence *pair)
{
  const ClosestApproach *unpaired = &pair->approaches[PAIR_STATUS_UNPAIRED];
  const ClosestApproach *ghostly = &pair->approaches[PAIR_STATUS_GHOSTLY];
  const ClosestApproach *solid = &pair->approaches[PAIR_STATUS_SOLID];
  double reach = rules_reach(pair->writer.scenario, pair->objects[0].type, pair->objects[1].type);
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

static void answer_with(PairEvidence *pair, const CaromWorld *world, CaromReason reason,
                        const CaromEvent *event)
{
  StoryWriter *writer = &pair->writer;

  write_answer(writer, reason, event->tick, event->by ? event->by : event->rule,
               phrase(writer, "At %s, %s.", phrase_tick(writer, event->tick),
                      phrase_event(writer, world, event)));
}

static void answer_already_hit(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const CaromEvent *hit = &pair->last_hit;

  write_answer(writer, CAROM_REASON_ALREADY_HIT, hit->tick, hit->rule,
               phrase(writer, "%s were in contact at %s, but %s had already hit: %s %s %s at %s%s.",
                      phrase_both(pair), phrase_tick(writer, pair->last_tick),
                      pair->contact_has_hit ? "this contact" : "an earlier contact",
                      phrase_object(writer, hit->source),
                      hit->kind == CAROM_EVENT_HIT ? "hit" : "was blocked from hitting",
                      phrase_object(writer, hit->target), phrase_tick(writer, hit->tick),
                      phrase_under(writer, hit->rule)));
}

/* The first rule of their cell that was near enough to run, or 0. */
static uint32_t first_rule_run(const PairEvidence *pair)
{
  const CaromScenario *scenario = pair->writer.scenario;
  const ClosestApproach *solid = &pair->approaches[PAIR_STATUS_SOLID];
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, solid->types[0], solid->types[1]);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs && rule->within >= fmin(solid->gap, pair->last_begin.within))
      return rule->number;
  }
  return 0;
}

static void answer_met(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  int64_t tick = pair->begun.count ? pair->begun.first.tick : pair->last_begin.tick;
  uint32_t rule = pair->approaches[PAIR_STATUS_SOLID].ticks ? first_rule_run(pair) : 0;

  write_answer(writer, CAROM_REASON_MET, tick, rule,
               phrase(writer, "%s %s %s%s. Neither hit the other.", phrase_both(pair),
                      pair->begun.count ? "met at" : "had been in contact since",
                      phrase_tick(writer, tick), phrase_under(writer, rule)));
}

static CaromReason reason_of_bend(const CaromEvent *bend)
{
  if (g_str_equal(bend->cause, "stopped"))
    return CAROM_REASON_STOPPED;
  return g_str_equal(bend->cause, "shoved") ? CAROM_REASON_SHOVED : CAROM_REASON_DIVERTED;
}

static void answer_together(PairEvidence *pair, const CaromWorld *world)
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
  else if (pair->bent.count)
    answer_with(pair, world, reason_of_bend(&pair->bent.first), &pair->bent.first);
  else if (skip_stands)
    answer_with(pair, world, CAROM_REASON_CONDITION_FAILED, &pair->last_skip);
  else if (pair->last_hit.kind)
    answer_already_hit(pair);
  else
    answer_met(pair);
}

/* ---- Remarks --------------------------------------------------------------------------------- */

static void remark_on_rules_out_of_reach(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *solid = &pair->approaches[PAIR_STATUS_SOLID];
  g_autoptr(GArray) cell = carom_scenario_cell(writer->scenario, solid->types[0], solid->types[1]);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(writer->scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs && solid->gap > rule->within + 1e-6)
      write_remark(writer, phrase(writer, "They missed by %s for %s, %s.",
                                  phrase_number(writer, solid->gap - rule->within),
                                  phrase_rule(writer, rule->number), phrase_moment(writer, solid)));
  }
}

static void remark_on_hits(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  uint64_t struck = pair->landed.count + pair->changed.count;

  if (struck + pair->blocked.count > 1)
    write_remark(
        writer,
        phrase(writer, "Between them %s landed, and guards blocked %s.",
               phrase_count(writer, struck, "hit"),
               pair->blocked.count ? phrase_count(writer, pair->blocked.count, "hit") : "none"));
  if (pair->whole_run && pair->idle_ticks)
    write_remark(writer, phrase(writer, "They spent %s in a contact that had already hit.",
                                phrase_count(writer, pair->idle_ticks, "more tick")));
  for (int side = 0; side < 2; side++) {
    const EventCount *hits = &pair->by_proxy[side];

    if (hits->count)
      write_remark(writer, phrase(writer, "What %s owned landed %s on %s, starting with %s at %s.",
                                  name_of(pair, side), phrase_count(writer, hits->count, "hit"),
                                  name_of(pair, !side), phrase_object(writer, hits->first.source),
                                  phrase_tick(writer, hits->first.tick)));
  }
}

static void remark_on_bend(PairEvidence *pair, const CaromWorld *world, const CaromEvent *bend)
{
  StoryWriter *writer = &pair->writer;

  if (bend->kind)
    write_remark(writer, phrase(writer, "At %s, %s.", phrase_tick(writer, bend->tick),
                                phrase_event(writer, world, bend)));
}

/* The approach that the story is about: with the best status that they had, or NULL. */
static const ClosestApproach *telling_approach(const PairEvidence *pair)
{
  CaromReason reason = pair->writer.story->reason;
  PairStatus status = reason == CAROM_REASON_UNPAIRED || reason == CAROM_REASON_MOVES_ONLY
                          ? PAIR_STATUS_UNPAIRED
                      : reason == CAROM_REASON_GHOST ? PAIR_STATUS_GHOSTLY
                                                     : PAIR_STATUS_SOLID;

  return pair->approaches[status].ticks ? &pair->approaches[status] : NULL;
}

void verdict_write(PairEvidence *pair, const CaromWorld *world)
{
  StoryWriter *writer = &pair->writer;

  if (pair->met)
    answer_together(pair, world);
  else if (pair->refused.count)
    answer_with(pair, world, CAROM_REASON_REFUSED, &pair->refused.first);
  else
    answer_apart(pair);

  const ClosestApproach *approach = telling_approach(pair);

  if (approach) {
    writer->story->gap = approach->gap;
    write_cell(writer, approach->types[0], approach->types[1]);
  } else {
    write_cell(writer, pair->objects[0].type, pair->objects[1].type);
  }
  if (pair->met && approach)
    remark_on_rules_out_of_reach(pair);
  if (!pair->met && pair->last_begin.kind)
    write_remark(writer, phrase(writer, "They had last met at %s.",
                                phrase_tick(writer, pair->last_begin.tick)));
  if (pair->met && !pair->bent.count)
    remark_on_bend(pair, world, &pair->last_bend);
  if (writer->story->reason == CAROM_REASON_MISSED)
    remark_on_bend(pair, world, &pair->approaches[PAIR_STATUS_SOLID].stop);
  remark_on_hits(pair);
  write_namesakes(writer, pair->ids[0]);
  write_namesakes(writer, pair->ids[1]);
}
