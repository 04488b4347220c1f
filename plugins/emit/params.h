/* The parameters of `emit`, and reading them for a subject. */
#pragma once

#include <carom/plugin.h>

typedef struct {
  CaromType spawn;
  const char *key, *ammo, *stick, *pointer;
  int64_t every, delay, count, max_alive;
  double speed, offset, inherit, angle, spread, jitter, range;
  const CaromSelector *aim, *unless, *blocked_by;
  bool lead, face, owned, attach;
  const char *team;
  CaromMap props;
} Params;

/* How one child leaves. Formulas are worked out afresh for each. */
typedef struct {
  double speed, offset, inherit;
} Toss;

static inline CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static inline double number(CaromCall *call, double param)
{
  return carom_number(call, call->self, param);
}

static inline int64_t integer(CaromCall *call, int64_t param)
{
  return carom_integer(call, call->self, param);
}

static inline bool is_mirrored(CaromCall *call, CaromId id)
{
  return carom_get(call, id, CAROM_MIRROR) != 0;
}

static inline Toss next_toss(CaromCall *call)
{
  const Params *with = call->params;
  Toss toss;

  /* One at a time, since each may draw random numbers. */
  toss.speed = number(call, with->speed);
  toss.offset = number(call, with->offset);
  toss.inherit = number(call, with->inherit);
  return toss;
}
