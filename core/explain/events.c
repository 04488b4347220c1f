/* Each kind of event, in words. */
#include "explain/writer.h"

#include <math.h>

static const char *phrase_point(StoryWriter *writer, CaromVec point)
{
  return phrase(writer, "(%s, %s)", phrase_number(writer, point.x), phrase_number(writer, point.y));
}

static const char *phrase_amount(StoryWriter *writer, double amount)
{
  return isinf(amount) ? "an infinite amount" : phrase_number(writer, amount);
}

static const char *phrase_pair(StoryWriter *writer, const CaromEvent *event)
{
  return phrase(writer, "%s and %s", phrase_object(writer, event->a),
                phrase_object(writer, event->b));
}

/* "red's missile #4" */
static const char *phrase_source(StoryWriter *writer, CaromId source, CaromId credit)
{
  if (!source)
    return "something";
  if (!credit || credit == source)
    return phrase_object(writer, source);
  return phrase(writer, "%s's %s", phrase_object(writer, credit), phrase_object(writer, source));
}

static const char *phrase_spawn(StoryWriter *writer, const CaromWorld *world,
                                const CaromEvent *event)
{
  const char *who = phrase_object(writer, event->id);
  const char *parent = "", *owner = "";
  CaromObject object;

  carom_world_object(world, event->id, &object);
  if (object.name)
    who = phrase(writer, "%s (%s #%" G_GUINT64_FORMAT ")", who, event->type, event->id);
  if (event->source)
    parent = phrase(writer, " by %s", phrase_object(writer, event->source));
  if (object.owner && object.owner != event->source)
    owner = phrase(writer, ", owned by %s", phrase_object(writer, object.owner));
  return phrase(writer, "%s was %s%s at %s%s%s%s", who, event->rule ? "spawned" : "added", parent,
                phrase_point(writer, event->at), object.ghost ? " as a ghost" : "", owner,
                phrase_under(writer, event->rule));
}

static const char *phrase_hit(StoryWriter *writer, const CaromEvent *event)
{
  const char *change = "";

  if (event->by && event->amount != event->asked)
    change = phrase(writer, "; %s had %s it from %s", phrase_rule(writer, event->by),
                    event->amount < event->asked ? "lowered" : "raised",
                    phrase_amount(writer, event->asked));
  return phrase(writer, "%s hit %s for %s (%s), leaving health %s%s%s",
                phrase_source(writer, event->source, event->credit),
                phrase_object(writer, event->target), phrase_amount(writer, event->amount),
                event->hit_kind, phrase_number(writer, event->health),
                phrase_under(writer, event->rule), change);
}

static const char *phrase_blocked(StoryWriter *writer, const CaromEvent *event)
{
  return phrase(writer, "%s tried to hit %s for %s (%s)%s, but %s blocked it",
                phrase_source(writer, event->source, event->credit),
                phrase_object(writer, event->target), phrase_amount(writer, event->amount),
                event->hit_kind, phrase_under(writer, event->rule), phrase_rule(writer, event->by));
}

static const char *phrase_meeting(StoryWriter *writer, const CaromEvent *event)
{
  if (event->within == 0)
    return phrase(writer, "%s touched", phrase_pair(writer, event));
  return phrase(writer, "%s came within %s", phrase_pair(writer, event),
                phrase_number(writer, event->within));
}

static const char *phrase_end(StoryWriter *writer, const CaromEvent *event)
{
  const char *within =
      event->within > 0 ? phrase(writer, " within %s", phrase_number(writer, event->within)) : "";

  return phrase(writer, "the contact%s between %s ended", within, phrase_pair(writer, event));
}

static const char *phrase_skipped(StoryWriter *writer, const CaromEvent *event)
{
  const char *why = phrase(writer, "its condition failed (%s)", event->text);

  if (g_str_equal(event->text, "chance"))
    why = phrase(writer, "its chance of %s failed",
                 phrase_number(writer, carom_scenario_rule(writer->scenario, event->rule)->chance));
  return phrase(writer, "%s did not run for %s, because %s", phrase_rule(writer, event->rule),
                phrase_pair(writer, event), why);
}

static const char *phrase_deflect(StoryWriter *writer, const CaromEvent *event)
{
  return phrase(writer, "%s %s at %s, to a velocity of %s%s", phrase_object(writer, event->id),
                event->rule ? "was deflected" : "bounced off the world's edge",
                phrase_point(writer, event->at), phrase_point(writer, event->velocity),
                phrase_under(writer, event->rule));
}

const char *phrase_death(StoryWriter *writer, const ObjectRecord *record)
{
  const char *under = phrase_under(writer, record->death_rule);

  if (record->hit_kind)
    return phrase(writer, "died of damage (%s) from %s%s", record->hit_kind,
                  phrase_source(writer, record->killer, record->credit), under);
  if (!record->death_rule && g_str_equal(record->cause, "expired"))
    return "expired, at the end of its lifetime";
  if (!record->death_rule && g_str_equal(record->cause, "left"))
    return "left the world, and was removed";
  if (!record->death_rule && g_str_equal(record->cause, "killed"))
    return "was killed by the script or the game";
  return phrase(writer, "died (%s)%s", record->cause, under);
}

const char *phrase_event(StoryWriter *writer, const CaromWorld *world, const CaromEvent *event)
{
  const char *who = phrase_object(writer, event->id);

  switch (event->kind) {
  case CAROM_EVENT_SPAWN:
    return phrase_spawn(writer, world, event);
  case CAROM_EVENT_BEGIN:
    return phrase_meeting(writer, event);
  case CAROM_EVENT_END:
    return phrase_end(writer, event);
  case CAROM_EVENT_HIT:
    return phrase_hit(writer, event);
  case CAROM_EVENT_BLOCKED:
    return phrase_blocked(writer, event);
  case CAROM_EVENT_DEATH:
    return phrase(writer, "%s %s", who,
                  phrase_death(writer, object_log_record(&writer->objects, event->id)));
  case CAROM_EVENT_REFUSED:
    return phrase(writer, "%s, but %s refused the contact", phrase_meeting(writer, event),
                  phrase_rule(writer, event->rule));
  case CAROM_EVENT_SKIPPED:
    return phrase_skipped(writer, event);
  case CAROM_EVENT_DEFLECT:
    return phrase_deflect(writer, event);
  case CAROM_EVENT_BECOME:
    return phrase(writer, "%s changed type from %s to %s%s", who, event->text, event->type,
                  phrase_under(writer, event->rule));
  case CAROM_EVENT_HEAL:
    return phrase(writer, "%s was healed by %s, to health %s%s", who,
                  phrase_number(writer, event->amount), phrase_number(writer, event->health),
                  phrase_under(writer, event->rule));
  case CAROM_EVENT_NOTE:
    return phrase(writer, "%s noted of %s: \"%s\"", phrase_rule(writer, event->rule), who,
                  event->text);
  }
  return carom_event_kind_name(event->kind);
}
