/* A shape as an object wears it: turned and scaled about its centre. */
#pragma once

#include "geometry/shape.h"
#include "geometry/trig.h"

typedef struct {
  const CaromShape *shape;
  Vec turn; /* where the unit vector along x goes */
  double scale;
} Pose;

static inline Pose pose_make(const CaromShape *shape, double angle, double scale)
{
  Vec direction = angle == 0 || shape->round ? (Vec){1, 0} : trig_direction(angle);

  return (Pose){shape, vec_scale(direction, scale), scale};
}

static inline Pose pose_of_point(void)
{
  return pose_make(shape_of_point(), 0, 1);
}

static inline Vec pose_corner(const Pose *pose, const Piece *piece, uint32_t corner)
{
  return vec_turn(pose->shape->corners.items[piece->first + corner], pose->turn);
}

/* How far it reaches from its centre. */
static inline double pose_outer(const Pose *pose)
{
  return pose->shape->outer * pose->scale;
}

static inline bool pose_is_level_box(const Pose *pose)
{
  return pose->shape->is_box && (pose->turn.x == 0) != (pose->turn.y == 0);
}

static inline Box pose_level_box(const Pose *pose)
{
  const Box *box = &pose->shape->box;

  return box_between(vec_turn(box->low, pose->turn), vec_turn(box->high, pose->turn));
}

/* The bounding box, about the centre. */
static inline Box pose_box(const Pose *pose)
{
  if (pose_is_level_box(pose))
    return pose_level_box(pose);

  Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

  for (size_t i = 0; i < pose->shape->pieces.count; i++) {
    const Piece *piece = &pose->shape->pieces.items[i];

    for (uint32_t k = 0; k < piece->count; k++) {
      Vec corner = pose_corner(pose, piece, k);

      box = box_join(box, box_grow((Box){corner, corner}, piece->radius * pose->scale));
    }
  }
  return box;
}
