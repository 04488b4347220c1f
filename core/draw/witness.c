#include "witness.h"

#include "color.h"

#include <string.h>

#define MARK_SECONDS 0.7

/* More than these would be no easier to see, and would make a frame dear. */
#define MOST_MARKS 16384
#define MOST_CASUALTIES 4096
#define MOST_MARK_TICKS 600

#define ECHOES 1024

/* The last mark of a kind on an object, so that a hit on every tick does not make a blot. */
struct Echo {
  CaromId id;
  MarkKind kind;
  int64_t tick;
};

static void add_mark(Witness *witness, const CaromEvent *event, Mark mark)
{
  if (witness->marks->len == MOST_MARKS)
    g_array_remove_range(witness->marks, 0, MOST_MARKS / 4);
  mark.tick = event->tick;
  mark.time = event->time;
  g_array_append_val(witness->marks, mark);
}

static Mark mark_on(const Witness *witness, MarkKind kind, const CaromObject *object)
{
  return (Mark){.kind = kind,
                .color = witness_color(witness, object),
                .id = object->id,
                .at = object->at,
                .shape = object->shape,
                .scale = object->scale,
                .angle = radians_of(object->angle)};
}

static bool is_echo(Witness *witness, MarkKind kind, CaromId id)
{
  struct Echo *echo = &witness->echoes[(id * 3 + kind) % ECHOES];

  if (echo->id == id && echo->kind == kind &&
      (witness->tick - echo->tick) * 3 < witness->mark_ticks)
    return true;
  *echo = (struct Echo){id, kind, witness->tick};
  return false;
}

/* From an object's centre to the place on it that faces a source; zeros if there is none. */
static CaromVec side_facing(const CaromWorld *world, const CaromObject *object, CaromId source)
{
  const CaromScenarioInfo *about = carom_scenario_info(carom_world_scenario(world));
  CaromVec period = about->edges == CAROM_EDGES_WRAP ? about->size : (CaromVec){0, 0};
  CaromTouch touch;

  if (source == 0 || source == object->id ||
      !carom_world_measure(world, object->id, source, &touch))
    return (CaromVec){0, 0};

  CaromVec surface = along(touch.point, touch.normal, touch.depth / 2);

  return minus(nearest_copy(surface, object->at, period), object->at);
}

static void hear_effect(Witness *witness, const CaromEvent *event, MarkKind kind, CaromId id)
{
  CaromObject object;

  if (is_echo(witness, kind, id) || !carom_world_object(witness->world, id, &object))
    return;

  Mark mark = mark_on(witness, kind, &object);

  mark.amount = event->amount;
  mark.offset = side_facing(witness->world, &object, event->source);
  add_mark(witness, event, mark);
}

static void hear_death(Witness *witness, const CaromEvent *event)
{
  Casualty casualty = {.time = event->time};
  bool violent = event->hit_kind || g_strcmp0(event->cause, "killed") == 0;

  if (!carom_world_object(witness->world, event->id, &casualty.object))
    return;
  casualty.object.at = event->at;
  if (event->time > 0 && witness->casualties->len < MOST_CASUALTIES)
    g_array_append_val(witness->casualties, casualty);
  if ((witness->show & CAROM_SHOW_MARKS) && (violent || !casualty.object.ghost))
    add_mark(witness, event, mark_on(witness, violent ? MARK_DEATH : MARK_FADE, &casualty.object));
}

static void hear_begin(Witness *witness, const CaromEvent *event)
{
  CaromTouch touch;

  if (carom_world_measure(witness->world, event->a, event->b, &touch))
    add_mark(witness, event, (Mark){.kind = MARK_TOUCH, .at = touch.point, .offset = touch.normal});
}

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Witness *witness = data;

  witness_advance(witness, event->tick);
  switch (event->kind) {
  case CAROM_EVENT_DEFLECT:
    g_array_append_vals(witness->bends, &(Bend){event->id, event->time, event->at, event->velocity},
                        1);
    break;
  case CAROM_EVENT_HIT:
    hear_effect(witness, event, MARK_HIT, event->target);
    break;
  case CAROM_EVENT_BLOCKED:
    hear_effect(witness, event, MARK_BLOCK, event->target);
    break;
  case CAROM_EVENT_HEAL:
    hear_effect(witness, event, MARK_HEAL, event->id);
    break;
  case CAROM_EVENT_DEATH:
    hear_death(witness, event);
    break;
  case CAROM_EVENT_BEGIN:
    hear_begin(witness, event);
    break;
  default:
    break;
  }
}

void witness_init(Witness *witness, CaromWorld *world, uint32_t show)
{
  const CaromScenario *scenario = carom_world_scenario(world);
  double mark_ticks = ceil(MARK_SECONDS * carom_scenario_info(scenario)->rate);

  *witness = (Witness){
      .world = world,
      .colors = color_of_types(scenario),
      .mark_ticks = (int64_t)CLAMP(mark_ticks, 2, MOST_MARK_TICKS),
      .marks = g_array_new(FALSE, FALSE, sizeof(Mark)),
      .bends = g_array_new(FALSE, FALSE, sizeof(Bend)),
      .casualties = g_array_new(FALSE, FALSE, sizeof(Casualty)),
      .echoes = g_new0(struct Echo, ECHOES),
  };
  witness_set_show(witness, show);
}

void witness_clear(Witness *witness)
{
  carom_world_listen(witness->world, 0, hear, witness);
  g_free(witness->colors);
  g_array_unref(witness->marks);
  g_array_unref(witness->bends);
  g_array_unref(witness->casualties);
  g_free(witness->echoes);
}

void witness_set_show(Witness *witness, uint32_t show)
{
  uint32_t kinds = CAROM_EVENT_DEFLECT | CAROM_EVENT_DEATH;

  if (show & CAROM_SHOW_MARKS)
    kinds |= CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_HEAL;
  if (show & CAROM_SHOW_CONTACTS)
    kinds |= CAROM_EVENT_BEGIN;
  witness->show = show;
  carom_world_listen(witness->world, kinds, hear, witness);
}

void witness_forget(Witness *witness)
{
  g_array_set_size(witness->marks, 0);
  g_array_set_size(witness->bends, 0);
  g_array_set_size(witness->casualties, 0);
  memset(witness->echoes, 0, ECHOES * sizeof *witness->echoes);
}

void witness_advance(Witness *witness, int64_t tick)
{
  unsigned faded = 0;

  if (tick == witness->tick)
    return;
  witness->tick = tick;
  g_array_set_size(witness->bends, 0);
  g_array_set_size(witness->casualties, 0);
  while (faded < witness->marks->len &&
         tick - g_array_index(witness->marks, Mark, faded).tick > witness->mark_ticks)
    faded++;
  g_array_remove_range(witness->marks, 0, faded);
}
