#include "pile.h"

/* The most that a pair in a pile gets in a tick. */
#define PILE_IMPULSES 2

/* The most for a pair that rebounds on a lift. A body that used up its deflections would stand
 * still, and the lift would go through it. */
#define LIFT_IMPULSES 8

/* What a body leans on in this tick. It is kept in props, since the floor and the pile may be under
 * different rules. */
typedef struct {
  bool braced;
  CaromVec motion; /* of the floor, less what slides by */
} Support;

static bool moves(Support support)
{
  return dot(support.motion, support.motion) > STILL * STILL;
}

static Support support_of(CaromCall *call, const Body *body)
{
  if (carom_prop(call, body->id, "braced-at", 0) != (double)call->tick)
    return (Support){0};
  return (Support){
      true,
      {carom_prop(call, body->id, "braced-vx", 0), carom_prop(call, body->id, "braced-vy", 0)}};
}

static void update_prop(CaromCall *call, CaromId id, const char *prop, double value)
{
  if (carom_prop(call, id, prop, 0) != value)
    carom_set_prop(call, id, prop, value);
}

static void brace(CaromCall *call, const Body *body, Support support)
{
  update_prop(call, body->id, "braced-at", (double)call->tick);
  update_prop(call, body->id, "braced-vx", support.motion.x);
  update_prop(call, body->id, "braced-vy", support.motion.y);
}

/* Each immovable thing settles the support's motion along its own normal, so that the walls of a
 * shaft take nothing from the lift in it. */
static void lean_on(CaromCall *call, const Body *body, const Body *floor, CaromVec normal,
                    bool gently)
{
  Support support = support_of(call, body);

  support.motion =
      plus(support.motion, closing_speed(floor->motion, support.motion, normal), normal);
  if (gently || moves(support))
    brace(call, body, support);
}

/* If it moves toward the other it takes the floor's motion, as if that had taken its momentum. */
static void hold_back(CaromCall *call, const Body *body, CaromVec toward, Support support)
{
  if (closing_speed(body->motion, support.motion, toward) > 0 && body->pace > 0)
    carom_deflect(call, body->id, scaled(1 / body->pace, support.motion));
}

/* Whether a pair lies one above the other on a lift. */
static bool is_lifted(Support support, CaromVec normal)
{
  double along = dot(support.motion, normal);

  return moves(support) && 4 * along * along > dot(support.motion, support.motion);
}

static int64_t impulses_allowed(const Params *with, bool lifted, bool gently)
{
  if (!lifted)
    return PILE_IMPULSES;
  return gently || with->restitution == 0 ? 0 : LIFT_IMPULSES;
}

bool pile_holds(CaromCall *call, const Params *with, const Body *a, const Body *b, CaromVec normal,
                bool gently)
{
  Leaning *leaning = call->contact_state;

  if (a->give == 0 || b->give == 0) {
    lean_on(call, a->give == 0 ? b : a, a->give == 0 ? a : b, normal, gently);
    return false;
  }

  Support first = support_of(call, a), second = support_of(call, b);
  Support support = moves(second) || !first.braced ? second : first;
  bool lifted = is_lifted(support, normal);

  if (!support.braced || (!gently && !lifted))
    return false;

  brace(call, a, support);
  brace(call, b, support);
  if (leaning->tick != call->tick)
    *leaning = (Leaning){.tick = call->tick};
  if (++leaning->impulses <= impulses_allowed(with, lifted, gently))
    return false;
  hold_back(call, a, normal, support);
  hold_back(call, b, scaled(-1, normal), support);
  return true;
}
