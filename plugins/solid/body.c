#include "body.h"

#include <string.h>

enum { SCRATCH_BLOCK = 64 * 1024 };

/* The host stops the run if it has no more, and the hook must then end at once. */
void *solver_take(Solver *solver, size_t count, size_t size)
{
  size_t bytes = (count * size + 15) / 16 * 16;

  if (bytes > solver->room_left || !solver->room) {
    solver->room_left = bytes > SCRATCH_BLOCK ? bytes : SCRATCH_BLOCK;
    solver->room = carom_scratch(solver->call, solver->room_left, 1);
    if (!solver->room)
      longjmp(solver->out_of_memory, 1);
  }
  solver->room += bytes;
  solver->room_left -= bytes;
  return solver->room - bytes;
}

void *solver_grow(Solver *solver, void *items, size_t *room, size_t size)
{
  size_t before = *room;
  void *grown = solver_take(solver, *room = before ? 2 * before : 4, size);

  return before ? memcpy(grown, items, before * size) : grown;
}

static Track track_of(Solver *solver, CaromId id, Vec at, Vec motion, uint32_t flags)
{
  CaromPath path = flags & CAROM_HAS_BENDS ? carom_path(solver->call, id) : (CaromPath){0};

  if (path.count == 0)
    return (Track){at, motion, solver->call->time};
  return (Track){at, motion, solver->call->time, path.items + 1, path.items + path.count};
}

