#include "collide/slab.h"

enum { MOST_CORNERS = 64, THIN = 4 };

/* Zeros if the shape is all circles. */
static Vec longest_edge(const Pose *pose)
{
  const CaromShape *shape = pose->shape;
  Vec longest = {0, 0};

  for (const Piece *piece = shape->pieces.items; piece < shape->pieces.items + shape->pieces.count;
       piece++) {
    const Vec *corners = shape->corners.items + piece->first;

    for (uint32_t i = 0, last = piece->count - 1; i < piece->count; last = i++) {
      Vec edge = vec_sub(corners[i], corners[last]);

      if (vec_dot(edge, edge) > vec_dot(longest, longest))
        longest = edge;
    }
  }
  return vec_turn(longest, pose->turn);
}

/* The slab that lies along a way and holds a shape as it travels, from where it starts. */
static Slab slab_along(Vec way, const Pose *pose, Vec travel)
{
  const CaromShape *shape = pose->shape;
  const double length = vec_length(way);

  if (length < SLACK)
    return (Slab){{0, 0}, -INFINITY, INFINITY};

  Slab slab = {{-way.y / length, way.x / length}, INFINITY, -INFINITY};

  for (const Piece *piece = shape->pieces.items; piece < shape->pieces.items + shape->pieces.count;
       piece++) {
    for (uint32_t i = 0; i < piece->count; i++) {
      double height = vec_dot(slab.normal, pose_corner(pose, piece, i));

      slab.low = lesser(slab.low, height - piece->radius * pose->scale);
      slab.high = greater(slab.high, height + piece->radius * pose->scale);
    }
  }
  slab.low += lesser(vec_dot(slab.normal, travel), 0);
  slab.high += greater(vec_dot(slab.normal, travel), 0);
  return slab;
}

static Vec middle_of(Box box)
{
  return vec_scale(vec_add(box.low, box.high), 0.5);
}

/* The entry's box is the swept one, shifted, and grown by a margin and by rounding. So the slab is
 * shifted as their middles are, and grown by all that one is larger. */
static bool fit_to_box(Slab *slab, Box swept, Box entry)
{
  const Vec normal = slab->normal, slant = {fabs(normal.x), fabs(normal.y)};
  const double extent = vec_dot(slant, vec_sub(entry.high, entry.low));
  const double excess = extent - vec_dot(slant, vec_sub(swept.high, swept.low));
  const double shift = vec_dot(normal, vec_sub(middle_of(entry), middle_of(swept)));
  const double play = excess / 2 + (extent + fabs(shift)) * 0x1p-30 + SLACK;

  *slab = (Slab){normal, slab->low + shift - play, slab->high + shift + play};
  return slant.x > 1e-6 && (slab->high - slab->low) * THIN < extent;
}

bool slab_of_entry(const Move *move, const Window *window, const Entry *entry, Slab *slab)
{
  const Slot slot = entry->ref & ~(uint32_t)SHIFTED;
  const LegCursor cursor = move_cursor(move, slot);
  const Box box = bounds_box(entry->bounds);

  /* A box as large as the window has been cut down to that. */
  if (cursor.next != cursor.end || move_turns(move, slot) ||
      state_shape(move->state, slot)->corners.count > MOST_CORNERS ||
      box.high.x - box.low.x > 0.99 * window->size.x ||
      box.high.y - box.low.y > 0.99 * window->size.y)
    return false;

  const Pose pose = state_pose(move->state, slot);
  const Vec travel = vec_scale(vec_sub(cursor.leg.motion, window->drift), 1 - move->time);
  const Slab one = slab_along(longest_edge(&pose), &pose, travel);
  const Slab other = slab_along(travel, &pose, travel);

  *slab = one.high - one.low < other.high - other.low ? one : other;
  return fit_to_box(
      slab, box_sum(box_between((Vec){0, 0}, travel), store_reach(&move->state->store, slot)), box);
}
