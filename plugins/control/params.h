/* The parameters of `control`, and its state for a subject. */
#pragma once

#include <carom/plugin.h>

typedef struct {
  const char *left, *right, *up, *down;
  CaromAmount speed, acceleration;
  double recovery;
  bool face, mirror;
  CaromList bounds;
  const char *jump;
  CaromAmount jump_speed;
  double jump_cut;
  int64_t grace, buffer;
  const char *turn_left, *turn_right, *forward, *back;
  CaromAmount turn, thrust;
  double max_speed;
  const char *swing;
  double arc;
  const char *stick, *pointer, *drive;
  int32_t along;
} Params;

enum { BOTH, ALONG_X, ALONG_Y };

/* A subject's velocity along one axis. */
typedef struct {
  double set;   /* as the rule last left it */
  double knock; /* the part of that which was knockback */
} Slide;

typedef struct {
  Slide slides[2];
  int64_t grounded_at, pressed_at; /* the latest such ticks that no jump has used up, or 0 */
  int64_t rising;                  /* in a jump whose key is still down */
  double swung;                    /* degrees along its arc */
} Subject;

/* -1, 0 or 1, as two opposite keys stand. A tap within one tick counts. */
static inline double lean(CaromCall *call, const char *less, const char *more)
{
  return (carom_key(call, more) != 0) - (carom_key(call, less) != 0);
}

static inline double within_one(double tilt)
{
  return tilt < -1 ? -1 : tilt > 1 ? 1 : tilt;
}

static inline bool slides_across(const Params *with)
{
  return with->left || with->right || ((with->stick || with->pointer) && with->along != ALONG_Y);
}

static inline bool slides_down(const Params *with)
{
  return with->up || with->down || ((with->stick || with->pointer) && with->along != ALONG_X);
}

/* What to add to a subject's angle to get the way that it faces. */
static inline double about_face(CaromCall *call)
{
  return 180 * carom_get(call, call->self, CAROM_MIRROR);
}
