#include "path.h"

static int compare_bends(const void *first, const void *second)
{
  const Bend *a = first, *b = second;

  return (a->id > b->id) - (a->id < b->id);
}

/* Gives a sprite its bends, moved across wrapped edges so that the path is unbroken. Returns the
 * first of them, or NULL. */
static const Bend *attach_bends(CaromFrame *frame, Sprite *sprite)
{
  unsigned count;
  Bend *bends = bends_of(frame->bends, sprite->id, &count);
  Bend next = {.at = sprite->to, .time = sprite->until};

  if (!bends)
    return NULL;

  for (unsigned i = count; i-- > 0;) {
    Bend *bend = &bends[i];
    CaromVec expected = along(minus(next.at, next.jump), bend->velocity, bend->time - next.time);

    bend->at = nearest_copy(bend->at, expected, frame->period);
    next = *bend;
  }

  Detail *detail = frame_add_detail(frame, sprite);

  detail->first_bend = (uint32_t)(bends - (Bend *)frame->bends->data);
  detail->bend_count = count;
  return bends;
}

/* How an object was moving as its tick ended. What is shoved or carried has no velocity to show. */
static CaromVec last_motion(const CaromFrame *frame, const Sprite *sprite)
{
  const Detail *detail = frame_detail(frame, sprite);

  if (detail->bend_count == 0)
    return minus(sprite->to, sprite->from);
  return g_array_index(frame->bends, Bend, detail->first_bend + detail->bend_count - 1).velocity;
}

/* Whether an object could have covered a distance by moving, or must have been put there. */
static bool could_travel(const Sprite *sprite, const CaromFrame *before, const Sprite *was,
                         CaromVec way)
{
  double speed = fabsf(sprite->vx) + fabsf(sprite->vy) + fabsf(was->vx) + fabsf(was->vy);
  double most = speed * 1.01 + sprite->radius * 2;

  return way.x * way.x + way.y * way.y <= most * most ||
         length(way) <= most + length(last_motion(before, was));
}

static void trace_back(CaromFrame *frame, Sprite *sprite, const CaromFrame *before,
                       const Sprite *was)
{
  const Bend *bend = frame->bends->len > 0 ? attach_bends(frame, sprite) : NULL;
  CaromVec reached = bend ? minus(bend->at, bend->jump) : sprite->to;

  if (sprite->newborn && !was) {
    sprite->from = sprite->to;
    return;
  }
  if (!bend)
    sprite->from = along(reached, (CaromVec){sprite->vx, sprite->vy}, -sprite->until);
  else
    sprite->from = was ? along(reached, (CaromVec){was->vx, was->vy}, -bend->time) : reached;
  if (!was)
    return;

  CaromVec from = nearest_copy(was->to, sprite->from, frame->period);

  sprite->newborn = false; /* it has become another type */
  sprite->jumped = !could_travel(sprite, before, was, minus(reached, from));
  if (!sprite->jumped)
    sprite->from = from;
}

static bool has_moved(const CaromFrame *frame, const Sprite *sprite, const Sprite *was)
{
  CaromVec from = was ? was->to : sprite->from;

  return (was && was->has_moved) || from.x != sprite->to.x || from.y != sprite->to.y ||
         frame_detail(frame, sprite)->bend_count > 0;
}

void path_reconstruct(CaromFrame *frame, const CaromFrame *earlier, const EventTracker *tracker)
{
  const CaromFrame *before = earlier && earlier->info.tick == frame->info.tick - 1 ? earlier : NULL;
  size_t place = 0, places = earlier ? earlier->living : 0;

  g_array_append_vals(frame->bends, tracker->bends->data, tracker->bends->len);
  g_array_sort(frame->bends, compare_bends); /* stable, so each object's stay in time order */

  for (size_t i = 0; i < frame->living; i++) {
    Sprite *sprite = &frame->sprites[i];

    while (place < places && earlier->sprites[place].id < sprite->id)
      place++;

    const Sprite *was = place < places && earlier->sprites[place].id == sprite->id
                            ? &earlier->sprites[place]
                            : NULL;

    trace_back(frame, sprite, before, before ? was : NULL);
    sprite->has_moved = has_moved(frame, sprite, was);
  }
  for (size_t i = frame->living; i < frame->sprite_count; i++) {
    Sprite *sprite = &frame->sprites[i];
    const Sprite *was = earlier ? frame_find(earlier, sprite->id) : NULL;

    trace_back(frame, sprite, before, before ? was : NULL);
    sprite->has_moved = has_moved(frame, sprite, was);
  }
  family_link(frame, before);
}
