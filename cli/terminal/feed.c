#include "terminal/feed.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* No one could read more, and a battle would spend its time on words. */
#define MOST_IN_A_TICK 32

#define HIT_COLOR 0xffffe066
#define BLOCKED_COLOR 0xff7de8ff
#define DEATH_COLOR 0xffff7d88
#define OTHER_COLOR 0xffc4cbe6

static void append_object(GString *text, const CaromWorld *world, CaromId id)
{
  CaromObject object;

  if (!carom_world_object(world, id, &object))
    g_string_append_printf(text, "#%" PRIu64, id);
  else if (object.name)
    g_string_append(text, object.name);
  else
    g_string_append_printf(text, "%s #%" PRIu64,
                           carom_scenario_type(carom_world_scenario(world), object.type)->name, id);
}

static void append_source(GString *text, const char *before, const CaromWorld *world,
                          const CaromEvent *event)
{
  if (event->source == 0)
    return;
  g_string_append(text, before);
  append_object(text, world, event->source);
  if (event->credit != 0 && event->credit != event->source) {
    g_string_append(text, " of ");
    append_object(text, world, event->credit);
  }
}

static void append_number(GString *text, const char *before, double number)
{
  char digits[CAROM_NUMBER_SIZE];

  g_string_append(text, before);
  g_string_append(text, isfinite(number) ? g_ascii_formatd(digits, sizeof digits, "%.6g", number)
                                         : carom_format_number(digits, number));
}

static void append_rule(GString *text, const CaromWorld *world, uint32_t number)
{
  const CaromRuleInfo *rule = carom_scenario_rule(carom_world_scenario(world), number);

  if (rule)
    g_string_append_printf(text, " (%s)", rule->name ? rule->name : rule->use);
}

/* Goes on from the name of the object that the event is about. */
static CaromColor describe(GString *text, const CaromWorld *world, const CaromEvent *event)
{
  switch (event->kind) {
  case CAROM_EVENT_HIT:
    append_number(text, " was hit for ", event->amount);
    append_source(text, " by ", world, event);
    append_number(text, "; health ", event->health);
    return HIT_COLOR;
  case CAROM_EVENT_BLOCKED:
    g_string_append(text, " blocked a hit");
    append_source(text, " from ", world, event);
    append_rule(text, world, event->by);
    return BLOCKED_COLOR;
  case CAROM_EVENT_DEATH:
    g_string_append_printf(text, " died (%s)", event->hit_kind ? event->hit_kind : event->cause);
    append_source(text, ", killed by ", world, event);
    return DEATH_COLOR;
  case CAROM_EVENT_BECOME:
    g_string_append_printf(text, " became %s, from %s", event->type, event->text);
    return OTHER_COLOR;
  default:
    g_string_append_printf(text, "%s%s", text->len > 0 ? ": " : "", event->text);
    return OTHER_COLOR;
  }
}

/* Shots and sparks run their course all the time, and a fatal hit is told as its death. */
static bool is_routine(const CaromWorld *world, const CaromEvent *event)
{
  static const char *const causes[] = {"expired", "left", "spent", NULL};
  CaromObject object;

  if (event->kind == CAROM_EVENT_HIT)
    return event->health == 0;
  return event->kind == CAROM_EVENT_DEATH && g_strv_contains(causes, event->cause) &&
         !(carom_world_object(world, event->id, &object) && object.name);
}

static void publish(EventFeed *feed, FeedLine line)
{
  FeedLine *last = &feed->lines[FEED_LINES - 1];

  if (g_strcmp0(last->text, line.text) == 0) {
    line.repeats += last->repeats;
    g_free(last->text);
  } else {
    g_free(feed->lines[0].text);
    memmove(feed->lines, feed->lines + 1, (FEED_LINES - 1) * sizeof *feed->lines);
  }
  *last = line;
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *data)
{
  EventFeed *feed = data;
  CaromId subject = event->target ? event->target : event->id;

  if (event->tick != feed->tick)
    feed->heard = 0;
  feed->tick = event->tick;
  if (feed->heard == MOST_IN_A_TICK || is_routine(world, event))
    return;
  feed->heard++;

  GString *text = g_string_new(NULL);

  if (subject)
    append_object(text, world, subject);

  CaromColor color = describe(text, world, event);

  publish(feed, (FeedLine){g_string_free(text, FALSE), event->tick, 1, color});
}

void feed_listen(EventFeed *feed, CaromWorld *world)
{
  carom_world_listen(world,
                     CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_DEATH |
                         CAROM_EVENT_BECOME | CAROM_EVENT_NOTE,
                     hear, feed);
}

void feed_clear(EventFeed *feed)
{
  for (int i = 0; i < FEED_LINES; i++)
    g_free(feed->lines[i].text);
  *feed = (EventFeed){0};
}
