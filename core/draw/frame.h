/* What a frame holds. The recorder fills it, and from then on it is only read. */
#pragma once

#include "survey.h"

#include <stdatomic.h>

#define RANGES_A_TYPE 4

typedef enum {
  LOOK_SHIELDED = 1 << 0,
  LOOK_BURNING = 1 << 1,
  LOOK_POISONED = 1 << 2,
  LOOK_SLOWED = 1 << 3,
  LOOK_THRUSTING = 1 << 4,
} Look;

/* A corner of an object's path, where it was deflected or began a new leg. */
typedef struct {
  CaromId id;
  double time;
  CaromVec at, velocity;
  CaromVec jump; /* to `at`, from where the leg before ended */
} Bend;

/* A part's way from its parent where its path ends, and how that turns, in radians a tick. */
typedef struct {
  CaromVec offset;
  double rate;
} Arm;

typedef struct Sprite Sprite;

/* What few objects have. */
typedef struct {
  const char *name;
  uint32_t looks;                   /* Look bits */
  gunichar badges[CAROM_MAX_LOOKS]; /* the initials of its other looks, then zeros */
  uint32_t first_bend, bend_count;

  /* Of a part. */
  CaromId parent, root;
  const Sprite *lead; /* the root's, if the frame holds it */
  uint32_t first_arm, arm_count;
  bool follows; /* its path in this tick is its root's, and its arms' */
} Detail;

/* An object, as much of it as is painted. */
struct Sprite {
  CaromId id;
  CaromVec from, to; /* its path's ends; `from` may lie beyond a wrapped edge */
  const CaromShape *shape;
  double scale, radius; /* the radius is scaled */
  float angle, spin;    /* in radians, at the end of the tick */
  float vx, vy;
  float health, max_health;
  float until;     /* when its path ends: 1, unless it died on the way */
  float life_left; /* the share of its lifetime that is left */
  CaromColor color;
  uint32_t detail; /* from 1 in CaromFrame.details, or 0 */
  uint16_t type;
  uint16_t absence; /* for how many ticks it has been outside the frame's area */
  bool ghost;
  bool newborn;   /* it was added after the move */
  bool jumped;    /* it did not come from where it last was */
  bool has_moved; /* in this frame or one before it */
  bool swept;     /* its turns are */
};

typedef enum { MARK_HIT, MARK_BLOCK, MARK_HEAL, MARK_DEATH, MARK_FADE, MARK_TOUCH } MarkKind;

/* Something that happened, shown for CaromFrame.mark_ticks. */
typedef struct {
  MarkKind kind;
  CaromColor color;
  int64_t tick;
  double time;
  CaromId id; /* whom it happened to; the mark follows them while they live */
  CaromVec at;
  CaromVec offset; /* from `at` to the point of a hit, or a touch's normal */
  const CaromShape *shape;
  double scale, angle, amount;
} Mark;

typedef struct {
  CaromId id;
  CaromVec at;
  bool jumped;
} TrailPoint;

/* Where every object was after one tick. Frames share these. */
typedef struct {
  int64_t tick;
  GBytes *points; /* of TrailPoint, by id */
  GArray *bends;  /* its frame's */
} Track;

/* What the rules say of a type. */
typedef struct {
  double within[RANGES_A_TYPE]; /* of those that it is the subject of: each once, then zeros */
  double sight[RANGES_A_TYPE];  /* likewise their parameters named `range`, from its centre */
  bool meets_itself;            /* as crates do, and tiles do not */
} Traits;

struct CaromFrame {
  CaromFrameInfo info;
  atomic_uint references;
  CaromVec period; /* the world's size if it wraps, or else zeros */
  Sprite *sprites; /* the living by id, then those that died in the tick */
  size_t sprite_count, living;
  bool whole; /* it holds every object, and not just those about its area */
  Box area;
  Survey survey;
  struct {
    CaromVec at;
    double radius;
  } followed;
  GArray *details, *bends, *arms;
  GArray *marks;   /* oldest first */
  GArray *touches; /* a CaromTouch for each contact that outlasted the tick */
  GArray *tracks;  /* oldest first */
  int64_t mark_ticks, trail_ticks;
  GBytes *traits; /* of Traits, by type */
  GArray *counters;
  GHashTable *shapes; /* a set, which holds a reference to each */
  const CaromShape *last_shape;
  GStringChunk *strings;
};

/* A frame of a world's tick, counters and outcome, with nothing else in it yet. */
CaromFrame *frame_new(const CaromWorld *world);

/* Makes a shape, which may be NULL, last as long as the frame. */
void frame_keep_shape(CaromFrame *frame, const CaromShape *shape);

/* The living object of an id, or NULL. */
const Sprite *frame_find(const CaromFrame *frame, CaromId id);

/* A sprite's detail, which is all zeros if it has none. */
const Detail *frame_detail(const CaromFrame *frame, const Sprite *sprite);

/* A sprite's detail, made if need be. It lasts until the next is made. */
Detail *frame_add_detail(CaromFrame *frame, Sprite *sprite);

/* The same as sprite_at(), for any sprite. */
CaromVec frame_follow_path(const CaromFrame *frame, const Sprite *sprite, double fraction);

/* The bends of an object among those of a frame, and how many. */
Bend *bends_of(const GArray *bends, CaromId id, unsigned *count);

/* An empty array of Track that releases what it loses. */
GArray *tracks_new(void);

/* Where a sprite is, perhaps beyond a wrapped edge. */
static inline CaromVec sprite_at(const CaromFrame *frame, const Sprite *sprite, double fraction)
{
  if (fraction >= sprite->until)
    return sprite->to;
  if (sprite->detail == 0)
    return between(sprite->from, sprite->to, fraction / sprite->until);
  return frame_follow_path(frame, sprite, fraction);
}

static inline const Traits *frame_traits(const CaromFrame *frame, const Sprite *sprite)
{
  return (const Traits *)g_bytes_get_data(frame->traits, NULL) + sprite->type;
}

static inline double sprite_angle(const Sprite *sprite, double fraction)
{
  return sprite->angle - sprite->spin * (1 - fraction);
}

static inline bool sprite_is_present(const CaromFrame *frame, const Sprite *sprite, double fraction)
{
  if (sprite >= frame->sprites + frame->living)
    return fraction < sprite->until;
  return !sprite->newborn || fraction >= 1 || frame->info.tick == 0;
}

/* A caller's fraction, brought within 0 to 1. */
static inline double valid_fraction(double fraction)
{
  return fraction < 1 ? MAX(fraction, 0) : 1;
}

/* The same with the ranges of the rules that name it. */
Traits frame_own_traits(const CaromFrame *frame, const Sprite *sprite);

void traits_add_ranges(Traits *traits, double within, double sight);

/* A rule's parameter `range`, if that is a plain number; otherwise 0. */
double rule_sight(const CaromRuleInfo *rule);
