/* How an object began, and making another that begins so. */
#pragma once

#include <carom/plugin.h>

/* Where an object is, and how it is turned, scaled and mirrored. */
typedef struct {
  CaromVec at;
  double angle, scale;
  double hand; /* -1 if it is mirrored, and otherwise 1 */
} Pose;

typedef struct {
  CaromType type;
  uint32_t unused; /* state must have no padding */
  uint64_t traits;
  CaromId parent;
  Pose pose; /* a part's is in its parent's frame */
  CaromVec velocity;
  double spin, orbit, health, max_health;
  double counted; /* its lives, as far as the counter knows */
} Start;

/* An object as it is now. */
Start start_note(CaromCall *call, CaromId id);

/* Its pose in the world. That of a part moves with its parent, which must be present. */
Pose start_pose(CaromCall *call, const Start *start);

/* Spawns its like at a place. Returns 0 if the run has stopped. */
CaromId start_again(CaromCall *call, const Start *start, CaromVec at);
