/* Two movers that stop each other are soft to each other: neither shoves by its own will. But what
 * a piston or a lift forces on one, it passes on. */
#include "respond.h"

static uint32_t sides_of(const Limit *limit)
{
  return carom_side(limit->normals[0]) | carom_side(limit->normals[1]);
}

static double closing_speed(const Limit *limit)
{
  return limit->is_off ? 0 : lesser(limit->bounds[0], limit->bounds[limit->faces - 1]);
}

/* At a corner each of two could leave it to the other to stop, on a different face. So they count
 * on each other on one face only, which both know. */
static int shared_face(const Limit *limit)
{
  double lead = fabs(limit->normals[0].y) - fabs(limit->normals[1].y);

  return fabs(lead) > 1e-9 ? lead < 0
                           : limit->faces > 1 && limit->normals[0].x * limit->normals[0].y < 0;
}

/* Whether anything comes toward the body. */
static bool set_bounds(Body *body)
{
  bool closes = false;

  for (size_t i = 0; i < body->limits.count; i++) {
    Limit *limit = &body->limits.items[i];
    const Link *link = link_of(body, i);
    bool yields = link->yields_at && link->yields_at & sides_of(limit);

    limit->is_off = false;
    limit->bounds[0] = dot(limit->normals[0], touch_motion(body, i));
    limit->bounds[1] = dot(limit->normals[1], touch_motion(body, i));
    if (yields) {
      int face = shared_face(limit);

      limit->bounds[face] = lesser(
          limit->bounds[face], greater(dot(limit->normals[face], link->body->response.forced), 0));
    }
    body->touches.items[i].is_soft = yields && closing_speed(limit) <= rounding_of(ZERO);
    closes |= closing_speed(limit) > rounding_of(ZERO);
  }
  return closes;
}

/* ---- Being shoved ---------------------------------------------------------------------------- */

/* Switches off the limits that close fastest: what they are about crushes the body. */
static bool give_in(Limits limits)
{
  double fastest = 0;

  for (size_t i = 0; i < limits.count; i++)
    fastest = greater(fastest, closing_speed(&limits.items[i]));
  for (size_t i = 0; i < limits.count; i++)
    limits.items[i].is_off |=
        fastest > 0 && closing_speed(&limits.items[i]) >= fastest * (1 - 1e-9);
  return fastest > 0;
}

static Vec find_forced(Body *body)
{
  Limits limits = body->limits;
  Vec forced;

  if (slide(limits, ZERO, &forced))
    return forced;
  for (size_t i = 0; i < limits.count; i++)
    limits.items[i].is_off = body->touches.items[i].is_soft;
  while (!slide(limits, ZERO, &forced) && give_in(limits))
    continue;

  /* The soft will be shoved that much in their turn. */
  for (size_t i = 0; i < limits.count; i++) {
    Limit *limit = &limits.items[i];

    for (int face = 0; body->touches.items[i].is_soft && face < limit->faces; face++) {
      limit->bounds[face] = lesser(limit->bounds[face], dot(limit->normals[face], forced));
      limit->is_off = false;
    }
  }
  return forced;
}

/* ---- Being carried --------------------------------------------------------------------------- */

static int ground_face(const Limit *limit)
{
  int face = limit_only_face(limit);

  return face >= 0 && !limit->is_off && is_ground(limit->view, limit->normals[face]) ? face : -1;
}

/* Of several grounds, the one that rises fastest carries it, and then the slowest. */
static Vec find_carry(const Body *body)
{
  double highest = -INFINITY, slowest = INFINITY;
  Vec carry = ZERO;

  for (size_t i = 0; i < body->limits.count; i++) {
    const Limit *limit = &body->limits.items[i];
    const Vec up = limit->view->up;
    int face = ground_face(limit);

    if (face < 0 || dot(body->own, up) > rounding_of(body->own))
      continue;

    Vec motion = touch_motion(body, i), normal = limit->normals[face];

    motion = plus(motion, (limit->bounds[face] - dot(normal, motion)) / dot(normal, up), up);

    double rise = dot(motion, up), speed = fabs(dot(motion, turned(up))),
           rounding = rounding_of(motion);

    if (rise > highest + rounding || (rise >= highest - rounding && speed < slowest - rounding)) {
      carry = motion;
      highest = rise;
      slowest = speed;
    } else if (rise >= highest - rounding && speed <= slowest + rounding && !alike(motion, carry)) {
      carry = scaled(up, rise); /* two that go opposite ways */
    }
  }
  return carry;
}

/* ---- Pushing --------------------------------------------------------------------------------- */

static bool has_ground_face(const Limit *limit, const View *view, double sign)
{
  for (int face = 0; face < limit->faces; face++)
    if (!limit->is_seam[face] && is_ground(view, scaled(limit->normals[face], sign)))
      return true;
  return false;
}

