#include "cruise.h"

#include "respond.h"

/* A box as it lies to a level or upright surface. */
typedef struct {
  double low, high; /* along the normal */
  double from, to;  /* along the surface */
} Span;

static inline Span span_of(CaromBox box, uint32_t side)
{
  switch (side) {
  case CAROM_SIDE_TOP:
    return (Span){-box.high.y, -box.low.y, box.low.x, box.high.x};
  case CAROM_SIDE_BOTTOM:
    return (Span){box.low.y, box.high.y, box.low.x, box.high.x};
  case CAROM_SIDE_LEFT:
    return (Span){-box.high.x, -box.low.x, box.low.y, box.high.y};
  default:
    return (Span){box.low.x, box.high.x, box.low.y, box.high.y};
  }
}

static bool rests_on(Span foot, double shift, Span other)
{
  return foot.to + shift > other.from + 4 * CAROM_GRAZE &&
         foot.from + shift < other.to - 4 * CAROM_GRAZE;
}

/* The rule under which a foot that slides by `shift` rests on boxes that all lie still, and behind
 * one line; or NULL. */
static const Params *find_surface(CaromCall *call, CaromNeighbours near, uint32_t side, Span foot,
                                  double shift)
{
  const Params *with = call->movers->params[near.items[0].rule];
  bool at_start = false, at_end = with->snap == 0;

  for (const CaromNeighbour *other = near.items; other < near.items + near.count; other++) {
    Span span = span_of(other->box, side);

    if (other->flags != CAROM_IS_BOX || !same(other->motion, ZERO) ||
        other->rule != near.items[0].rule || !(other->sides & side) ||
        foot.low - span.high < -CAROM_GRAZE / 2)
      return NULL;
    if (foot.low - span.high <= CAROM_GRAZE / 2) {
      at_start |= rests_on(foot, 0, span);
      at_end |= rests_on(foot, shift, span);
    }
  }
  return at_start && at_end && with->sides & side && with->then == SLIDE && !isnan(with->slope)
             ? with
             : NULL;
}

bool cruise(CaromCall *call, uint32_t mover, uint32_t *record, CaromLeg *leg)
{
  const CaromMovers *movers = call->movers;
  const Memory *memory = movers->state[mover];
  const Vec at = movers->at[mover], motion = movers->motion[mover],
            velocity = movers->velocity[mover];
  const Vec travel = scaled(motion, 1 - call->time);
  const CaromBox box = {plus(at, 1, movers->box[mover].low), plus(at, 1, movers->box[mover].high)};
  const uint32_t flags = movers->flags[mover], side = memory ? memory->record & CAROM_ALL_SIDES : 0;

  if (flags & CAROM_HAS_BENDS)
    return false;

  CaromNeighbours near = carom_neighbours(call, mover, box_about_travel(box, travel));

  *record = 0;
  if (near.count == 0)
    return true;
  if (!(flags & (CAROM_IS_BOX | CAROM_IS_ROUND)) || side == 0 || side & (side - 1))
    return false;

  const Vec normal = {(side == CAROM_SIDE_RIGHT) - (side == CAROM_SIDE_LEFT),
                      (side == CAROM_SIDE_BOTTOM) - (side == CAROM_SIDE_TOP)};
  Span foot = span_of(box, side);

  if (flags & CAROM_IS_ROUND)
    foot.from = foot.to = (foot.from + foot.to) / 2;

  const Params *with = find_surface(call, near, side, foot, normal.x == 0 ? travel.x : travel.y);

  if (!with || dot(motion, normal) >= -rounding_of(motion) ||
      with->view.up.x * with->view.up.y != 0)
    return false;
  *record = respond_record(&with->view, normal, true);
  *leg = (CaromLeg){call->time, at, plus(motion, -dot(motion, normal), normal),
                    plus(velocity, -lesser(dot(velocity, normal), 0), normal)};
  return true;
}
