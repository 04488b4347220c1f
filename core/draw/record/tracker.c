#include "tracker.h"

#include "../color.h"

#include <string.h>

#define MARK_SECONDS 0.7

/* More than these would be no easier to see, and would make a frame dear. */
#define MOST_MARKS 16384
#define MOST_DEAD_OBJECTS 4096
#define MOST_MARK_TICKS 600

#define RECENT_MARKS 1024

/* The last mark of a kind on an object, so that a hit on every tick does not make a blot. */
struct RecentMark {
  CaromId id;
  MarkKind kind;
  int64_t tick;
};

static void add_mark(EventTracker *tracker, const CaromEvent *event, Mark mark)
{
  if (tracker->marks->len == MOST_MARKS)
    g_array_remove_range(tracker->marks, 0, MOST_MARKS / 4);
  mark.tick = event->tick;
  mark.time = event->time;
  carom_shape_ref(mark.shape);
  g_array_append_val(tracker->marks, mark);
}

static Mark mark_on(const EventTracker *tracker, MarkKind kind, const CaromObject *object)
{
  return (Mark){.kind = kind,
                .color = tracker_color(tracker, object),
                .id = object->id,
                .at = object->at,
                .shape = object->shape,
                .scale = object->scale,
                .angle = radians_of(object->angle)};
}

static bool is_repeat(EventTracker *tracker, MarkKind kind, CaromId id)
{
  struct RecentMark *recent = &tracker->recent_marks[(id * 3 + kind) % RECENT_MARKS];

  if (recent->id == id && recent->kind == kind &&
      (tracker->tick - recent->tick) * 3 < tracker->mark_ticks)
    return true;
  *recent = (struct RecentMark){id, kind, tracker->tick};
  return false;
}

static CaromVec period_of(const CaromWorld *world)
{
  const CaromScenarioInfo *about = carom_scenario_info(carom_world_scenario(world));

  return about->edges == CAROM_EDGES_WRAP ? about->size : (CaromVec){0, 0};
}

/* From an object's centre to the place on it that faces a source; zeros if there is none. */
static CaromVec side_facing(const CaromWorld *world, const CaromObject *object, CaromId source)
{
  CaromTouch touch;

  if (source == 0 || source == object->id ||
      !carom_world_measure(world, object->id, source, &touch))
    return (CaromVec){0, 0};

  CaromVec surface = along(touch.point, touch.normal, touch.depth / 2);

  return minus(nearest_copy(surface, object->at, period_of(world)), object->at);
}

static void hear_effect(EventTracker *tracker, const CaromEvent *event, MarkKind kind, CaromId id)
{
  CaromObject object;

  if (is_repeat(tracker, kind, id) || !carom_world_object(tracker->world, id, &object))
    return;

  Mark mark = mark_on(tracker, kind, &object);

  mark.amount = event->amount;
  mark.offset = side_facing(tracker->world, &object, event->source);
  add_mark(tracker, event, mark);
}

static void hear_death(EventTracker *tracker, const CaromEvent *event)
{
  DeadObject dead = {.time = event->time};
  bool violent = event->hit_kind || g_strcmp0(event->cause, "killed") == 0;

  if (!carom_world_object(tracker->world, event->id, &dead.object))
    return;
  dead.object.at = event->at;
  if (event->time > 0 && tracker->dead_objects->len < MOST_DEAD_OBJECTS) {
    carom_shape_ref(dead.object.shape);
    dead.linkage =
        family_read(tracker->world, &dead.object, period_of(tracker->world), tracker->dead_arms);
    g_array_append_val(tracker->dead_objects, dead);
  }
  if ((tracker->show & CAROM_SHOW_MARKS) && (violent || !dead.object.ghost))
    add_mark(tracker, event, mark_on(tracker, violent ? MARK_DEATH : MARK_FADE, &dead.object));
}

static void hear_bend(EventTracker *tracker, const CaromEvent *event)
{
  Bend bend = {event->id, event->time, event->at, event->velocity};

  if (event->kind == CAROM_EVENT_BEND)
    bend.jump = minus(event->at, nearest_copy(event->from, event->at, period_of(tracker->world)));
  g_array_append_val(tracker->bends, bend);
}