static bool can_push(const Body *body, size_t index)
{
  const Link *link = link_of(body, index);

  return link->body && link->with->push && !link->is_implied &&
         !has_ground_face(&body->limits.items[index], &link->with->view, 1);
}

/* Nothing pushes what it stands on, and two that push head on stop each other. */
static bool is_pushed_at(const Body *body, size_t index)
{
  const Limit *limit = &body->limits.items[index];
  const Link *link = link_of(body, index);

  return link->pusher && link->yields_at & sides_of(limit) &&
         !has_ground_face(limit, &link->pusher->view, -1) &&
         !(can_push(body, index) &&
           dot(limit->normals[limit->is_seam[0]], body->own) < -rounding_of(body->own));
}

static Vec add_pushes(Solver *solver, const Body *body, Vec wanted, bool settled)
{
  static const View no_view;
  Vec pushed;

  solver->spare.count = 0;
  for (size_t i = 0; i < body->limits.count; i++) {
    if (!is_pushed_at(body, i))
      continue;

    const Response *pusher = &link_of(body, i)->body->response;
    Limit limit = body->limits.items[i];

    limit.view = &no_view;
    for (int face = 0; face < limit.faces; face++)
      limit.bounds[face] = lesser(dot(limit.normals[face], pusher->wish),
                                  settled ? dot(limit.normals[face], pusher->motion) : INFINITY);
    if (closing_speed(&limit) > rounding_of(ZERO))
      *list_add(solver, &solver->spare) = limit;
  }
  return slide(solver->spare, wanted, &pushed) ? pushed : wanted;
}

static Vec find_wish(Solver *solver, const Body *body, const Response *response)
{
  Vec wish;

  solver->spare.count = 0;
  for (size_t i = 0; i < body->limits.count; i++)
    if (!can_push(body, i))
      *list_add(solver, &solver->spare) = body->limits.items[i];
  return solver->spare.count < body->limits.count && slide(solver->spare, response->wanted, &wish)
             ? wish
             : response->motion;
}

/* ---- The response ---------------------------------------------------------------------------- */

/* The face of a limit that stood in the way, or -1. */
static int pressed_face(const Limit *limit, Vec wanted, Vec motion)
{
  return limit_allows(limit, wanted, rounding_of(wanted))
             ? -1
             : limit_touched_face(limit, wanted, motion);
}

static bool must_stop(const Body *body, const Response *response)
{
  for (size_t i = 0; i < body->limits.count; i++) {
    const Link *link = link_of(body, i);

    if (link->with->then == STOP && !link->is_implied &&
        pressed_face(&body->limits.items[i], response->wanted, response->motion) >= 0)
      return true;
  }
  return false;
}

/* A jam can go round in circles. After this many changes at one instant a body only slows down, and
 * after the second it gives up. */
enum { CHANGES_TO_SLOW = 16, CHANGES_TO_GIVE_UP = 48 };

Response respond(Solver *solver, Body *body, bool settled)
{
  Response response = {body->own, ZERO, body->own, ZERO, body->own};

  body_feel(solver, body);
  if (body->limits.count == 0)
    return response;
  if (set_bounds(body))
    response.forced = find_forced(body);
  response.carry = find_carry(body);

  Vec unpushed = plus(body->own, 1, response.carry);

  response.wanted = body->mover_links > 0 ? add_pushes(solver, body, unpushed, settled) : unpushed;
  response.is_pushed = !same(response.wanted, unpushed);
  if (body->changes > CHANGES_TO_SLOW)
    response.wanted = body->changes > CHANGES_TO_GIVE_UP ? ZERO : body->response.motion;
  if (!slide(body->limits, response.wanted, &response.motion))
    response.motion = response.forced;
  response.wish = body->mover_links > 0 ? find_wish(solver, body, &response) : response.motion;
  response.must_stop = must_stop(body, &response);
  if (response.must_stop && !slide(body->limits, response.carry, &response.motion))
    response.motion = response.forced;
  return response;
}

const Link *respond_find_ledge(const Body *body)
{
  const Link *best = NULL;

  for (size_t i = 0; i < body->limits.count; i++) {
    const Limit *limit = &body->limits.items[i];
    const Link *link = link_of(body, i);

    if (link->with->step <= (best ? best->with->step : 0) || link->is_implied)
      continue;

    int face = pressed_face(limit, body->response.wanted, body->response.motion);

    if (face >= 0 && fabs(dot(limit->normals[face], limit->view->up)) < limit->view->level &&
        dot(limit->normals[face], turned(limit->view->up)) *
                dot(body->own, turned(limit->view->up)) <
            0)
      best = link;
  }
  return best;
}

/* ---- Making it final ------------------------------------------------------------------------- */

/* Why a leg begins. */
typedef struct {
  const char *cause;
  const Link *link;
  int rank;
} Reason;

