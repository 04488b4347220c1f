/* Each kind of event, in words. */
#include "explain/teller.h"

#include <math.h>

static const char *phrase_point(Teller *teller, CaromVec point)
{
  return phrase(teller, "(%s, %s)", phrase_number(teller, point.x), phrase_number(teller, point.y));
}

static const char *phrase_amount(Teller *teller, double amount)
{
  return isinf(amount) ? "an infinite amount" : phrase_number(teller, amount);
}

static const char *phrase_pair(Teller *teller, const CaromEvent *event)
{
  return phrase(teller, "%s and %s", phrase_object(teller, event->a),
                phrase_object(teller, event->b));
}

/* "red's missile #4" */
static const char *phrase_source(Teller *teller, CaromId source, CaromId credit)
{
  if (!source)
    return "something";
  if (!credit || credit == source)
    return phrase_object(teller, source);
  return phrase(teller, "%s's %s", phrase_object(teller, credit), phrase_object(teller, source));
}

static const char *phrase_spawn(Teller *teller, const CaromWorld *world, const CaromEvent *event)
{
  const char *who = phrase_object(teller, event->id);
  const char *parent = "", *owner = "";
  CaromObject object;

  carom_world_object(world, event->id, &object);
  if (object.name)
    who = phrase(teller, "%s (%s #%" G_GUINT64_FORMAT ")", who, event->type, event->id);
  if (event->source)
    parent = phrase(teller, " by %s", phrase_object(teller, event->source));
  if (object.owner && object.owner != event->source)
    owner = phrase(teller, ", owned by %s", phrase_object(teller, object.owner));
  return phrase(teller, "%s was %s%s at %s%s%s%s", who, event->rule ? "spawned" : "added", parent,
                phrase_point(teller, event->at), object.ghost ? " as a ghost" : "", owner,
                phrase_under(teller, event->rule));
}

static const char *phrase_hit(Teller *teller, const CaromEvent *event)
{
  const char *change = "";

  if (event->by && event->amount != event->asked)
    change = phrase(teller, "; %s had %s it from %s", phrase_rule(teller, event->by),
                    event->amount < event->asked ? "lowered" : "raised",
                    phrase_amount(teller, event->asked));
  return phrase(teller, "%s hit %s for %s (%s), leaving health %s%s%s",
                phrase_source(teller, event->source, event->credit),
                phrase_object(teller, event->target), phrase_amount(teller, event->amount),
                event->hit_kind, phrase_number(teller, event->health),
                phrase_under(teller, event->rule), change);
}

static const char *phrase_blocked(Teller *teller, const CaromEvent *event)
{
  return phrase(teller, "%s tried to hit %s for %s (%s)%s, but %s blocked it",
                phrase_source(teller, event->source, event->credit),
                phrase_object(teller, event->target), phrase_amount(teller, event->amount),
                event->hit_kind, phrase_under(teller, event->rule), phrase_rule(teller, event->by));
}

static const char *phrase_meeting(Teller *teller, const CaromEvent *event)
{
  if (event->within == 0)
    return phrase(teller, "%s touched", phrase_pair(teller, event));
  return phrase(teller, "%s came within %s", phrase_pair(teller, event),
                phrase_number(teller, event->within));
}

static const char *phrase_end(Teller *teller, const CaromEvent *event)
{
  const char *within =
      event->within > 0 ? phrase(teller, " within %s", phrase_number(teller, event->within)) : "";

  return phrase(teller, "the contact%s between %s ended", within, phrase_pair(teller, event));
}

static const char *phrase_skipped(Teller *teller, const CaromEvent *event)
{
  const char *why = phrase(teller, "its condition failed (%s)", event->text);

  if (g_str_equal(event->text, "chance"))
    why = phrase(teller, "its chance of %s failed",
                 phrase_number(teller, carom_scenario_rule(teller->scenario, event->rule)->chance));
  return phrase(teller, "%s did not run for %s, because %s", phrase_rule(teller, event->rule),
                phrase_pair(teller, event), why);
}

static const char *phrase_deflect(Teller *teller, const CaromEvent *event)
{
  return phrase(teller, "%s %s at %s, to a velocity of %s%s", phrase_object(teller, event->id),
                event->rule ? "was deflected" : "bounced off the world's edge",
                phrase_point(teller, event->at), phrase_point(teller, event->velocity),
                phrase_under(teller, event->rule));
}

const char *phrase_death(Teller *teller, const Record *record)
{
  const char *under = phrase_under(teller, record->death_rule);

  if (record->hit_kind)
    return phrase(teller, "died of damage (%s) from %s%s", record->hit_kind,
                  phrase_source(teller, record->killer, record->credit), under);
  if (!record->death_rule && g_str_equal(record->cause, "expired"))
    return "expired, at the end of its lifetime";
  if (!record->death_rule && g_str_equal(record->cause, "left"))
    return "left the world, and was removed";
  if (!record->death_rule && g_str_equal(record->cause, "killed"))
    return "was killed by the script or the game";
  return phrase(teller, "died (%s)%s", record->cause, under);
}

const char *phrase_event(Teller *teller, const CaromWorld *world, const CaromEvent *event)
{
  const char *who = phrase_object(teller, event->id);

  switch (event->kind) {
  case CAROM_EVENT_SPAWN:
    return phrase_spawn(teller, world, event);
  case CAROM_EVENT_BEGIN:
    return phrase_meeting(teller, event);
  case CAROM_EVENT_END:
    return phrase_end(teller, event);
  case CAROM_EVENT_HIT:
    return phrase_hit(teller, event);
  case CAROM_EVENT_BLOCKED:
    return phrase_blocked(teller, event);
  case CAROM_EVENT_DEATH:
    return phrase(teller, "%s %s", who,
                  phrase_death(teller, census_record(&teller->census, event->id)));
  case CAROM_EVENT_REFUSED:
    return phrase(teller, "%s, but %s refused the contact", phrase_meeting(teller, event),
                  phrase_rule(teller, event->rule));
  case CAROM_EVENT_SKIPPED:
    return phrase_skipped(teller, event);
  case CAROM_EVENT_DEFLECT:
    return phrase_deflect(teller, event);
  case CAROM_EVENT_BECOME:
    return phrase(teller, "%s changed type from %s to %s%s", who, event->text, event->type,
                  phrase_under(teller, event->rule));
  case CAROM_EVENT_HEAL:
    return phrase(teller, "%s was healed by %s, to health %s%s", who,
                  phrase_number(teller, event->amount), phrase_number(teller, event->health),
                  phrase_under(teller, event->rule));
  case CAROM_EVENT_NOTE:
    return phrase(teller, "%s noted of %s: \"%s\"", phrase_rule(teller, event->rule), who,
                  event->text);
  }
  return carom_event_kind_name(event->kind);
}
