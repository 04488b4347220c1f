#include "player/camera.h"

void view_camera_clear(ViewCamera *self)
{
  g_clear_pointer(&self->fitted, carom_frame_unref);
}

void view_camera_fit(ViewCamera *self, Follow follow)
{
  view_camera_clear(self);
  self->follow = follow;
  self->fitting = true;
}

void view_camera_hold(ViewCamera *self, CaromFrame *frame)
{
  if (!self->fitted && self->follow != FOLLOW_SCENARIO)
    self->fitted = carom_frame_ref(frame);
}

static void fit_world(ViewCamera *self, const RunState *state)
{
  bool bounded = carom_scenario_info(state->scenario)->size.x > 0;
  CaromVec low, high;
  if (!bounded && !self->fitted && carom_frame_bounds(state->frame, &low, &high))
    self->fitted = carom_frame_ref(state->frame);
  carom_camera_fit(&self->camera, !bounded && self->fitted ? self->fitted : state->frame);
}

/* The zoom is that of the first frame with the object in it, however that grows or shrinks. */
static void fit_followed(ViewCamera *self, const RunState *state)
{
  CaromVec centre = self->camera.centre;
  bool was_fitted = self->fitted != NULL;
  if (!was_fitted && carom_frame_info(state->frame)->followed)
    self->fitted = carom_frame_ref(state->frame);
  carom_camera_fit_followed(&self->camera, self->fitted ? self->fitted : state->frame);
  if (was_fitted)
    self->camera.centre = centre;
}

/* Frames keep up with what they follow by themselves. */
static void tell_player(const ViewCamera *self, Player *player, const CaromFrame *frame)
{
  const ViewOptions *options = player_options(player);
  const CaromCamera *now = &self->camera, *told = &options->camera;
  bool moved = now->centre.x != told->centre.x || now->centre.y != told->centre.y;
  if (self->follow != options->follow || now->zoom != told->zoom || now->width != told->width ||
      now->height != told->height ||
      (moved && (!carom_frame_info(frame)->followed || !carom_frame_covers(frame, now))))
    player_set_view(player, now, self->follow);
}

void view_camera_aim(ViewCamera *self, Player *player, double width, double height)
{
  const RunState *state = player_state(player);
  double fraction = player_fraction(player);
  self->camera.width = width;
  self->camera.height = height;

  if (self->fitting && self->follow == FOLLOW_SCENARIO)
    fit_followed(self, state);
  else if (self->fitting)
    fit_world(self, state);

  if (self->follow == FOLLOW_SCENARIO)
    carom_camera_follow(&self->camera, state->frame, fraction);
  else if (self->follow == FOLLOW_SELECTION &&
           carom_frame_locate(state->frame, fraction, player_options(player)->selected[0],
                              &self->camera.centre))
    self->fitting = false;
  tell_player(self, player, state->frame);
}
