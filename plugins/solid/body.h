/* A mover as the solver follows it through a move, and the solids around it. */
#pragma once

#include "slide.h"

#include <setjmp.h>

enum { ANY_SIDE, TOP, BOTTOM, LEFT, RIGHT };
enum { SLIDE, STOP };

typedef struct {
  int32_t only, then;
  bool push;
  CaromVec up;
  double slope, step, snap;
  CaromAmount crush;

  /* `configure` fills these. */
  View view;
  uint32_t sides;
  bool computes; /* slope, step or snap is a formula */
} Params;

static inline View view_of(CaromCall *call, Vec up, double slope)
{
  return (View){up, carom_direction(call, slope).x - 1e-9};
}

/* What happened to a body in a move. The lowest bits are the sides of solids that it pressed on. */
enum {
  WAS_SHOVED = 1 << 4,
  WAS_SQUEEZED = 1 << 5, /* crushed, and not yet clear of what did it */
  HAS_STEPPED = 1 << 6,
  ON_GROUND = 1 << 7,
  AT_CEILING = 1 << 8,
  BY_LEFT_WALL = 1 << 9,
  BY_RIGHT_WALL = 1 << 10,
  INTO_LEFT_WALL = 1 << 11,
  INTO_RIGHT_WALL = 1 << 12,
};

/* A subject's state. */
typedef struct {
  uint64_t record; /* of its last move */
} Memory;

typedef struct Body Body;

/* Where something is as time goes on. */
typedef struct {
  CaromVec at, motion;
  double since;
  const CaromLeg *next, *end; /* the later legs that it has in mind */
} Track;

/* Something near a body. Sides are those of the other. */
typedef struct {
  CaromId id;
  Body *body;  /* if it is a mover */
  Track track; /* if it is not */
  const Params *with;
  const Params *pusher; /* of the rule under which it pushes this body, or NULL */
  uint32_t rule;
  uint8_t sides;     /* at which it stops this body */
  uint8_t yields_at; /* at which this body stops it too */
  bool is_implied;   /* no rule says that it stops this body, but this body gives way to it */
  bool is_turning;   /* either of the two */
} Link;

/* What a limit is about. */
typedef struct {
  uint32_t link;
  bool is_soft;   /* the other is a mover that would stop for this one */
  bool is_passed; /* the other is one-way, and the body is inside it */
  double depth, curve;
  Vec turn; /* what turning adds to the other's motion there */
} Touch;

#define LIST(Item)                                                                                 \
  struct {                                                                                         \
    Item *items;                                                                                   \
    size_t count, room;                                                                            \
  }

/* How a body answers the solids that it touches at one instant. */
typedef struct {
  Vec motion;
  Vec forced; /* what it would do with no will of its own */
  Vec wish;   /* what it would do if all that it pushes gave way */
  Vec carry;  /* the ground's part */
  Vec wanted; /* before solids had their say */
  bool is_pushed, must_stop;
} Response;

struct Body {
  LIST(Link) links; /* the movers first */
  Limits limits;
  LIST(Touch) touches; /* one for each limit */
  LIST(CaromLeg) legs;

  uint32_t mover;
  CaromId id;
  size_t mover_links;
  CaromBox area;  /* its links are complete while its centre is in here */
  double strayed; /* the square of how far from its start it has needed them */
  double felt_at; /* the time at which `limits` was filled */

  Track track;
  Vec own; /* what is left of the motion that it asked for */
  Vec velocity;
  Response response, proposed;

  uint32_t before, record;
  bool has_touched, has_risen, has_turning_links;
  CaromId crushers[2]; /* which go on through it */
  struct {
    const Params *with; /* NULL if it has not been on the ground */
    Track foot;         /* where it last was, going on with the ground */
  } ground;

  double due; /* when its motion must next be looked at */
  double look_again;
  Vec drop;
  unsigned instants, changes;
  bool is_queued, is_visited, has_responded;
};