static void hear_begin(EventTracker *tracker, const CaromEvent *event)
{
  CaromTouch touch;

  if (carom_world_measure(tracker->world, event->a, event->b, &touch))
    add_mark(tracker, event, (Mark){.kind = MARK_TOUCH, .at = touch.point, .offset = touch.normal});
}

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  EventTracker *tracker = data;

  tracker_advance(tracker, event->tick);
  switch (event->kind) {
  case CAROM_EVENT_DEFLECT:
  case CAROM_EVENT_BEND:
    hear_bend(tracker, event);
    break;
  case CAROM_EVENT_HIT:
    hear_effect(tracker, event, MARK_HIT, event->target);
    break;
  case CAROM_EVENT_BLOCKED:
    hear_effect(tracker, event, MARK_BLOCK, event->target);
    break;
  case CAROM_EVENT_HEAL:
    hear_effect(tracker, event, MARK_HEAL, event->id);
    break;
  case CAROM_EVENT_DEATH:
    hear_death(tracker, event);
    break;
  case CAROM_EVENT_BEGIN:
    hear_begin(tracker, event);
    break;
  default:
    break;
  }
}

static void clear_mark(void *mark)
{
  carom_shape_unref(((Mark *)mark)->shape);
}

static void clear_dead_object(void *dead)
{
  carom_shape_unref(((DeadObject *)dead)->object.shape);
}

void tracker_init(EventTracker *tracker, CaromWorld *world, uint32_t show)
{
  const CaromScenario *scenario = carom_world_scenario(world);
  double mark_ticks = ceil(MARK_SECONDS * carom_scenario_info(scenario)->rate);

  *tracker = (EventTracker){
      .world = world,
      .colors = color_of_types(scenario),
      .mark_ticks = (int64_t)CLAMP(mark_ticks, 2, MOST_MARK_TICKS),
      .sweeps_turns = carom_scenario_info(scenario)->sweep_turns,
      .marks = g_array_new(FALSE, FALSE, sizeof(Mark)),
      .bends = g_array_new(FALSE, FALSE, sizeof(Bend)),
      .dead_objects = g_array_new(FALSE, FALSE, sizeof(DeadObject)),
      .dead_arms = g_array_new(FALSE, FALSE, sizeof(Arm)),
      .recent_marks = g_new0(struct RecentMark, RECENT_MARKS),
  };
  g_array_set_clear_func(tracker->marks, clear_mark);
  g_array_set_clear_func(tracker->dead_objects, clear_dead_object);
  tracker_set_show(tracker, show);
}

void tracker_clear(EventTracker *tracker)
{
  carom_world_listen(tracker->world, 0, hear, tracker);
  g_free(tracker->colors);
  g_array_unref(tracker->marks);
  g_array_unref(tracker->bends);
  g_array_unref(tracker->dead_objects);
  g_array_unref(tracker->dead_arms);
  g_free(tracker->recent_marks);
}

void tracker_set_show(EventTracker *tracker, uint32_t show)
{
  uint32_t kinds = CAROM_EVENT_DEFLECT | CAROM_EVENT_BEND | CAROM_EVENT_DEATH;

  if (show & CAROM_SHOW_MARKS)
    kinds |= CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_HEAL;
  if (show & CAROM_SHOW_CONTACTS)
    kinds |= CAROM_EVENT_BEGIN;
  tracker->show = show;
  carom_world_listen(tracker->world, kinds, hear, tracker);
}

void tracker_forget(EventTracker *tracker)
{
  g_array_set_size(tracker->marks, 0);
  g_array_set_size(tracker->bends, 0);
  g_array_set_size(tracker->dead_objects, 0);
  g_array_set_size(tracker->dead_arms, 0);
  memset(tracker->recent_marks, 0, RECENT_MARKS * sizeof *tracker->recent_marks);
}

void tracker_advance(EventTracker *tracker, int64_t tick)
{
  unsigned faded = 0;

  if (tick == tracker->tick)
    return;
  tracker->tick = tick;
  g_array_set_size(tracker->bends, 0);
  g_array_set_size(tracker->dead_objects, 0);
  g_array_set_size(tracker->dead_arms, 0);
  while (faded < tracker->marks->len &&
         tick - g_array_index(tracker->marks, Mark, faded).tick > tracker->mark_ticks)
    faded++;
  g_array_remove_range(tracker->marks, 0, faded);
}
