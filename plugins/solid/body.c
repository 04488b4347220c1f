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

  return items ? memcpy(grown, items, before * size) : grown;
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
  body->has_turning_links = body->has_touched = body->has_risen = body->is_queued =
      body->is_visited = body->has_responded = false;
  body->crushers[0] = body->crushers[1] = 0;
  body->ground.with = NULL;
  body->due = body->look_again = INFINITY;
  body->instants = body->changes = 0;
}

const Params *body_params(Solver *solver, const Body *body, uint32_t rule)
{
  CaromCall *call = solver->call;
  const Params *with = solver->movers->params[rule];

  if (!with->computes)
    return with;

  Params *own = carom_scratch(call, 1, sizeof *own);

  *own = *with;
  own->view = view_of(call, with->view.up, carom_number(call, body->id, with->slope));
  own->step = carom_number(call, body->id, with->step);
  own->snap = carom_number(call, body->id, with->snap);
  return own;
}

/* ---- What is near ---------------------------------------------------------------------------- */

static void link_neighbours(Solver *solver, Body *body)
{
  const CaromBox box = solver->movers->box[body->mover], area = body->area;
  const CaromBox covered = {plus(area.low, 1, box.low), plus(area.high, 1, box.high)};
  CaromNeighbours near =
      carom_neighbours(solver->call, body->mover, box_about_travel(covered, ZERO));

  body->links.count = body->mover_links;
  for (uint64_t i = 0; i < near.count; i++) {
    const CaromNeighbour *other = &near.items[i];
    const Params *with = body_params(solver, body, other->rule);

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
               (other->flags | solver->movers->flags[body->mover]) & CAROM_IS_TURNING};
    body->has_turning_links |= body->links.items[body->links.count - 1].is_turning;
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

static bool faces_the_body(const Link *link, const CaromSurface *surface)
{
  return link->sides == CAROM_ALL_SIDES ||
         link->sides & (carom_side(surface->normals[0]) | carom_side(surface->normals[1]));
}

bool body_is_stopped_by(Solver *solver, const Body *body, const Link *link, Vec offset)
{
  if (link->sides == CAROM_ALL_SIDES)
    return true;

  CaromSurfaces surfaces = carom_surfaces(solver->call, body->id, link->id, offset);

  for (size_t i = 0; i < surfaces.count; i++)
    if (surfaces.items[i].depth <= CAROM_GRAZE && faces_the_body(link, &surfaces.items[i]))
      return true;
  return false;
}

/* Something round that rolls over a seam feels the next tile's corner just before it is upon it. */
static bool is_flush_with_a_face(const Body *body, size_t index)
{
  const Touch *touch = &body->touches.items[index];

  for (size_t i = 0; touch->curve > 0 && i < body->limits.count; i++) {
    double tilt = 1 - dot(body->limits.items[i].normals[0], body->limits.items[index].normals[0]);

    if (body->touches.items[i].curve == 0 && !body->limits.items[i].is_off &&
        tilt * touch->curve <= 4 * CAROM_GRAZE)
      return true;
  }
  return false;
}

static bool adjoin(Solver *solver, Link *one, Link *other)
{
  Vec offset = minus(track_at(link_track(other, solver->now), solver->now),
                     track_at(link_track(one, solver->now), solver->now));

  return one == other || carom_surfaces(solver->call, one->id, other->id, offset).count > 0;
}

/* Nor does a one-way solid stop what is passing through it, or through the next tile of it. */
static bool is_being_passed(Solver *solver, const Body *body, size_t index)
{
  Link *link = link_of(body, index);

  for (size_t i = 0; link->sides != CAROM_ALL_SIDES && i < body->limits.count; i++)
    if (body->touches.items[i].is_passed && link_of(body, i)->rule == link->rule &&
        adjoin(solver, link, link_of(body, i)))
      return true;
  return false;
}

static void drop_false_limits(Solver *solver, Body *body)
{
  size_t kept = 0;

  for (size_t i = 0; i < body->limits.count; i++)
    body->limits.items[i].is_off = is_being_passed(solver, body, i);
  for (size_t i = 0; i < body->limits.count; i++)
    body->limits.items[i].is_off |= is_flush_with_a_face(body, i);
  for (size_t i = 0; i < body->limits.count; i++) {
    if (!body->limits.items[i].is_off) {
      body->limits.items[kept] = body->limits.items[i];
      body->touches.items[kept++] = body->touches.items[i];
    }
  }
  body->limits.count = body->touches.count = kept;
}

void body_feel_at(Solver *solver, Body *body, Vec at)
{
  bool has_corners = false, has_doubts = false;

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
      bool is_passed = link->sides != CAROM_ALL_SIDES && surface->depth > CAROM_GRAZE;

      if (!is_passed && !faces_the_body(link, surface))
        continue;
      *list_add(solver, &body->limits) = (Limit){
          {surface->normals[0], surface->normals[1]}, .faces = faces, .view = &link->with->view};
      *list_add(solver, &body->touches) =
          (Touch){i, false, is_passed, surface->depth, surface->curve, surface->turn};
      has_corners |= faces > 1;
      has_doubts |= is_passed || surface->curve > 0;
    }
  }
  if (has_doubts)
    drop_false_limits(solver, body);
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
    double impact =
        link_stops(body, link) ? carom_impact(solver->call, body->id, link->id, offset, way) : 1;

    if (impact < share && body_is_stopped_by(solver, body, link, plus(offset, -impact, way)))
      share = impact;
  }
  return share;
}

/* ---- Its path -------------------------------------------------------------------------------- */

static CaromLeg leg_from_now(const Solver *solver, const Body *body, const char *cause,
                             const Link *link)
{
  return (CaromLeg){solver->now,
                    track_at(&body->track, solver->now),
                    body->track.motion,
                    body->velocity,
                    cause,
                    link ? link->id : 0,
                    link ? link->rule : 0};
}

void body_add_leg(Solver *solver, Body *body, const char *cause, const Link *link)
{
  CaromLeg *last = body->legs.count > 0 ? &body->legs.items[body->legs.count - 1] : NULL;
  CaromLeg leg = leg_from_now(solver, body, cause, link);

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
  *list_add(solver, &body->legs) = leg_from_now(solver, body, cause, link);
  for (size_t i = 0; i < body->mover_links; i++)
    body->links.items[i].body->felt_at = -1;
}
