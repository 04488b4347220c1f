/* At each instant the bodies concerned respond in rounds, each to what the others did in the last
 * round, until none changes its mind. So no result depends on their order. */
#include "solve.h"

#include "jump.h"
#include "respond.h"

#include <stdlib.h>

/* After this many instants in a move a body has no more will of its own, and after the second
 * nothing moves it. No jam outlasts the third. */
enum { INSTANTS_TO_TIRE = 64, INSTANTS_TO_FREEZE = 256, MOST_CHANGES = 96 };

/* ---- The events ------------------------------------------------------------------------------ */

static void push_event(Solver *solver, Schedule *schedule, Event event)
{
  *list_add(solver, &schedule->events) = event;

  size_t at = schedule->events.count - 1;
  Event *events = schedule->events.items;

  for (; at > 0 && event.time < events[(at - 1) / 2].time; at = (at - 1) / 2)
    events[at] = events[(at - 1) / 2];
  events[at] = event;
}

static Event pop_event(Schedule *schedule)
{
  Event *events = schedule->events.items, first = events[0],
        last = events[--schedule->events.count];
  size_t at = 0, count = schedule->events.count;

  for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
    child += child + 1 < count && events[child + 1].time < events[child].time;
    if (events[child].time >= last.time)
      break;
    events[at] = events[child];
  }
  events[at] = last;
  return first;
}

/* What a surface adds to a body's motion should end when the body slides off it, so that is looked
 * at again each time it has slid a quarter of its size. */
static double time_to_look_again(Solver *solver, const Body *body)
{
  const CaromBox box = solver->movers->box[body->mover];
  const Response *response = &body->response;
  double slip = 0;

  if (body->instants >= INSTANTS_TO_TIRE / 2 ||
      alike(response->motion, plus(body->own, 1, response->carry)))
    return INFINITY;
  for (size_t i = 0; i < body->limits.count; i++)
    slip = greater(slip, length_of(minus(response->motion, link_motion(link_of(body, i)))));

  double size = lesser(box.high.x - box.low.x, box.high.y - box.low.y);

  return slip > 0 && size > 0 ? solver->now + size / 4 / slip : INFINITY;
}

static void set_time(Solver *solver, double now)
{
  solver->now = now;
  carom_pose_at(solver->call, now, now);
}

static double find_impact(Solver *solver, const Body *body, const Link *link, Vec offset,
                          Vec travel, double ahead)
{
  if (!link->is_turning)
    return same(travel, ZERO) ? INFINITY
                              : carom_impact(solver->call, body->id, link->id, offset, travel);
  carom_pose_at(solver->call, solver->now, solver->now + ahead);

  double share = carom_impact(solver->call, body->id, link->id, offset, travel);

  carom_pose_at(solver->call, solver->now, solver->now);
  return share;
}

static void book(Solver *solver, Schedule *schedule, Body *body)
{
  const double now = solver->now;
  const Vec at = track_at(&body->track, now);
  const double ahead = 1 - now + 1e-9; /* a touch at the very end counts, however it rounds */

  /* What was about to be touched may by now be too near for carom_impact() to tell of. */
  double due =
      lesser(track_next_time(&body->track), body->has_responded ? body->look_again : body->due);

  body_cover(solver, body, at, track_at(&body->track, lesser(due, 1)));
  for (Link *link = body->links.items; link < body->links.items + body->links.count; link++) {
    if (!link_stops(body, link))
      continue;

    const Track *other = link_track(link, now);
    Vec offset = minus(track_at(other, now), at);
    Vec travel = scaled(minus(body->track.motion, other->motion), ahead);
    double share = find_impact(solver, body, link, offset, travel, ahead);

    if (share <= 1 && now < 1 &&
        (link->is_turning || body_is_stopped_by(solver, body, link, plus(offset, -share, travel))))
      due = lesser(due, lesser(now + share * ahead, 1));
    if (!link->body)
      due = lesser(due, track_next_time(other));
  }
  body->due = body->instants < INSTANTS_TO_FREEZE ? due : INFINITY;
  if (body->due <= 1)
    push_event(solver, schedule, (Event){due, body});
}

/* ---- One instant ----------------------------------------------------------------------------- */

static void visit(Solver *solver, Schedule *schedule, Body *body)
{
  if (!body->is_visited)
    *list_add(solver, &schedule->visited) = body;
  body->is_visited = true;
}

static void queue(Solver *solver, Schedule *schedule, Body *body)
{
  if (!body->is_queued && body->changes < MOST_CHANGES && body->instants < INSTANTS_TO_FREEZE) {
    *list_add(solver, &schedule->queued) = body;
    body->is_queued = body->has_responded = true;
  }
  visit(solver, schedule, body);
}

static bool touches(Solver *solver, Body *body, const Body *other)
{
  body_feel(solver, body);
  for (size_t i = 0; i < body->limits.count; i++)
    if (link_of(body, i)->body == other)
      return true;
  return false;
}

/* Those that touch it must respond, and the rest need only look ahead again. */
static void tell_neighbours(Solver *solver, Schedule *schedule, const Body *body)
{
  for (size_t i = 0; i < body->mover_links; i++) {
    Body *other = body->links.items[i].body;

    if (!other->is_queued && touches(solver, other, body))
      queue(solver, schedule, other);
    else
      visit(solver, schedule, other);
  }
}

