/* A turning surface curves into a body that only keeps pace with it. Bounced at each such touch,
 * the body would use up its deflections and be left behind, so it is sent off on a very low hop. */
#include "turn.h"

#include <math.h>

/* The ticks that such a hop lasts. */
#define HOP 0.5

/* The share of a surface's whole acceleration that counts, whichever way that points. It ends the
 * to and fro in a corner. */
#define MARGIN (1.0 / 16)

/* For so many ticks after a turning surface touches it, a body is stirred, and so are those that it
 * meets. After so many bounces in a tick, only the immovable still deflects a stirred body. These
 * are counted in props, since a drum and its load may be under different rules. */
enum { STIRRED_FOR = 60, MOST_JOLTS = 20 };

/* Returns how fast the surface of `struck`, whose normal is `out`, accelerates toward the other. */
static double take_in(CaromCall *call, Body *body, CaromId struck, CaromVec point, CaromVec out,
                      CaromVec others_motion)
{
  CaromVec surface = carom_motion_at(call, struck, point), turn = plus(surface, -1, body->motion);

  if (turn.x == 0 && turn.y == 0)
    return 0;

  CaromVec along = {-out.y, out.x}, passing = plus(others_motion, -1, body->motion);
  double rate = closing_speed(carom_motion_at(call, struck, plus(point, 1, out)), surface, along);
  double toward = rate * dot(plus(turn, -2, passing), along);

  if (body->give == 0)
    body->motion = body->velocity = surface;
  else
    body->turn = turn;
  return fmax(toward, MARGIN * fabs(rate) * carom_length(call, turn));
}

double turn_take_in(CaromCall *call, Body *a, Body *b, const CaromTouch *touch)
{
  CaromVec a_motion = a->motion, normal = touch->normal;
  double press = take_in(call, a, call->self, touch->point, normal, b->motion);

  press += take_in(call, b, call->other, touch->point, scaled(-1, normal), a_motion);
  if (press == 0)
    return 0;
  if (a->give == 0 || b->give == 0)
    carom_set_prop(call, a->give > 0 ? a->id : b->id, "stirred-at", (double)call->tick);
  return press * HOP / 2 + fmax(touch->depth, 0) / HOP;
}

static double jolts_of(CaromCall *call, const Body *body)
{
  bool is_of_this_tick = carom_prop(call, body->id, "jolted-at", 0) == (double)call->tick;

  return is_of_this_tick ? carom_prop(call, body->id, "jolts", 0) : 0;
}

static void jolt(CaromCall *call, const Body *body, double stirred_at)
{
  if (body->give == 0)
    return;
  carom_set_prop(call, body->id, "jolts", jolts_of(call, body) + 1);
  carom_set_prop(call, body->id, "jolted-at", (double)call->tick);
  carom_set_prop(call, body->id, "stirred-at", stirred_at);
}

bool turn_allows(CaromCall *call, const Body *a, const Body *b)
{
  double stirred_at =
      fmax(carom_prop(call, a->id, "stirred-at", 0), carom_prop(call, b->id, "stirred-at", 0));

  if (stirred_at == 0 || stirred_at < (double)(call->tick - STIRRED_FOR))
    return true;
  if (a->give > 0 && b->give > 0 && fmax(jolts_of(call, a), jolts_of(call, b)) >= MOST_JOLTS)
    return false;
  jolt(call, a, stirred_at);
  jolt(call, b, stirred_at);
  return true;
}
