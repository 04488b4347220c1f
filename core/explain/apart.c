#include "explain/apart.h"

#include "explain/rules.h"

static const ObjectRecord *record_of(const PairEvidence *pair, int side)
{
  return object_log_record(&pair->writer.objects, pair->ids[side]);
}

const char *pair_name(PairEvidence *pair, int side)
{
  return phrase_object(&pair->writer, pair->ids[side]);
}

const char *phrase_both(PairEvidence *pair)
{
  return phrase(&pair->writer, "%s and %s", pair_name(pair, 0), pair_name(pair, 1));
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

/* Answers if a rule changes their moves, though none makes contacts. */
static bool answer_moves_only(PairEvidence *pair)
{
  StoryWriter *writer = &pair->writer;
  const ClosestApproach *approach = &pair->approaches[PAIR_STATUS_UNPAIRED];
  uint32_t rule =
      rules_moving(writer->scenario, pair_couple(pair, approach->ticks ? approach : NULL));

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
               pair_name(pair, late),
               pair->whole_run || newcomer->born == pair->last_tick ? "after the move of" : "at",
               phrase_tick(writer, newcomer->born)));
    return;
  }

  const ObjectRecord *record = record_of(pair, dead);
  const char *by_then = pair->whole_run && dead != late
                            ? phrase(writer, " when %s was added at %s", pair_name(pair, late),
                                     phrase_tick(writer, newcomer->born))
                            : "";

  write_answer(writer, CAROM_REASON_ALREADY_DEAD, record->died, record->death_rule,
               phrase(writer, "%s: %s was already dead%s. At %s it %s.", phrase_no_meeting(pair),
                      pair_name(pair, dead), by_then, phrase_tick(writer, record->died),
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
                      phrase_no_meeting(pair), pair_name(pair, dead),
                      phrase_tick(writer, record->died),
                      approach->gap > 0 ? phrase(writer, "with a gap of %s still to close",
                                                 phrase_number(writer, approach->gap))
                                        : "just before their contact's turn",
                      phrase_death(writer, record)));
  return true;
}

const char *phrase_moment(StoryWriter *writer, const ClosestApproach *approach)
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

void answer_apart(PairEvidence *pair)
{
  const ClosestApproach *unpaired = &pair->approaches[PAIR_STATUS_UNPAIRED];
  const ClosestApproach *ghostly = &pair->approaches[PAIR_STATUS_GHOSTLY];
  const ClosestApproach *solid = &pair->approaches[PAIR_STATUS_SOLID];
  double reach = rules_reach(pair->writer.scenario, pair_couple(pair, NULL));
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