static void respond_in_rounds(Solver *solver, Schedule *schedule, bool settled)
{
  while (schedule->queued.count > 0) {
    Bodies round = schedule->queued;

    schedule->queued = schedule->round;
    schedule->queued.count = 0;
    schedule->round = round;
    for (size_t i = 0; i < round.count; i++) {
      round.items[i]->proposed = respond(solver, round.items[i], settled);
      round.items[i]->is_queued = false;
    }
    for (size_t i = 0; i < round.count; i++) {
      Body *body = round.items[i];
      const Response before = body->response, *after = &body->proposed;

      body->response = *after;
      if (body->mover_links > 0 &&
          !(alike(before.motion, after->motion) && alike(before.forced, after->forced) &&
            alike(before.wish, after->wish))) {
        body->changes++;
        tell_neighbours(solver, schedule, body);
      }
    }
  }
}

static void agree(Solver *solver, Schedule *schedule)
{
  respond_in_rounds(solver, schedule, false);
  for (size_t i = 0; i < schedule->visited.count; i++)
    if (schedule->visited.items[i]->response.is_pushed)
      queue(solver, schedule, schedule->visited.items[i]);
  respond_in_rounds(solver, schedule, true);
}

static void climb_ledges(Solver *solver, Schedule *schedule)
{
  for (size_t i = 0; i < schedule->visited.count; i++) {
    Body *body = schedule->visited.items[i];

    if (body->has_responded && body->felt_at == solver->now && jump_up(solver, body))
      tell_neighbours(solver, schedule, body);
  }

  /* Trying to climb leaves a body to feel again, and so do a neighbour's jumps. */
  for (size_t i = 0; i < schedule->visited.count; i++)
    if (schedule->visited.items[i]->has_responded &&
        schedule->visited.items[i]->felt_at != solver->now)
      queue(solver, schedule, schedule->visited.items[i]);
}

static void finish_response(Solver *solver, Body *body)
{
  if (++body->instants >= INSTANTS_TO_FREEZE)
    body->response = (Response){0};
  respond_finish(solver, body);
  body->look_again = time_to_look_again(solver, body);
  if (body->instants >= INSTANTS_TO_TIRE) {
    body->own = ZERO;
    body->track.next = body->track.end;
  }
}

static void play_instant(Solver *solver, Schedule *schedule)
{
  Bodies *visited = &schedule->visited;

  agree(solver, schedule);
  climb_ledges(solver, schedule);
  if (schedule->queued.count > 0)
    agree(solver, schedule);
  for (size_t i = 0; i < visited->count; i++)
    if (visited->items[i]->has_responded)
      finish_response(solver, visited->items[i]);
  for (size_t i = 0; i < visited->count; i++) {
    Body *body = visited->items[i];

    book(solver, schedule, body);
    body->is_visited = body->has_responded = false;
    body->changes = 0;
  }
  visited->count = 0;
}

/* ---- The move -------------------------------------------------------------------------------- */

static void take_wanted_legs(Solver *solver, Body *body)
{
  for (Track *track = &body->track; track_next_time(track) <= solver->now; track->next++) {
    body->own = track->next->motion;
    body->velocity = track->next->velocity;
  }
}

static int by_youth(const void *first, const void *second)
{
  CaromId a = (*(Body *const *)first)->id, b = (*(Body *const *)second)->id;

  return (a < b) - (a > b);
}

/* Of two that are inside each other, the newcomer leaves. */
static void free_the_buried(Solver *solver, Schedule *schedule, Body *bodies, size_t count)
{
  Bodies *buried = &schedule->round;

  buried->count = 0;
  for (Body *body = bodies; body < bodies + count; body++) {
    body_cover(solver, body, body->track.at,
               track_at(&body->track, lesser(track_next_time(&body->track), 1)));
    if (jump_is_inside(solver, body))
      *list_add(solver, buried) = body;
  }
  if (buried->count > 1)
    qsort(buried->items, buried->count, sizeof(Body *), by_youth);
  for (size_t i = 0; i < buried->count; i++)
    jump_out(solver, buried->items[i]);
}

static void keep_to_the_ground(Solver *solver, Body *bodies, size_t count)
{
  set_time(solver, 1);
  for (Body *body = bodies; body < bodies + count; body++)
    jump_off_turns(solver, body);
  for (Body *body = bodies; body < bodies + count; body++)
    body->drop = jump_find_drop(solver, body);
  for (Body *body = bodies; body < bodies + count; body++)
    if (!same(body->drop, ZERO))
      jump_down(solver, body, body->drop);
}

void solve(Solver *solver, Schedule *schedule, Body *bodies, size_t count)
{
  set_time(solver, solver->call->time);
  free_the_buried(solver, schedule, bodies, count);
  for (Body *body = bodies; body < bodies + count; body++)
    queue(solver, schedule, body);
  play_instant(solver, schedule);

  while (schedule->events.count > 0) {
    set_time(solver, schedule->events.items[0].time);
    while (schedule->events.count > 0 && schedule->events.items[0].time == solver->now) {
      Body *body = pop_event(schedule).body;

      if (body->due == solver->now) {
        take_wanted_legs(solver, body);
        if (jump_off_turns(solver, body))
          tell_neighbours(solver, schedule, body);
        queue(solver, schedule, body);
      }
    }
    play_instant(solver, schedule);
  }
  keep_to_the_ground(solver, bodies, count);
}
