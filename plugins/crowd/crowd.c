/* Keeps objects apart softly, by changing their moves and not their velocities.
 *
 * Each step reads all the pairs before it changes any motion, so their order does not matter. */
#include <carom/plugin.h>
#include <math.h>
#include <string.h>

/* A mover stands once it overlaps something ahead by this share of its own width. */
#define STANDING_OVERLAP 0.07

/* The share of an overlap that a pair undoes in a tick. Much more, and a packed crowd trembles. */
#define PARTING 0.6

/* The second stops those who follow one that the first has stopped. */
#define PASSES 2

/* Keeps 0 / 0 at 0, with no branch. */
#define TINY 1e-200

/* Two movers that may touch in this move. */
typedef struct {
  uint32_t first, second;
  CaromVec normal; /* from the first toward the second */
  double gap;      /* negative if they overlap */
  double share;    /* of the yielding that falls to the first: 0.5 between equals */
} Pair;

/* What a mover's pairs ask of it in one step. */
typedef struct {
  CaromVec sum;
  double squares; /* of the lengths of what was summed */
} Correction;

typedef struct {
  const CaromMovers *movers;
  Pair *pairs;
  uint64_t pair_count;
  Correction *corrections;
} Crowd;

static void configure(CaromCall *call)
{
  if (call->within > 0)
    carom_reject(call, NULL, "it parts only what overlaps: leave out 'within'");
  carom_move_both_sides(call);
}