/* One call of the hook. */
typedef struct {
  CaromCall *call;
  const CaromMovers *movers;
  double now;
  char *room; /* scratch that is still free */
  size_t room_left;
  jmp_buf out_of_memory;
  Limits spare;
} Solver;

/* Room that lasts until the hook returns. */
void *solver_take(Solver *solver, size_t count, size_t size);

/* Room for twice as many items, with the old ones copied. */
void *solver_grow(Solver *solver, void *items, size_t *room, size_t size);

/* Makes room for an item at the end of a LIST, and gives its place. */
#define list_add(solver, list)                                                                     \
  ((list)->items && (list)->count < (list)->room                                                   \
       ? 0                                                                                         \
       : ((list)->items =                                                                          \
              solver_grow(solver, (list)->items, &(list)->room, sizeof *(list)->items),            \
          0),                                                                                      \
   &(list)->items[(list)->count++])

/* Readies a body, whose lists may have been used before, for a mover. It has no links yet. */
void body_begin(Solver *solver, Body *body, uint32_t mover);

/* Makes sure that a body's links are complete while its centre is between two corners. If that
 * takes new ones, it has to feel again. */
void body_cover(Solver *solver, Body *body, Vec one, Vec other);

/* Fills a body's limits and touches for where it is now, unless that is done. It sets no bounds. */
void body_feel(Solver *solver, Body *body);

/* The same for another place, to which it must be covered. */
void body_feel_at(Solver *solver, Body *body, Vec at);

/* Whether a link that a body touches, with this offset, has a side toward it that stops it. */
bool body_is_stopped_by(Solver *solver, const Body *body, const Link *link, Vec offset);

/* How much of a way, from 0 to 1, a body could go at once. What it overlaps does not stop it. */
double body_clearance(Solver *solver, Body *body, Vec from, Vec way);

/* Starts a leg now, if the body's place or motion has changed or there is a cause. */
void body_add_leg(Solver *solver, Body *body, const char *cause, const Link *link);

/* Puts a body elsewhere at once. */
void body_jump(Solver *solver, Body *body, Vec by, const char *cause, const Link *link);

/* All that a box could touch as it travels. */
static inline CaromBox box_about_travel(CaromBox box, Vec travel)
{
  const double margin = 8 * CAROM_GRAZE;

  return (CaromBox){
      {box.low.x + lesser(travel.x, 0) - margin, box.low.y + lesser(travel.y, 0) - margin},
      {box.high.x + greater(travel.x, 0) + margin, box.high.y + greater(travel.y, 0) + margin}};
}

static inline Vec track_at(const Track *track, double time)
{
  return plus(track->at, time - track->since, track->motion);
}

static inline double track_next_time(const Track *track)
{
  return track->next != track->end ? track->next->time : INFINITY;
}

/* Where the other is, from now until the next of its legs. */
static inline const Track *link_track(Link *link, double now)
{
  Track *track = &link->track;

  for (; track->next != track->end && track->next->time <= now; track->next++)
    *track =
        (Track){track->next->at, track->next->motion, track->next->time, track->next, track->end};
  return link->body ? &link->body->track : track;
}

/* As the other last responded, if it is a mover. */
static inline Vec link_motion(const Link *link)
{
  return link->body ? link->body->response.motion : link->track.motion;
}

static inline Link *link_of(const Body *body, size_t limit)
{
  return &body->links.items[body->touches.items[limit].link];
}

/* Of the surface that a limit is about. */
static inline Vec touch_motion(const Body *body, size_t limit)
{
  return plus(link_motion(link_of(body, limit)), 1, body->touches.items[limit].turn);
}

static inline bool link_stops(const Body *body, const Link *link)
{
  return link->sides && link->id != body->crushers[0] && link->id != body->crushers[1];
}

/* Whether it is solid all through, so that the body must not be inside it. */
static inline bool link_is_whole(const Link *link)
{
  return link->sides == CAROM_ALL_SIDES && !link->is_implied;
}

/* A rule's parameters, with their formulas worked out for a body. */
const Params *body_params(Solver *solver, const Body *body, uint32_t rule);
