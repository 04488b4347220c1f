#include "terminal/feed.h"

#include <carom/explain.h>
#include <string.h>

/* No one could read more, and a battle would spend its time on words. */
#define MOST_IN_A_TICK 32

#define HIT_COLOR 0xffffe066
#define BLOCKED_COLOR 0xff7de8ff
#define DEATH_COLOR 0xffff7d88
#define OTHER_COLOR 0xffc4cbe6

static gboolean look_up(CaromId id, CaromObject *object, void *world)
{
  return carom_world_object(world, id, object);
}

static CaromColor color_of(CaromEventKind kind)
{
  if (kind == CAROM_EVENT_HIT)
    return HIT_COLOR;
  if (kind == CAROM_EVENT_BLOCKED)
    return BLOCKED_COLOR;
  return kind == CAROM_EVENT_DEATH ? DEATH_COLOR : OTHER_COLOR;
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

  if (event->tick != feed->tick)
    feed->heard = 0;
  feed->tick = event->tick;
  if (feed->heard == MOST_IN_A_TICK || is_routine(world, event))
    return;
  feed->heard++;

  char *text = carom_event_text(event, carom_world_scenario(world), CAROM_WORDING_BRIEF, look_up,
                                (void *)world);

  publish(feed, (FeedLine){text, event->tick, 1, color_of(event->kind)});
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