void body_begin(Solver *solver, Body *body, uint32_t mover)
{
  const CaromMovers *movers = solver->movers;
  const Memory *memory = movers->state[mover];
  const Vec motion = movers->motion[mover];

  body->links.count = body->limits.count = body->touches.count = body->legs.count = 0;
  body->mover = mover;
  body->id = movers->id[mover];
  body->mover_links = 0;
  body->area = (CaromBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
  body->strayed = 0;
  body->felt_at = -1;
  body->track = track_of(solver, body->id, movers->at[mover], motion, movers->flags[mover]);
  body->own = motion;
  body->velocity = movers->velocity[mover];
  body->response = (Response){motion, ZERO, motion};
  body->before = memory ? (uint32_t)memory->record : 0;
  body->record = 0;
  body->has_touched = body->has_risen = body->is_queued = body->is_visited = body->has_responded =
      false;
  body->crushers[0] = body->crushers[1] = 0;
  body->ground.with = NULL;
  body->due = body->look_again = INFINITY;
  body->instants = body->changes = 0;
}

/* ---- What is near ---------------------------------------------------------------------------- */

static void link_neighbours(Solver *solver, Body *body)
{
  const CaromBox box = solver->movers->box[body->mover], area = body->area;
  const Vec margin = {8 * CAROM_GRAZE, 8 * CAROM_GRAZE};
  CaromNeighbours near =
      carom_neighbours(solver->call, body->mover,
                       (CaromBox){minus(plus(area.low, 1, box.low), margin),
                                  plus(plus(area.high, 1, box.high), 1, margin)});

  body->links.count = body->mover_links;
  for (uint64_t i = 0; i < near.count; i++) {
    const CaromNeighbour *other = &near.items[i];
    const Params *with = solver->movers->params[other->rule];

    *list_add(solver, &body->links) =
        (Link){other->id,
               NULL,
               track_of(solver, other->id, other->at, other->motion, other->flags),
               with,
               NULL,
               other->rule,
               (uint8_t)(other->sides & with->sides),
               0,
               false,
               other->flags & CAROM_IS_TURNING};
  }
  body->felt_at = -1;
}

void body_cover(Solver *solver, Body *body, Vec one, Vec other)
{
  const Vec start = solver->movers->at[body->mover];
  const Vec low = {lesser(one.x, other.x), lesser(one.y, other.y)},
            high = {greater(one.x, other.x), greater(one.y, other.y)};
  const Vec far = {greater(start.x - low.x, high.x - start.x),
                   greater(start.y - low.y, high.y - start.y)};
  CaromBox *area = &body->area;

  body->strayed = greater(body->strayed, dot(far, far));
  if (low.x >= area->low.x - CAROM_GRAZE && low.y >= area->low.y - CAROM_GRAZE &&
      high.x <= area->high.x + CAROM_GRAZE && high.y <= area->high.y + CAROM_GRAZE)
    return;
  *area = (CaromBox){{lesser(low.x, area->low.x), lesser(low.y, area->low.y)},
                     {greater(high.x, area->high.x), greater(high.y, area->high.y)}};
  link_neighbours(solver, body);
}

/* ---- What it touches ------------------------------------------------------------------------- */

static bool is_in_the_way(const Link *link, const CaromSurface *surface)
{
  return link->sides == CAROM_ALL_SIDES ||
         (surface->depth <= CAROM_GRAZE &&
          link->sides & (carom_side(surface->normals[0]) | carom_side(surface->normals[1])));
}

/* Something round that rolls over a seam feels the next tile's corner just before it is upon it. */
static bool is_flush_with_a_face(const Body *body, size_t index)
{
  const Touch *touch = &body->touches.items[index];

  for (size_t i = 0; touch->curve > 0 && i < body->limits.count; i++) {
    double tilt = 1 - dot(body->limits.items[i].normals[0], body->limits.items[index].normals[0]);

    if (body->touches.items[i].curve == 0 && tilt * touch->curve <= 4 * CAROM_GRAZE)
      return true;
  }
  return false;
}

/* Nor should it catch on the corner of one tile of a ledge while it passes through another. */
static bool is_inside_the_ledge(const Body *body, size_t index, uint32_t passing)
{
  return body->touches.items[index].curve > 0 && link_of(body, index)->rule == passing;
}

static void drop_false_corners(Body *body, uint32_t passing)
{
  for (size_t i = body->limits.count; i-- > 0;) {
    if (is_flush_with_a_face(body, i) || is_inside_the_ledge(body, i, passing)) {
      body->limits.items[i] = body->limits.items[--body->limits.count];
      body->touches.items[i] = body->touches.items[--body->touches.count];
    }
  }
}

void body_feel_at(Solver *solver, Body *body, Vec at)
{
  bool has_corners = false, has_curves = false;
  uint32_t passing = 0; /* the rule of a one-way solid that it is inside */

  body->limits.count = body->touches.count = 0;
  body->felt_at = -1;
  for (uint32_t i = 0; i < body->links.count; i++) {
    Link *link = &body->links.items[i];

    if (!link_stops(body, link))
      continue;

    Vec offset = minus(track_at(link_track(link, solver->now), solver->now), at);
    CaromSurfaces surfaces = carom_surfaces(solver->call, body->id, link->id, offset);

    for (const CaromSurface *surface = surfaces.items; surface < surfaces.items + surfaces.count;
         surface++) {
      int faces = same(surface->normals[0], surface->normals[1]) ? 1 : 2;

      if (!is_in_the_way(link, surface)) {
        passing = surface->depth > CAROM_GRAZE ? link->rule : passing;
        continue;
      }
      *list_add(solver, &body->limits) = (Limit){
          {surface->normals[0], surface->normals[1]}, .faces = faces, .view = &link->with->view};
      *list_add(solver, &body->touches) = (Touch){i, false, surface->depth, surface->curve};
      has_corners |= faces > 1;
      has_curves |= surface->curve > 0;
    }
  }
  if (has_curves)
    drop_false_corners(body, passing);
  if (has_corners)
    limits_find_seams(body->limits);
}

void body_feel(Solver *solver, Body *body)
{
  if (body->felt_at != solver->now)
    body_feel_at(solver, body, track_at(&body->track, solver->now));
  body->felt_at = solver->now;
}

double body_clearance(Solver *solver, Body *body, Vec from, Vec way)
{
  double share = 1;

  body_cover(solver, body, from, plus(from, 1, way));
  body_feel_at(solver, body, from);
  for (size_t i = 0; i < body->limits.count; i++)
    if (body->touches.items[i].depth <= CAROM_GRAZE &&
        !limit_allows(&body->limits.items[i], way, CAROM_GRAZE))
      return 0;
  for (Link *link = body->links.items; link < body->links.items + body->links.count; link++) {
    Vec offset = minus(track_at(link_track(link, solver->now), solver->now), from);

    if (link_stops(body, link) && link->sides & carom_side(scaled(way, -1)))
      share = lesser(share, carom_impact(solver->call, body->id, link->id, offset, way));
  }
  return share;
}

/* ---- Its path -------------------------------------------------------------------------------- */

void body_add_leg(Solver *solver, Body *body, const char *cause, const Link *link)
{
  const Track *track = &body->track;
  CaromLeg *last = body->legs.count > 0 ? &body->legs.items[body->legs.count - 1] : NULL;
  CaromLeg leg = {solver->now, track_at(track, solver->now), track->motion,        body->velocity,
                  cause,       link ? link->id : 0,          link ? link->rule : 0};

  if (last && last->time == leg.time && !cause) {
    last->motion = leg.motion;
    last->velocity = leg.velocity;
  } else if (!last || cause || !same(last->motion, leg.motion) ||
             !same(last->velocity, leg.velocity)) {
    *list_add(solver, &body->legs) = leg;
  }
}

void body_jump(Solver *solver, Body *body, Vec by, const char *cause, const Link *link)
{
  body->track.at = plus(track_at(&body->track, solver->now), 1, by);
  body->track.since = solver->now;
  body->has_touched = true;
  body->felt_at = -1;
  body_add_leg(solver, body, cause, link);
  for (size_t i = 0; i < body->mover_links; i++)
    body->links.items[i].body->felt_at = -1;
}
