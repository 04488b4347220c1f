#include "start.h"

static Pose pose_of(CaromCall *call, CaromId id)
{
  return (Pose){carom_position(call, id), carom_get(call, id, CAROM_ANGLE),
                carom_get(call, id, CAROM_SCALE), carom_get(call, id, CAROM_MIRROR) ? -1 : 1};
}

static CaromVec turned(CaromCall *call, CaromVec vector, double degrees)
{
  CaromVec by = carom_direction(call, degrees);

  return (CaromVec){vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

static Pose into_frame(CaromCall *call, Pose pose, Pose frame)
{
  CaromVec way = turned(call, carom_offset(call, frame.at, pose.at), -frame.angle);
  double scale = frame.scale > 0 ? frame.scale : 1;

  return (Pose){{frame.hand * way.x / scale, way.y / scale},
                frame.hand * (pose.angle - frame.angle),
                pose.scale / scale,
                frame.hand * pose.hand};
}

static Pose out_of_frame(CaromCall *call, Pose pose, Pose frame)
{
  CaromVec way = turned(call, (CaromVec){frame.hand * pose.at.x, pose.at.y}, frame.angle);

  return (Pose){{frame.at.x + frame.scale * way.x, frame.at.y + frame.scale * way.y},
                frame.angle + frame.hand * pose.angle,
                frame.scale * pose.scale,
                frame.hand * pose.hand};
}

Start start_note(CaromCall *call, CaromId id)
{
  CaromId parent = carom_parent_of(call, id);
  Pose pose = pose_of(call, id);

  return (Start){
      .type = carom_type_of(call, id),
      .traits = carom_traits_of(call, id),
      .parent = parent,
      .pose = parent ? into_frame(call, pose, pose_of(call, parent)) : pose,
      .velocity = carom_velocity(call, id),
      .spin = carom_get(call, id, CAROM_SPIN),
      .orbit = carom_get(call, id, CAROM_ORBIT),
      .health = carom_get(call, id, CAROM_HEALTH),
      .max_health = carom_get(call, id, CAROM_MAX_HEALTH),
  };
}

Pose start_pose(CaromCall *call, const Start *start)
{
  return start->parent ? out_of_frame(call, start->pose, pose_of(call, start->parent))
                       : start->pose;
}

CaromId start_again(CaromCall *call, const Start *start, CaromVec at)
{
  Pose pose = start_pose(call, start);
  CaromId id = carom_spawn(call, start->type, at);

  carom_set_traits(call, id, start->traits);
  carom_set(call, id, CAROM_ANGLE, pose.angle);
  carom_set(call, id, CAROM_SCALE, pose.scale);
  carom_set(call, id, CAROM_MIRROR, pose.hand < 0);
  carom_set(call, id, CAROM_MAX_HEALTH, start->max_health);
  carom_set(call, id, CAROM_HEALTH, start->health);
  if (start->parent) {
    carom_attach(call, id, start->parent);
    carom_set(call, id, CAROM_ORBIT, start->orbit);
  } else {
    carom_set_velocity(call, id, start->velocity);
  }
  carom_set(call, id, CAROM_SPIN, start->spin);
  return id;
}
