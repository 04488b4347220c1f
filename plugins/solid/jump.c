#include "jump.h"

#include "respond.h"

/* ---- Out ------------------------------------------------------------------------------------- */

/* The link that the body is deepest inside, or NULL. */
static const Link *find_deepest(const Body *body, double *depth, bool *any_moves)
{
  const Link *deepest = NULL;

  *depth = CAROM_GRAZE;
  *any_moves = false;
  for (size_t i = 0; i < body->limits.count; i++) {
    const Link *link = link_of(body, i);

    if (body->touches.items[i].depth <= CAROM_GRAZE || !link_is_whole(link))
      continue;
    *any_moves |= link->is_turning || (!link->body && !same(link->track.motion, ZERO)) ||
                  (link->body && link->body->before & WAS_SQUEEZED);
    if (body->touches.items[i].depth > *depth) {
      *depth = body->touches.items[i].depth;
      deepest = link;
    }
  }
  return deepest;
}

bool jump_is_inside(Solver *solver, Body *body)
{
  body_feel(solver, body);
  for (size_t i = 0; i < body->limits.count; i++)
    if (body->touches.items[i].depth > CAROM_GRAZE && link_is_whole(link_of(body, i)))
      return true;
  return false;
}

static Vec way_out_of_links(Solver *solver, Body *body, Vec at)
{
  CaromId *ids = solver_take(solver, body->links.count, sizeof *ids);
  Vec *offsets = solver_take(solver, body->links.count, sizeof *offsets);
  size_t count = 0;

  for (Link *link = body->links.items; link < body->links.items + body->links.count; link++) {
    if (link_is_whole(link) && link_stops(body, link)) {
      ids[count] = link->id;
      offsets[count++] = minus(track_at(link_track(link, solver->now), solver->now), at);
    }
  }
  return carom_way_out(solver->call, body->id, ids, offsets, count);
}

/* Looks ever further, until it has seen all that could be in the way. */
static Vec find_way_out(Solver *solver, Body *body, Vec at, double reach)
{
  for (;;) {
    body_cover(solver, body, plus(at, -reach, (Vec){1, 1}), plus(at, reach, (Vec){1, 1}));

    Vec way = way_out_of_links(solver, body, at);

    if (length_of(way) <= reach + CAROM_GRAZE)
      return way;
    reach = 1.5 * length_of(way);
  }
}

void jump_out(Solver *solver, Body *body)
{
  const Vec at = track_at(&body->track, solver->now);
  const bool was_squeezed = body->before & WAS_SQUEEZED;
  double depth;
  bool any_moves;

  if (!jump_is_inside(solver, body))
    return;

  const Link deepest = *find_deepest(body, &depth, &any_moves);
  const Vec way = find_way_out(solver, body, at, depth);

  /* What is being crushed gets out only if there is room again, and never through a wall. */
  if ((was_squeezed && length_of(way) > depth + CAROM_GRAZE) ||
      ((was_squeezed || any_moves) &&
       (1 - body_clearance(solver, body, at, way)) * length_of(way) > CAROM_GRAZE))
    body->record |= WAS_SQUEEZED;
  else if (!same(way, ZERO))
    body_jump(solver, body, way, "freed", &deepest);
}

bool jump_off_turns(Solver *solver, Body *body)
{
  double depth = 0;

  if (!body->has_turning_links)
    return false;
  body_feel(solver, body);
  for (size_t i = 0; i < body->limits.count; i++)
    if (link_of(body, i)->is_turning && link_is_whole(link_of(body, i)))
      depth = greater(depth, body->touches.items[i].depth);
  if (depth <= CAROM_GRAZE)
    return false;

  const Vec way = find_way_out(solver, body, track_at(&body->track, solver->now), depth);

  if (length_of(way) > 8 * depth)
    return false;
  body_jump(solver, body, way, NULL, NULL);
  return true;
}

/* ---- Up -------------------------------------------------------------------------------------- */

/* A limit that is the ground under a body that has just felt, or NULL. */
static const Link *find_ground(const Body *body)
{
  for (size_t i = 0; i < body->limits.count; i++) {
    const Limit *limit = &body->limits.items[i];
    int face = limit_only_face(limit);

    if (face >= 0 && is_ground(limit->view, limit->normals[face]))
      return link_of(body, i);
  }
  return NULL;
}

