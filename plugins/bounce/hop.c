#include "hop.h"

/* How far two measures of one gravity may differ, as under drag or round a planet. */
#define TOLERANCE 0.02

/* One of eight directions. */
static int octant(CaromVec way)
{
  const double edge = 0.38; /* the sine of 22.5 degrees */

  return 3 * ((way.y > edge) - (way.y < -edge)) + (way.x > edge) - (way.x < -edge);
}

Hop *hop_land(CaromCall *call, const Params *with, const Body *a, const Body *b, CaromVec normal,
              double closing)
{
  if (with->restitution >= 1)
    return NULL;

  int side = octant(normal);
  bool is_first = b->give == 0 || (a->give > 0 && side > 0);
  int key = is_first ? 4 + side : 4 - side;
  Hop *hop = carom_block(call, is_first ? a->id : b->id, (uint64_t)key, sizeof *hop);
  CaromId partner = a->give == 0 || b->give == 0 ? 0 : is_first ? b->id : a->id;

  if (hop && hop->partner != partner)
    *hop = (Hop){.partner = partner};
  if (!hop || hop->tick == call->tick)
    return hop;

  double pull = hop->tick ? (closing + hop->parting) / (double)(call->tick - hop->tick) : 0;

  if (pull >= (1 - TOLERANCE) * hop->pull && pull <= (1 + TOLERANCE) * hop->pull)
    hop->gravity = pull;
  else if (pull < hop->gravity / 2) /* it would have been back long before */
    hop->gravity = 0;
  hop->pull = pull;
  hop->tick = call->tick;
  return hop;
}

double hop_true_speed(const Hop *hop, double closing, double restitution)
{
  if (!hop || closing <= hop->parting)
    return closing;

  bool is_gain = closing - hop->parting <= (1 + TOLERANCE) * hop->gravity;
  bool outweighs = (1 - restitution) * closing <= hop->gravity + STILL;

  return is_gain && outweighs ? hop->parting : closing;
}
