/* Where the picture looks. It tells the player, so that frames hold only what is in view. */
#pragma once

#include "player/player.h"

typedef struct {
  CaromCamera camera;
  Follow follow;
  bool fitting;       /* the zoom is still the one that suits the world, or what is followed */
  CaromFrame *fitted; /* an unbounded world is fitted once, so that the camera does not wander */
} ViewCamera;

/* Shows the whole world, or for FOLLOW_SCENARIO the surroundings of its object. */
void view_camera_fit(ViewCamera *self, Follow follow);

/* Keeps the picture of a frame where it is, even if the world is empty and gets its first object.
 */
void view_camera_hold(ViewCamera *self, CaromFrame *frame);

/* Brings the camera up to date for a picture of the player's state, which it must have. */
void view_camera_aim(ViewCamera *self, Player *player, double width, double height);

void view_camera_clear(ViewCamera *self);