static inline double dot(CaromVec a, CaromVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static inline double least(double a, double b)
{
  return a < b ? a : b;
}

static inline double most(double a, double b)
{
  return a > b ? a : b;
}

/* The same as most(a, 0), for which compilers make a branch that a crowd cannot predict. */
static inline double positive(double a)
{
  return 0.5 * (a + fabs(a));
}

/* ---- Pairs ----------------------------------------------------------------------------------- */

/* The way that two at the very same place part. Golden angles spread any number of them evenly. */
static CaromVec parting_way(CaromCall *call, CaromId first, CaromId second)
{
  CaromVec way = plus(carom_direction(call, 137.50776405 * (double)(second % 1000003)), -1,
                      carom_direction(call, 137.50776405 * (double)(first % 1000003)));
  double length = sqrt(dot(way, way));

  return length > 0 ? (CaromVec){way.x / length, way.y / length} : (CaromVec){1, 0};
}

static inline void measure(CaromCall *call, bool wraps, Pair *pair)
{
  const CaromMovers *movers = call->movers;
  uint32_t a = pair->first, b = pair->second;
  CaromVec apart = wraps ? carom_offset(call, movers->at[a], movers->at[b])
                         : plus(movers->at[b], -1, movers->at[a]);
  double distance = sqrt(dot(apart, apart));

  if (movers->flags[a] & movers->flags[b] & CAROM_IS_ROUND) {
    double inverse = 1 / distance;

    pair->normal = (CaromVec){apart.x * inverse, apart.y * inverse};
    pair->gap = distance - (movers->box[a].high.x + movers->box[b].high.x);
  } else {
    CaromTouch touch = carom_measure(call, movers->id[a], movers->id[b]);

    pair->normal = touch.normal;
    pair->gap = -touch.depth;
  }
  if (distance == 0 && pair->gap <= 0)
    pair->normal = parting_way(call, movers->id[a], movers->id[b]);
}

static bool is_repeat(const Crowd *crowd, const CaromPair *near)
{
  const Pair *last = crowd->pair_count ? &crowd->pairs[crowd->pair_count - 1] : NULL;

  return last && ((last->first == near->first && last->second == near->second) ||
                  (last->first == near->second && last->second == near->first));
}

static bool find_pairs(CaromCall *call, Crowd *crowd)
{
  const CaromMovers *movers = crowd->movers;
  const double *mass = carom_mover_props(call, "mass", 1);
  double *reach = carom_scratch(call, movers->count, sizeof *reach);
  bool wraps = carom_edges(call) == CAROM_EDGES_WRAP;

  if (!mass || !reach)
    return false;
  for (uint64_t i = 0; i < movers->count; i++) {
    if (mass[i] < 0) {
      carom_fail(call, "the prop 'mass' is negative: give 0 for immovable, or more");
      return false;
    }
    reach[i] = sqrt(dot(movers->motion[i], movers->motion[i]));
  }

  CaromPairs near = carom_near_pairs(call, reach);

  crowd->pairs = near.count ? carom_scratch(call, near.count, sizeof(Pair)) : NULL;
  for (uint64_t i = 0; crowd->pairs && i < near.count; i++) {
    const CaromPair *found = &near.items[i];
    double a = mass[found->first], b = mass[found->second];
    Pair pair = {found->first, found->second};

    if (a + b == 0 || is_repeat(crowd, found))
      continue;
    pair.share = a == b ? 0.5 : a == 0 ? 0 : b == 0 ? 1 : 1 / (1 + a / b);
    measure(call, wraps, &pair);
    if (found->sides == CAROM_ALL_SIDES ||
        found->sides & carom_side((CaromVec){-pair.normal.x, -pair.normal.y}))
      crowd->pairs[crowd->pair_count++] = pair;
  }
  return crowd->pair_count > 0;
}

/* ---- The steps ------------------------------------------------------------------------------- */

/* How much a mover heeds another: wholly, unless it is the heavier. */
static inline double heed(double share)
{
  return least(2 * share, 1);
}

/* Pressure cannot build up in a crowd whose members stop walking as soon as they are pressed. */
static void slow_the_pressed(const Crowd *crowd, double *pressed)
{
  const CaromMovers *movers = crowd->movers;
  CaromVec *motion = movers->motion;

  memset(pressed, 0, movers->count * sizeof *pressed);
  for (const Pair *pair = crowd->pairs; pair < crowd->pairs + crowd->pair_count; pair++) {
    uint32_t a = pair->first, b = pair->second;
    double depth = positive(-pair->gap);

    /* An overlap with something behind counts as negative, and so not at all. */
    pressed[a] = most(pressed[a], copysign(depth * heed(pair->share),
                                           dot(motion[a], pair->normal) - CAROM_GRAZE));
    pressed[b] = most(pressed[b], copysign(depth * heed(1 - pair->share),
                                           -dot(motion[b], pair->normal) - CAROM_GRAZE));
  }
  for (uint64_t i = 0; i < movers->count; i++) {
    CaromVec size = plus(movers->box[i].high, -1, movers->box[i].low);
    double limit = STANDING_OVERLAP * least(size.x, size.y);
    double pace = positive(1 - pressed[i] / most(limit, CAROM_GRAZE));

    motion[i] = (CaromVec){pace * motion[i].x, pace * motion[i].y};
  }
}

static inline void ask(Correction *correction, double amount, CaromVec way)
{
  correction->sum = plus(correction->sum, amount, way);
  correction->squares += amount * amount;
}

/* Several pairs that ask for the same thing get it once, and not once each. */
static void correct(const Crowd *crowd)
{
  CaromVec *motion = crowd->movers->motion;

  for (uint64_t i = 0; i < crowd->movers->count; i++) {
    Correction *asked = &crowd->corrections[i];
    double square = dot(asked->sum, asked->sum);

    motion[i] = plus(motion[i], asked->squares / (most(square, asked->squares) + TINY), asked->sum);
    *asked = (Correction){0};
  }
}

/* Each gives up its own part of the closing that would take a pair past its gap, so that a walker
 * does not drive an equal before it. What the heavier does not heed, the lighter makes up. */
static void cancel_closing(const Crowd *crowd)
{
  const CaromVec *motion = crowd->movers->motion;
  Correction *corrections = crowd->corrections;

  for (const Pair *pair = crowd->pairs, *end = pair + crowd->pair_count; pair < end; pair++) {
    CaromVec normal = pair->normal;
    double a = dot(motion[pair->first], normal), b = -dot(motion[pair->second], normal);
    double excess = positive(a + b - positive(pair->gap));
    double part = positive(a) / (positive(a) + positive(b) + TINY);

    if (pair->share != 0.5)
      part = part * heed(pair->share) + (1 - part) * (1 - heed(1 - pair->share));
    ask(&corrections[pair->first], -excess * part, normal);
    ask(&corrections[pair->second], excess * (1 - part), normal);
  }
  correct(crowd);
}

static void part_overlaps(const Crowd *crowd)
{
  for (const Pair *pair = crowd->pairs; pair < crowd->pairs + crowd->pair_count; pair++) {
    double parting = PARTING * positive(-pair->gap);

    ask(&crowd->corrections[pair->first], -parting * pair->share, pair->normal);
    ask(&crowd->corrections[pair->second], parting * (1 - pair->share), pair->normal);
  }
  correct(crowd);
}

static void move(CaromCall *call)
{
  Crowd crowd = {call->movers};

  if (!find_pairs(call, &crowd))
    return;

  double *pressed = carom_scratch(call, crowd.movers->count, sizeof *pressed);

  crowd.corrections = carom_scratch(call, crowd.movers->count, sizeof(Correction));
  if (!pressed || !crowd.corrections)
    return;
  memset(crowd.corrections, 0, crowd.movers->count * sizeof(Correction));
  slow_the_pressed(&crowd, pressed);
  for (int pass = 0; pass < PASSES; pass++)
    cancel_closing(&crowd);
  part_overlaps(&crowd);
}

/* clang-format off */
CAROM_PLUGIN(crowd,
  .help = "Keeps both sides apart softly, by the prop 'mass': 1 if absent, and 0 never yields",
  .forms = CAROM_MUTUAL,
  .configure = configure,
  .move = move,
  .move_order = 100);