/* How far up from a place the body is clear, and on ground; infinite if that is more than `most`.
 */
static double find_foothold(Solver *solver, Body *body, Vec from, Vec up, double most)
{
  const double top = most + 4 * CAROM_GRAZE;
  const Vec above = plus(from, top, up);
  double height = 0;

  body_cover(solver, body, from, above);
  for (double before = -1; height > before;) {
    body_feel_at(solver, body, plus(from, before = height, up));
    for (size_t i = 0; i < body->limits.count; i++) {
      Link *link = link_of(body, i);

      if (body->touches.items[i].depth <= CAROM_GRAZE)
        continue;

      Vec offset = minus(track_at(link_track(link, solver->now), solver->now), above);
      double share = carom_impact(solver->call, body->id, link->id, offset, scaled(up, -top));

      if (share > 1 || top - share * top <= before)
        return INFINITY;
      height = greater(height, top - share * top);
    }
  }
  return height > 0 && find_ground(body) ? height : INFINITY;
}

static bool is_clear(Solver *solver, Body *body, Vec from, Vec way)
{
  return (1 - body_clearance(solver, body, from, way)) * length_of(way) <= CAROM_GRAZE;
}

bool jump_up(Solver *solver, Body *body)
{
  const Link *found = respond_find_ledge(body);

  if (!found || !(find_ground(body) || (body->before | body->record) & HAS_STEPPED))
    return false;

  const Link ledge = *found;
  const CaromBox box = solver->movers->box[body->mover];
  const Vec at = track_at(&body->track, solver->now), up = ledge.with->view.up;
  const Vec ahead = scaled(turned(up), dot(body->own, turned(up)) < 0 ? -1 : 1);
  const double half_width = fabs(dot(minus(box.high, box.low), ahead)) / 2;

  /* A box finds its footing at once. Something round has to be well over the edge. */
  for (int try = 0; try < 2 && dot(body->own, up) <= rounding_of(body->own); try++) {
    Vec forward = scaled(ahead, 1000 * CAROM_GRAZE + try * half_width);
    double height = find_foothold(solver, body, plus(at, 1, forward), up, ledge.with->step);

    if (height == INFINITY || !is_clear(solver, body, at, scaled(up, height)) ||
        !is_clear(solver, body, plus(at, height, up), forward))
      continue;
    body->own = plus(body->own, -dot(body->own, up), up);
    body->velocity = plus(body->velocity, -lesser(dot(body->velocity, up), 0), up);
    body->record |= HAS_STEPPED | ON_GROUND | CAROM_SIDE_TOP;
    body->ground.with = ledge.with;
    body->ground.foot = (Track){at, body->response.carry, solver->now};
    body_jump(solver, body, scaled(up, height), "stepped", &ledge);
    return true;
  }
  return false;
}

/* ---- Down ------------------------------------------------------------------------------------ */

/* What the ground itself has lifted it by, as over the top of a slope, it may always come down. */
Vec jump_find_drop(Solver *solver, Body *body)
{
  const Params *with = body->ground.with;

  if (!with || body->has_risen)
    return ZERO;

  const Vec at = track_at(&body->track, 1), up = with->view.up;
  const double most = with->snap + dot(minus(at, track_at(&body->ground.foot, 1)), up);

  if (most <= CAROM_GRAZE)
    return ZERO;

  const Vec way = scaled(up, -(most + CAROM_GRAZE));
  const double share = body_clearance(solver, body, at, way);

  if (share == 0 || share == 1)
    return ZERO;
  body_feel_at(solver, body, plus(at, share, way));
  return find_ground(body) ? scaled(way, share) : ZERO;
}

void jump_down(Solver *solver, Body *body, Vec drop)
{
  const Vec up = body->ground.with->view.up;

  body_feel_at(solver, body, plus(track_at(&body->track, 1), 1, drop));
  body->velocity = plus(body->velocity, -lesser(dot(body->velocity, up), 0), up);
  body->record |= ON_GROUND | CAROM_SIDE_TOP;
  body_jump(solver, body, drop, "snapped", find_ground(body));
}
