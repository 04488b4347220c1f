/* Choosing a pair's reason from the evidence, and putting it in words. */
#include "explain/apart.h"
#include "explain/rules.h"

#include <math.h>

/* ---- They met, or would have ----------------------------------------------------------------- */

static void answer_with(PairEvidence *pair, const CaromWorld *world, CaromReason reason,
                        const EventCount *events)
{
  StoryWriter *writer = &pair->writer;
  const CaromEvent *event = &events->first;

  write_answer(writer, reason, event->tick, event->by ? event->by : event->rule,
               phrase(writer, "At %s, %s%s.", phrase_tick(writer, event->tick),
                      phrase_event(writer, world, event), events->working));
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
  g_autoptr(GArray) cell = rules_cell(scenario, pair_couple(pair, solid));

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
    answer_with(pair, world, CAROM_REASON_CONDITION_FAILED, &pair->skipped);
  else if (pair->landed.count)
    answer_with(pair, world, CAROM_REASON_HIT, &pair->landed);
  else if (pair->changed.count)
    answer_with(pair, world, CAROM_REASON_CHANGED, &pair->changed);
  else if (pair->blocked.count)
    answer_with(pair, world, CAROM_REASON_BLOCKED, &pair->blocked);
  else if (pair->bent.count)
    answer_with(pair, world, reason_of_bend(&pair->bent.first), &pair->bent);
  else if (skip_stands)
    answer_with(pair, world, CAROM_REASON_CONDITION_FAILED, &(EventCount){1, pair->last_skip, ""});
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
  g_autoptr(GArray) cell = rules_cell(writer->scenario, pair_couple(pair, solid));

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
                                  pair_name(pair, side), phrase_count(writer, hits->count, "hit"),
                                  pair_name(pair, !side), phrase_object(writer, hits->first.source),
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
    answer_with(pair, world, CAROM_REASON_REFUSED, &pair->refused);
  else if (pair->are_family)
    write_answer(writer, CAROM_REASON_FAMILY, -1, 0,
                 phrase(writer, "%s never meet, being of one family.", phrase_both(pair)));
  else
    answer_apart(pair);

  const ClosestApproach *approach = telling_approach(pair);

  if (approach)
    writer->story->gap = approach->gap;
  write_cell(writer, pair_couple(pair, approach));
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
  write_workings(writer);
  write_namesakes(writer, pair->ids[0]);
  write_namesakes(writer, pair->ids[1]);
}
