#include "collide/move.h"

#include "space/wrap.h"
#include "state/family.h"

Vec move_next_motion(const Move *move, Slot slot)
{
  const State *state = move->state;
  const Motion *motion = &state->store.motion[slot];

  if (!state->store.request[slot])
    return motion->velocity;

  const MoveRequest *request = &state->requests.items[state->store.request[slot] - 1];

  Vec own = request->aimed ? nearest_image(vec_sub(request->target, motion->at), move->period)
                           : motion->velocity;

  return vec_scale(vec_add(request->push, own), request->pace);
}

void move_keep_path(Move *move, Slot slot)
{
  if (move->under_way && !(move->state->store.flags[slot] & IS_AWAY))
    move_path(move, slot)->velocity_is_set = true;
}

double move_pace(const Move *move, Slot slot)
{
  const State *state = move->state;
  const Path *path = move_find_path(move, slot);

  if (move->under_way && !(state->store.flags[slot] & IS_PENDING))
    return path ? path->pace : 1;
  return state->store.request[slot] ? state->requests.items[state->store.request[slot] - 1].pace
                                    : 1;
}

Turner move_turner(const Move *move, Slot slot)
{
  const Transform *transform = &move->state->store.transform[slot];
  const Swing *swing = move_swing(move, slot);
  double rate = move_rate(move, slot);

  return (Turner){state_shape(move->state, slot),
                  transform->scale,
                  transform->angle - rate,
                  rate,
                  swing ? move->arms.items + swing->first : NULL,
                  swing ? swing->count : 0};
}

static Vec position_at(const Move *move, Slot slot, double time)
{
  const Swing *swing = move_swing(move, slot);
  Vec at = leg_at(move_leg(move, slot), time);

  return swing ? vec_add(at, arms_at(move->arms.items + swing->first, swing->count, time, NULL))
               : at;
}

Vec move_position(const Move *move, Slot slot)
{
  return wrap_point(position_at(move, slot, move->time), move->period);
}

Vec move_motion(const Move *move, Slot slot)
{
  const Swing *swing = move_swing(move, slot);

  if (!move->under_way || move->state->store.flags[slot] & IS_PENDING)
    return move_next_motion(move, family_root(move->state, slot));

  Vec motion = move_leg(move, slot).motion;

  if (swing)
    arms_at(move->arms.items + swing->first, swing->count, move->time, &motion);
  return motion;
}

Vec move_motion_at(const Move *move, Slot slot, Vec point)
{
  Vec from_centre = nearest_image(vec_sub(point, move_position(move, slot)), move->period);

  return vec_along(move_motion(move, slot), (Vec){-from_centre.y, from_centre.x},
                   radians(move_rate(move, slot)));
}

Turning move_turning(const Move *move, Slot a, Slot b, double from, double until)
{
  Leg first = move_leg(move, a), second = move_leg(move, b);

  return (Turning){move_turner(move, a),
                   move_turner(move, b),
                   vec_sub(leg_at(second, from), leg_at(first, from)),
                   vec_sub(second.motion, first.motion),
                   from,
                   until,
                   move->period};
}

Approach move_approach(const Move *move, Slot a, Slot b, double from, double until)
{
  if (move_turns(move, a) || move_turns(move, b)) {
    Turning turning = move_turning(move, a, b, from, until);
    Approach approach = turning_approach(&turning);

    approach.travel = vec_scale(approach.travel, until - from);
    return approach;
  }

  Leg first = move_leg(move, a), second = move_leg(move, b);

  return (Approach){state_pose(move->state, a), state_pose(move->state, b),
                    vec_sub(leg_at(second, from), leg_at(first, from)),
                    vec_scale(vec_sub(second.motion, first.motion), until - from), move->period};
}

CaromTouch move_touch(const Move *move, Slot a, Slot b, double time, double within)
{
  /* The travel only tells which parts are closing, and must do so at time 1 too. */
  Approach approach = move_approach(move, a, b, time, time + 1);
  CaromTouch touch = approach_touch(&approach, within);

  touch.time = time;
  touch.point = wrap_point(vec_add(touch.point, position_at(move, a, time)), move->period);
  return touch;
}