static void offer_reason(Reason *reason, int rank, const char *cause, const Link *link)
{
  if (rank > reason->rank || (rank == reason->rank && link->id < reason->link->id))
    *reason = (Reason){cause, link, rank};
}

static bool shoves(const Body *body, size_t index, int face)
{
  const Limit *limit = &body->limits.items[index];

  if (body->response.is_pushed && is_pushed_at(body, index))
    return true;
  return limit->bounds[face] >
             dot(limit->normals[face], body->response.wanted) + rounding_of(ZERO) &&
         limit->bounds[face] > rounding_of(ZERO) && !is_ground(limit->view, limit->normals[face]);
}

/* A piston that leaves just enough room as it stops, or as the move ends, crushes nothing. */
static bool goes_on_closing(const Limit *limit, const Link *link, double now)
{
  double until = link->body ? 1 : lesser(track_next_time(&link->track), 1);

  return limit->bounds[0] * (until - now) > CAROM_GRAZE;
}

static void note_crusher(Body *body, const Link *link, Reason *reason)
{
  if (!body->crushers[0] || reason->rank == 3)
    offer_reason(reason, 3, "crushed", link);
  if (link->id != body->crushers[0])
    body->crushers[body->crushers[0] != 0] = link->id;
  body->record |= WAS_SQUEEZED;
}

/* Only what it was not already doing is a reason. */
static Reason record_touches(Solver *solver, Body *body)
{
  const Response *response = &body->response;
  const uint32_t known = body->record | (solver->now == solver->call->time ? body->before : 0);
  Reason reason = {0};

  for (size_t i = 0; i < body->limits.count; i++) {
    const Limit *limit = &body->limits.items[i];
    const Link *link = link_of(body, i);
    int face = limit_touched_face(limit, response->wanted, response->motion);

    if (limit->is_off && goes_on_closing(limit, link, solver->now))
      note_crusher(body, link, &reason);
    if (ground_face(limit) >= 0) {
      body->ground.with = link->with;
      body->ground.foot =
          (Track){track_at(&body->track, solver->now), response->carry, solver->now};
      body->has_risen = dot(body->own, limit->view->up) > rounding_of(body->own);
    }
    if (face < 0)
      continue;

    bool is_shove = shoves(body, i, face);
    uint32_t record = respond_record(
        limit->view, limit->normals[face],
        !is_shove && !limit_allows(limit, response->wanted, rounding_of(response->wanted)));

    body->record |= record | (is_shove ? WAS_SHOVED : 0);
    if (is_shove && !(known & WAS_SHOVED))
      offer_reason(&reason, 2, "shoved", link);
    else if (record & CAROM_ALL_SIDES & ~known)
      offer_reason(&reason, 1, "stopped", link);
  }
  return reason;
}

/* What goes into the ground is lost whole, and none of the rest turns upward. */
static Vec level_out(Limits limits, Vec before, Vec after)
{
  for (const Limit *limit = limits.items; limit < limits.items + limits.count; limit++) {
    const Vec up = limit->view->up;
    int face = limit->view->level > 0 ? pressed_face(limit, before, after) : -1;

    if (face >= 0 && is_ground(limit->view, limit->normals[face]))
      return plus(after, greater(lesser(dot(before, up), dot(after, up)), 0) - dot(after, up), up);
  }
  return after;
}

static Vec what_is_left(Limits limits, Vec motion)
{
  Vec left;

  slide(limits, motion, &left);
  return level_out(limits, motion, left);
}

/* A body may follow a surface that draws back, but gains nothing from one that comes on. */
static void lose_motion(Body *body)
{
  const Response *response = &body->response;
  const bool is_alone = same(response->wanted, body->own) && same(response->forced, ZERO);
  const bool is_velocity = same(body->own, body->velocity);

  for (Limit *limit = body->limits.items;
       !is_alone && limit < body->limits.items + body->limits.count; limit++)
    for (int face = 0; face < limit->faces; face++)
      limit->bounds[face] =
          lesser(limit->bounds[face] - dot(limit->normals[face], response->carry), 0);
  body->own = is_alone ? level_out(body->limits, body->own, response->motion)
                       : what_is_left(body->limits, body->own);
  body->velocity = is_velocity ? body->own : what_is_left(body->limits, body->velocity);
}

void respond_finish(Solver *solver, Body *body)
{
  Track *track = &body->track;
  Reason reason = {0};

  if (body->limits.count > 0) {
    reason = record_touches(solver, body);
    body->has_touched = true;
    lose_motion(body);
  }
  if (body->response.must_stop) {
    body->own = body->velocity = ZERO;
    track->next = track->end;
  }
  if (reason.cause || !alike(track->motion, body->response.motion) ||
      same(body->response.motion, ZERO))
    *track = (Track){track_at(track, solver->now), body->response.motion, solver->now, track->next,
                     track->end};
  body_add_leg(solver, body, reason.cause, reason.link);
}
