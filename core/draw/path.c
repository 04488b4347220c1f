#include "path.h"

static int compare_bends(const void *first, const void *second)
{
  const Bend *a = first, *b = second;

  return (a->id > b->id) - (a->id < b->id);
}

static unsigned first_bend_of(const GArray *bends, CaromId id)
{
  unsigned low = 0, high = bends->len;

  while (low < high) {
    unsigned middle = low + (high - low) / 2;

    if (g_array_index(bends, Bend, middle).id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Gives a sprite its bends, moved across wrapped edges so that the path is unbroken. Returns the
 * first of them, or NULL. */
static const Bend *attach_bends(CaromFrame *frame, Sprite *sprite)
{
  unsigned first = first_bend_of(frame->bends, sprite->id), end = first;
  Bend next = {.at = sprite->to, .time = sprite->until};

  while (end < frame->bends->len && g_array_index(frame->bends, Bend, end).id == sprite->id)
    end++;
  if (end == first)
    return NULL;

  for (unsigned i = end; i-- > first;) {
    Bend *bend = &g_array_index(frame->bends, Bend, i);
    CaromVec expected = along(next.at, bend->velocity, bend->time - next.time);

    bend->at = nearest_copy(bend->at, expected, frame->period);
    next = *bend;
  }

  Detail *detail = frame_add_detail(frame, sprite);

  detail->first_bend = first;
  detail->bend_count = end - first;
  return &g_array_index(frame->bends, Bend, first);
}

/* Whether an object could have covered a distance by moving, or must have been put there. */
static bool could_travel(const Sprite *sprite, const Sprite *was, CaromVec way)
{
  double speed = fabsf(sprite->vx) + fabsf(sprite->vy) + fabsf(was->vx) + fabsf(was->vy);
  double most = speed * 1.01 + sprite->radius * 2;

  return way.x * way.x + way.y * way.y <= most * most;
}

static void trace_back(CaromFrame *frame, Sprite *sprite, const Sprite *was)
{
  const Bend *bend = frame->bends->len > 0 ? attach_bends(frame, sprite) : NULL;
  CaromVec reached = bend ? bend->at : sprite->to;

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
  sprite->jumped = !could_travel(sprite, was, minus(reached, from));
  if (!sprite->jumped)
    sprite->from = from;
}

void path_reconstruct(CaromFrame *frame, const CaromFrame *before, const EventTracker *tracker)
{
  size_t earlier = 0, earlier_count = before ? before->info.object_count : 0;

  g_array_append_vals(frame->bends, tracker->bends->data, tracker->bends->len);
  g_array_sort(frame->bends, compare_bends); /* stable, so each object's stay in time order */

  for (size_t i = 0; i < frame->info.object_count; i++) {
    Sprite *sprite = &frame->sprites[i];

    while (earlier < earlier_count && before->sprites[earlier].id < sprite->id)
      earlier++;

    bool known = earlier < earlier_count && before->sprites[earlier].id == sprite->id;

    trace_back(frame, sprite, known ? &before->sprites[earlier] : NULL);
  }
  for (size_t i = frame->info.object_count; i < frame->sprite_count; i++)
    trace_back(frame, &frame->sprites[i], before ? frame_find(before, frame->sprites[i].id) : NULL);
}
