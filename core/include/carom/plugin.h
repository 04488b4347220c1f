/* The Carom plugin interface, ABI 1.
 *
 * A plugin exports one constant descriptor, carom_plugin_NAME, and reaches the world through the
 * table in CaromCall.host. It links nothing. Four things hold everywhere:
 *
 *  - Objects are ids. 0 is none, and a stale id is harmless: reads give 0, changes do nothing.
 *  - A pointer that the host hands over lasts until the hook returns.
 *  - A plugin keeps no mutable state of its own. The host owns zeroed bytes for each rule, subject
 *    and contact, and keyed blocks for the rest, so that snapshots, saves and hashes cover them.
 *    That state holds no pointers, and no padding, which a compiler may fill with anything.
 *  - A NaN, or a call from a hook that may not make it, stops the run with the plugin's name.
 *
 * x runs right and y down, angles are degrees from +x toward +y, and speeds are per tick. */
#ifndef CAROM_PLUGIN_H
#define CAROM_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_ABI 1

/* Windows lets a program call what it declares as exported and does not define, so the library's
 * functions need no second form. */
#if defined(_WIN32) || defined(__CYGWIN__)
#define CAROM_EXPORT __declspec(dllexport)
#elif defined(__GNUC__)
#define CAROM_EXPORT __attribute__((visibility("default")))
#else
#define CAROM_EXPORT
#endif

/* ---- Values ---------------------------------------------------------------------------------- */

/* An object: 1, 2, 3, ... as they are spawned, never reused. 0 is none. */
typedef uint64_t CaromId;

/* A type: from 1, in file order. 0 is none. */
typedef uint32_t CaromType;

/* A string as a number, which plugin state may hold. 0 is none. See carom_name(). */
typedef uint32_t CaromName;

/* A set of types. Wherever one is asked for, NULL means every type. */
typedef struct CaromSelector CaromSelector;

typedef struct {
  double x, y;
} CaromVec;

/* A box with level sides. */
typedef struct {
  CaromVec low, high;
} CaromBox;

/* One part of a shape, about the object's centre: all that lies within `radius` of a point, of a
 * segment, or of a polygon, which need not be convex. */
typedef struct {
  const CaromVec *points;
  uint32_t count;
  double radius;
} CaromPart;

/* An object's numbers. Those from CAROM_X on can only be read. A part's are as it is in the world,
 * but for its spin and orbit, and its velocity is its topmost parent's, and cannot be set. */
typedef enum {
  CAROM_VX,         /* set during the move, it acts from the next move */
  CAROM_VY,         /* likewise */
  CAROM_ANGLE,      /* as it adds up, not reduced to 0..360 */
  CAROM_SPIN,       /* degrees a tick */
  CAROM_SCALE,      /* 0 or more */
  CAROM_HEALTH,     /* above the maximum it raises that too; 0 dooms, with cause "killed" */
  CAROM_MAX_HEALTH, /* more than 0; below the health it lowers that too */
  CAROM_LIFETIME,   /* the age at which it expires; 0 for never */
  CAROM_GHOST,      /* 0 or 1; acts from the next search for contacts */
  CAROM_MIRROR,     /* 0 or 1: its shape and parts are flipped left to right, and then turned */
  CAROM_ORBIT,      /* degrees a tick that a part turns about its parent; 0 for any other */
  CAROM_X = 32,     /* the centre, at the time of the call */
  CAROM_Y,
  CAROM_AGE,      /* 1 in the first tick that it moves in, 0 before */
  CAROM_MOTION_X, /* its travel a tick on its present path: the velocity, pushes included */
  CAROM_MOTION_Y,
  CAROM_LEFT, /* the bounding box */
  CAROM_TOP,
  CAROM_RIGHT,
  CAROM_BOTTOM,
  CAROM_PACE, /* the share of its motion that carom_slow() leaves it, in this move or the next */
} CaromField;

/* Where an object stands in its life. */
typedef enum {
  CAROM_ABSENT,  /* removed, or never was */
  CAROM_PENDING, /* spawned, and added at the next commit */
  CAROM_ALIVE,
  CAROM_DOOMED, /* will die at the next settling, whatever happens */
  CAROM_DEAD,   /* can be read until the next commit removes it */
} CaromLife;

/* What became of a hit. */
typedef enum {
  CAROM_DROPPED, /* the target is dead, absent or not yet added */
  CAROM_LANDED,
  CAROM_BLOCKED,
  CAROM_QUEUED, /* made inside `hurt`: it is dealt when the hits before it are done */
} CaromOutcome;

typedef enum {
  CAROM_EDGES_OPEN,
  CAROM_EDGES_WRAP,
  CAROM_EDGES_BOUNCE,
  CAROM_EDGES_REMOVE,
} CaromEdges;

/* The bits of carom_key()'s answer. */
enum {
  CAROM_KEY_HELD = 1 << 0,
  CAROM_KEY_PRESSED = 1 << 1, /* it went down in this tick, even if it is up again */
};

/* Who is behind a hit. It holds no pointers, so it can be kept after they have all died. */
typedef struct {
  CaromId source;
  CaromId credit;        /* the source's topmost owner, or else the source */
  CaromType type;        /* the source's */
  CaromName team;        /* the source's, or else its credit's */
  CaromName credit_name; /* if the credited object has a name */
  uint32_t reserved;
} CaromOrigin;

typedef struct {
  CaromOrigin from;
  CaromId target;
  const char *kind;
  double asked;  /* the amount that the hitter asked for */
  double amount; /* after the guards so far; in `guard`, change this to lower or raise it */
  double lost;   /* the health that it took; 0 in `guard` */
  uint32_t rule; /* the rule that dealt it, from 1; 0 for an embedder's hit */
} CaromHit;

/* How two shapes stand to each other. Where several parts touch, it describes those that are
 * closing fastest. Where corner meets corner in a hook's own contact, the normal is that of the
 * side on which they close slower, and never that of a seam between two of the plugin's objects. */
typedef struct {
  double time;     /* along this tick's move, from 0 to 1 */
  CaromVec point;  /* midway between the two surfaces */
  CaromVec normal; /* of length 1, from the first toward the second */
  double depth;    /* how far they overlap; a gap is negative */
} CaromTouch;

/* An object that a query found. */
typedef struct {
  CaromId id;
  double distance; /* to its outline, from the centre or along the ray; 0 for a box or `all` */
} CaromFind;

typedef struct {
  const CaromFind *items;
  uint64_t count;
} CaromFinds;

/* What a cast met first. */
typedef struct {
  CaromId id;      /* 0 if it met nothing */
  double fraction; /* of the way that it had gone: 1 if it met nothing */
  CaromVec point;
  CaromVec normal; /* of length 1, out of what it met */
} CaromCast;

/* What a cast leaves out. */
enum {
  CAROM_SKIP_GRAZES = 1 << 0, /* what it would touch, but go no further into */
  CAROM_SKIP_GHOSTS = 1 << 1,
};

/* The sides of an object, as bits. */
enum {
  CAROM_SIDE_TOP = 1 << 0,
  CAROM_SIDE_BOTTOM = 1 << 1,
  CAROM_SIDE_LEFT = 1 << 2,
  CAROM_SIDE_RIGHT = 1 << 3,
  CAROM_ALL_SIDES = (1 << 4) - 1,
};

/* The side that a normal points out of, by its larger part. At 45 degrees it is top or bottom. */
static inline uint32_t carom_side(CaromVec normal)
{
  if (normal.x * normal.x > normal.y * normal.y + 1e-9)
    return normal.x < 0 ? CAROM_SIDE_LEFT : CAROM_SIDE_RIGHT;
  return normal.y < 0 ? CAROM_SIDE_TOP : CAROM_SIDE_BOTTOM;
}

/* ---- Paths ----------------------------------------------------------------------------------- */

/* Shapes that are apart, or overlap, by no more than this are only touching. */
#define CAROM_GRAZE 1e-7

/* A straight stretch of a path, which lasts until the next begins or the move ends. It need not
 * start where the last ended: such a jump is not swept. */
typedef struct {
  double time; /* at which it begins */
  CaromVec at; /* where, not wrapped */
  CaromVec motion;
  CaromVec velocity; /* the object's from then on, unless a rule has set that during the move */
  const char *cause; /* why it bends here, such as "stopped"; or NULL */
  CaromId other;     /* what made it; or 0 */
  uint32_t rule;     /* whose doing it is, of those that the hook serves; 0 for the call's */
  uint32_t reserved;
} CaromLeg;

typedef struct {
  const CaromLeg *items;
  uint64_t count;
} CaromPath;

/* The bits of a mover's or a neighbour's flags. */
enum {
  CAROM_IS_ROUND = 1 << 0, /* one circle about its centre */
  CAROM_IS_GHOST = 1 << 1,
  CAROM_HAS_BENDS = 1 << 2,  /* its path has more legs than one: see carom_path() */
  CAROM_IS_TURNING = 1 << 3, /* it turns or swings in this move, whether or not that is swept */
  CAROM_IS_BOX = 1 << 4,     /* it has level sides, and is just its `box` */
};

/* The objects whose move a hook may shape, in columns, by type and then id. The host makes it, and
 * later releases may add to its end. */
typedef struct {
  uint64_t count;
  const CaromId *id;
  const CaromVec *at;
  const CaromVec *velocity;
  CaromVec *motion; /* travel a tick, on its first leg. What the hook adds here, every leg gains. */
  const CaromBox *box; /* holds it, about its centre */
  const uint8_t *flags;
  void *const *state;        /* object_state in the first served rule that it is a subject of */
  const void *const *params; /* not a column: each served rule's `with`, by the rule's number */
} CaromMovers;

/* Two movers, by their places in the columns, as the two sides of a rule. */
typedef struct {
  uint32_t first, second;
  uint32_t rule;
  uint32_t sides; /* of the second, at which the rule's `if` holds */
} CaromPair;

typedef struct {
  const CaromPair *items;
  uint64_t count;
} CaromPairs;

/* An object that is no mover, as the second side of a rule. */
typedef struct {
  CaromId id;
  CaromVec at, motion;
  CaromBox box; /* holds it now, in the world */
  uint32_t rule;
  uint16_t sides; /* at which the rule's `if` holds */
  uint16_t flags;
} CaromNeighbour;

typedef struct {
  const CaromNeighbour *items;
  uint64_t count;
} CaromNeighbours;

/* Where a convex piece of one shape touches or overlaps a piece of another. */
typedef struct {
  /* Of length 1, out of the second. The two differ only where corner meets corner, and a motion
   * that does not go against both then goes no deeper. */
  CaromVec normals[2];
  double depth;
  double curve;  /* the radius about which the normal turns as they slide; 0 if it does not */
  CaromVec turn; /* after carom_pose_at(): what swept turns add there to the second's motion against
 the first's */
} CaromSurface;

typedef struct {
  const CaromSurface *items;
  uint64_t count;
} CaromSurfaces;

/* ---- Parameters ------------------------------------------------------------------------------ */

/* What a parameter holds, and the C type of its member. */
typedef enum {
  CAROM_PARAM_NUMBER = 1, /* double */
  CAROM_PARAM_INTEGER,    /* int64_t */
  CAROM_PARAM_BOOL,       /* bool */
  CAROM_PARAM_CHOICE,     /* int32_t: its place in the range "a|b|c", from 0 */
  CAROM_PARAM_TEXT,       /* const char * */
  CAROM_PARAM_POINT,      /* CaromVec */
  CAROM_PARAM_TYPE,       /* CaromType */
  CAROM_PARAM_SELECTOR,   /* const CaromSelector * */
  CAROM_PARAM_AMOUNT,     /* CaromAmount */
} CaromParamKind;

typedef enum {
  CAROM_ONE,  /* the member is one value */
  CAROM_MANY, /* a CaromList of them; a file may give one value for a list of one */
  CAROM_KEYED /* a CaromMap from names to them */
} CaromParamForm;

/* What the names in a parameter stand for: a text's own, a map's keys, or an amount's prop.
 * Loading uses this to catch misspellings, and to list a scenario's counters and keys. */
typedef enum {
  CAROM_NO_ROLE,
  CAROM_MAKES_KIND,  /* a kind of hit that the rule deals */
  CAROM_NEEDS_KIND,  /* a kind that it listens for: a warning if nothing deals it */
  CAROM_MAKES_CAUSE, /* a cause of death that it gives */
  CAROM_NEEDS_CAUSE, /* a cause that it listens for */
  CAROM_COUNTER,
  CAROM_KEY,
  CAROM_OWN_PROP,      /* a prop that the type of every subject must have */
  CAROM_OTHERS_PROP,   /* a prop that every type of the second side must have */
  CAROM_SPAWNED_TYPE,  /* for a type: subjects spawn it, so `carom check` looks for cycles */
  CAROM_MAKES_PROP,    /* a prop that the rule gives objects, and so that formulas may name */
  CAROM_ATTACHED_TYPE, /* for carom_declare() alone: a type that the rule spawns only as a part */
  CAROM_AXIS,          /* a stick or a pointer */
} CaromRole;

/* A number, the name of a prop that holds one, or a formula. Read it with carom_amount(). */
typedef struct {
  double number;
  const char *prop; /* NULL for a number */
} CaromAmount;

typedef struct {
  const void *items;
  uint64_t count;
} CaromList;

typedef struct {
  const char *const *keys; /* in file order */
  const void *values;
  uint64_t count;
} CaromMap;

/* The default of a parameter that every rule must give. */
#define CAROM_REQUIRED "!"

/* One key of a rule's `with`. Validation, listings, the schema and the viewer all read this. */
typedef struct {
  const char *name;     /* files write - for each _, and drop a last _, so `if_` is `if` */
  const char *fallback; /* the default as a file writes it, CAROM_REQUIRED, or NULL for zeros */
  const char *range;    /* "0..1", "1..", ">0..", "0..infinite", "a|b|c" for a choice, or NULL */
  const char *help;     /* one line */
  uint32_t offset;      /* of the member in the plugin's struct of parameters */
  uint32_t kind;        /* CaromParamKind */
  uint32_t form;        /* CaromParamForm */
  uint32_t role;        /* CaromRole */
} CaromParam;

/* The general declaration, and a short one for each common case. Each expands to a CaromParam. */
/* clang-format off */
#define CAROM_PARAM(Struct, member, kind, form, role, fallback, range, help) \
  {#member, fallback, range, help, offsetof(Struct, member), CAROM_PARAM_##kind, form, role}
#define CAROM_NUMBER(Struct, member, fallback, range, help) \
  CAROM_PARAM(Struct, member, NUMBER, CAROM_ONE, CAROM_NO_ROLE, fallback, range, help)
#define CAROM_INTEGER(Struct, member, fallback, range, help) \
  CAROM_PARAM(Struct, member, INTEGER, CAROM_ONE, CAROM_NO_ROLE, fallback, range, help)
#define CAROM_BOOL(Struct, member, fallback, help) \
  CAROM_PARAM(Struct, member, BOOL, CAROM_ONE, CAROM_NO_ROLE, fallback, NULL, help)
#define CAROM_CHOICE(Struct, member, fallback, choices, help) \
  CAROM_PARAM(Struct, member, CHOICE, CAROM_ONE, CAROM_NO_ROLE, fallback, choices, help)
#define CAROM_TEXT(Struct, member, fallback, role, help) \
  CAROM_PARAM(Struct, member, TEXT, CAROM_ONE, role, fallback, NULL, help)
#define CAROM_TEXTS(Struct, member, fallback, role, help) \
  CAROM_PARAM(Struct, member, TEXT, CAROM_MANY, role, fallback, NULL, help)
#define CAROM_POINT(Struct, member, fallback, help) \
  CAROM_PARAM(Struct, member, POINT, CAROM_ONE, CAROM_NO_ROLE, fallback, NULL, help)
#define CAROM_TYPE(Struct, member, fallback, help) \
  CAROM_PARAM(Struct, member, TYPE, CAROM_ONE, CAROM_NO_ROLE, fallback, NULL, help)
#define CAROM_SPAWNED(Struct, member, fallback, help) \
  CAROM_PARAM(Struct, member, TYPE, CAROM_ONE, CAROM_SPAWNED_TYPE, fallback, NULL, help)
#define CAROM_SELECTOR(Struct, member, fallback, help) \
  CAROM_PARAM(Struct, member, SELECTOR, CAROM_ONE, CAROM_NO_ROLE, fallback, NULL, help)
#define CAROM_AMOUNT(Struct, member, fallback, range, help) \
  CAROM_PARAM(Struct, member, AMOUNT, CAROM_ONE, CAROM_OWN_PROP, fallback, range, help)
/* clang-format on */

/* ---- Hooks ----------------------------------------------------------------------------------- */

typedef enum {
  CAROM_HOOK_CONFIGURE,
  CAROM_HOOK_BORN,
  CAROM_HOOK_PULSE,
  CAROM_HOOK_TICK,
  CAROM_HOOK_ADMIT,
  CAROM_HOOK_CONTACT,
  CAROM_HOOK_JOSTLE,
  CAROM_HOOK_END,
  CAROM_HOOK_GUARD,
  CAROM_HOOK_HURT,
  CAROM_HOOK_DEATH,
  CAROM_HOOK_MOVE,
  CAROM_HOOK_REROUTE,
  CAROM_HOOK_BEND,
  CAROM_HOOK_OPEN,
  CAROM_HOOK_CLOSE,
  CAROM_HOOK_RESUME,
} CaromHookKind;

/* A hook's answer, left in CaromCall.verdict. */
typedef enum {
  CAROM_PASS,   /* the default */
  CAROM_REFUSE, /* from `admit`: this is no contact */
  CAROM_BLOCK,  /* from `guard`: the hit does not land */
  CAROM_DONE,   /* from `contact`: more calls for this contact would do nothing; a hint only */
  CAROM_RELAY,  /* from `guard`: the hit goes on to the parent, if there is one */
} CaromVerdict;

/* The places in which a rule keeps state. */
typedef enum {
  CAROM_RULE_STATE,
  CAROM_OBJECT_STATE,  /* of `self` */
  CAROM_CONTACT_STATE, /* of `self` with `other` */
  CAROM_BLOCK_STATE,   /* held by `self`, which may be 0, under `key` */
  CAROM_PAIR_STATE,    /* a pair block, held by `self` about `other` */
} CaromStateKind;

/* A piece of a rule's state, as a save has it. The host makes it, and later releases may add to its
 * end. */
typedef struct {
  uint32_t kind;     /* CaromStateKind */
  uint32_t version;  /* the state_version of the plugin that wrote it */
  const void *bytes; /* 8-aligned. A file can hold anything, so check what could do harm. */
  uint64_t size;
  uint64_t key;

  /* Where it belongs now. If the version is the plugin's own, the bytes are there already. If it is
   * older this is zeros, or for a block NULL, and the hook makes that block itself. It is also NULL
   * if the plugin no longer has state of this kind. */
  void *state;
} CaromSaved;

typedef struct CaromHost CaromHost;

/* All that a hook is told. The host makes it, and later releases may add to its end. */
typedef struct CaromCall {
  const CaromHost *host;
  void *user_data;    /* as an embedder registered it; NULL for a loaded plugin */
  const void *params; /* the rule's `with`, in the plugin's own struct */
  void *draft;        /* in `configure`, the same struct, to complete; otherwise NULL */

  void *rule_state;    /* one for the rule */
  void *object_state;  /* the rule's for `self`; NULL if that is not its subject */
  void *contact_state; /* the rule's for this contact, this way round; NULL outside of one */

  CaromId self;      /* the subject, or the first side of the pair */
  CaromId other;     /* the second side, or the source of `hit` */
  CaromHit *hit;     /* in `guard` and `hurt`; in `death`, the dooming hit if there was one */
  const char *cause; /* in `death` and `bend` */

  const CaromSelector *subjects; /* `for`, or the first side of `between` (both, if both ways) */
  const CaromSelector *others;   /* the second side of `between`; NULL under `for` */
  double within;

  int64_t tick;
  double time;      /* along this tick's move: 0 before it, 1 after */
  uint32_t rule;    /* from 1 */
  uint32_t hook;    /* CaromHookKind */
  uint32_t begins;  /* 1 if this is the first `contact` call of the contact, or admits a new one */
  uint32_t verdict; /* CaromVerdict */

  const CaromMovers *movers; /* in `move` and `reroute` */
  void *instance;            /* as `open` left it */

  /* An interpreter may set this. If the run is stopped during the hook, the host calls it once, and
   * puts what it returns, such as "leech.lua:7", before the message. It may return NULL, and makes
   * no host call. Since scripts are not trusted, such a hook also stops the run if it takes the
   * world past 1 GiB of blocks or a million names. */
  const char *(*where)(struct CaromCall *call);

  const CaromSaved *saved; /* in `resume` */
} CaromCall;

typedef void (*CaromHook)(CaromCall *call);

/* The kinds of rule that a plugin serves. It may be directed or mutual, but not both. */
enum {
  CAROM_FOR = 1 << 0,      /* for: SELECTOR */
  CAROM_DIRECTED = 1 << 1, /* between; a pair that matches both ways round runs once each way */
  CAROM_MUTUAL = 1 << 2,   /* between; such a pair runs once */
};

/* The descriptor. Every hook is optional, and all run on the thread that steps the world.
 *
 * A rule's `if` and `chance` are the host's business. Under `for` they gate each call of `tick`,
 * `guard`, `hurt` and `death`. Under `between` they gate the hooks about the pair: `if` is tested
 * on each tick, `chance` is drawn once for a contact, and `end` runs if the rule ever applied. */
typedef struct {
  uint32_t abi;        /* CAROM_ABI */
  uint32_t size;       /* sizeof(CaromPlugin) */
  uint32_t param_size; /* sizeof(CaromParam) */
  uint32_t host_size;  /* sizeof(CaromHost), or as much of it as the plugin needs */

  const char *name; /* files write - for each _ */
  const char *help; /* one line */

  const CaromParam *params;
  uint32_t param_count;
  uint32_t params_size; /* of the struct that holds their values */

  uint32_t forms;
  uint32_t rule_size; /* bytes of state, each 8-aligned and at most 64 KiB */
  uint32_t object_size;
  uint32_t contact_size;

  /* Once for each rule, as the scenario loads. There are no objects and no state yet. It may
   * complete `draft`, look at types, declare names, drop hooks and reject parameters. */
  CaromHook configure;

  /* A subject was added, or became this type. What it spawns or dooms waits for the next commit. */
  CaromHook born;

  /* Once a tick for the rule, before its `tick` calls, even with no subjects. `self` is 0. */
  CaromHook pulse;

  /* Once a tick for each subject, before the move: by rule, then type, then id. */
  CaromHook tick;

  /* Before each tick of each contact of the pair, at any `within`. It may answer CAROM_REFUSE,
   * and may change nothing but its own state. A plugin with no `contact`, `jostle` or `end` pairs
   * nothing by itself. */
  CaromHook admit;

  /* On each tick of a contact, at the contact's time. It may answer CAROM_DONE. */
  CaromHook contact;

  /* Later in a tick in which `contact` ran, when the two still touch and either has been deflected
   * or more of their parts have met. It is no new contact, but something solid must push back. */
  CaromHook jostle;

  /* The contact is over. Either object may be dead, and both can still be read. */
  CaromHook end;

  /* A subject is about to be hit. It may change hit->amount or answer CAROM_BLOCK, after which no
   * more guards run, and may change nothing else but its own state. If it answers CAROM_RELAY the
   * rest of the subject's guards run, and the hit is then its parent's, guards and all. */
  CaromHook guard;

  /* A hit has landed on a subject, which is already doomed if the hit was fatal. */
  CaromHook hurt;

  /* A subject has died. It lies where it did so, and can still be read. */
  CaromHook death;

  /* Once a tick, when every rule has had its say and before contacts are found, with all the
   * subjects in `movers`, if there are any. It may change their motions or give them paths. It runs
   * once for each `for` rule, ungated, and once for all the plugin's `between` rules together, as
   * the first of them: those are the rules that it serves. `self` is 0. */
  CaromHook move;

  /* Like `move`, during the move, when an object that the rules name has been deflected. The movers
   * are those that this may affect, back on the motions that `move` was first shown. */
  CaromHook reroute;

  /* A mover has reached a leg that this plugin gave it, and that has a cause. It runs as the leg's
   * rule, before the contacts of the same time, and `other` is the leg's. */
  CaromHook bend;

  /* `move` hooks run from the lowest of these, and then in rule order. A path to follow is made at
   * 0, crowding is at 100, and solids have the last word at 200. */
  int64_t move_order;

  /* For a plugin that needs something of its own to work with, such as an interpreter. `open` runs
   * before its other hooks in each world, and before `configure` as a scenario loads, as the first
   * of its rules, and may set `instance`. That is no part of the state, and is not rewound, so no
   * result may depend on what it keeps. These two may make only the calls that any hook may. */
  CaromHook open;

  /* Frees what `open` made, even if the run was stopped. */
  CaromHook close;

  /* The numbers, integers and points that a rule may give as formulas, named as files write them,
   * as in "speed|max-hits". Read those with carom_number(), carom_integer() and carom_point(). The
   * member itself then holds a stand-in, which is never 0, and for a number is NaN. Amounts take
   * formulas unasked. */
  const char *formulas;

  /* If this is 1, a `for` rule's `if` and `chance` gate `born` too. */
  uint64_t gates_born;

  /* Raise this when the size or the meaning of the plugin's state changes. A save from an older
   * version then needs `resume`, and one from a newer is refused. */
  uint64_t state_version;

  /* As a save is opened, for each of the rule's blocks, and then each other piece of its state that
   * is not all zeros: see `saved`. It converts an older version, and renumbers any names, types,
   * rules, traits and origins that the state holds. Every object can be read. It may change nothing
   * but its own state, and carom_fail() refuses the save. */
  CaromHook resume;
} CaromPlugin;

/* The first four fields of a descriptor. */
#define CAROM_PLUGIN_HEAD CAROM_ABI, sizeof(CaromPlugin), sizeof(CaromParam), sizeof(CaromHost)

/* Defines and exports the descriptor carom_plugin_ID from designated initialisers. C only. */
#define CAROM_PLUGIN(id, ...)                                                                      \
  CAROM_EXPORT extern const CaromPlugin carom_plugin_##id;                                         \
  const CaromPlugin carom_plugin_##id = {CAROM_PLUGIN_HEAD, .name = #id, __VA_ARGS__}

/* Fills a descriptor's three fields about parameters from their declarations. C only. */
#define CAROM_PARAMS(Struct, ...)                                                                  \
  .params = (const CaromParam[]){__VA_ARGS__},                                                     \
  .param_count = sizeof((const CaromParam[]){__VA_ARGS__}) / sizeof(CaromParam),                   \
  .params_size = sizeof(Struct)

/* ---- The host -------------------------------------------------------------------------------- */

/* Each entry has a function of the same name below, carom_ENTRY(), which states its contract. */
struct CaromHost {
  void (*fail)(CaromCall *, const char *message);
  CaromName (*name)(CaromCall *, const char *text);
  const char *(*text)(CaromCall *, CaromName);
  CaromVec (*size)(CaromCall *);
  uint32_t (*edges)(CaromCall *);
  CaromVec (*offset)(CaromCall *, CaromVec from, CaromVec to);
  uint32_t (*type_count)(CaromCall *);
  const char *(*type_name)(CaromCall *, CaromType);
  double (*type_prop)(CaromCall *, CaromType, const char *prop, double absent);
  bool (*selects)(CaromCall *, const CaromSelector *, CaromType);
  bool (*given)(CaromCall *, const char *param);

  void (*reject)(CaromCall *, const char *param, const char *message);
  void (*declare)(CaromCall *, uint32_t role, const char *name);
  void (*unhook)(CaromCall *, uint32_t hook);

  uint32_t (*life)(CaromCall *, CaromId);
  CaromType (*type_of)(CaromCall *, CaromId);
  double (*get)(CaromCall *, CaromId, uint32_t field);
  double (*prop)(CaromCall *, CaromId, const char *prop, double absent);
  CaromName (*name_of)(CaromCall *, CaromId);
  CaromName (*team_of)(CaromCall *, CaromId);
  CaromId (*owner_of)(CaromCall *, CaromId);
  uint64_t (*traits_of)(CaromCall *, CaromId);
  CaromOrigin (*origin)(CaromCall *, CaromId source);
  CaromTouch (*measure)(CaromCall *, CaromId first, CaromId second);
  double (*counter)(CaromCall *, const char *counter);
  uint32_t (*key)(CaromCall *, const char *key);

  CaromId (*named)(CaromCall *, const char *name);
  uint64_t (*count)(CaromCall *, const CaromSelector *);
  CaromFinds (*all)(CaromCall *, const CaromSelector *);
  CaromFinds (*in_circle)(CaromCall *, const CaromSelector *, CaromVec centre, double radius);
  CaromFinds (*in_box)(CaromCall *, const CaromSelector *, CaromVec low, CaromVec high);
  CaromFinds (*ray)(CaromCall *, const CaromSelector *, CaromVec from, CaromVec to);
  CaromFinds (*nearest)(CaromCall *, const CaromSelector *, CaromVec to, double range,
                        uint64_t most);

  void *(*state_of)(CaromCall *, CaromId subject);
  void *(*block)(CaromCall *, CaromId holder, uint64_t key, uint32_t size);
  void *(*pair_block)(CaromCall *, CaromId holder, CaromId other, uint32_t size);
  void (*drop_block)(CaromCall *, CaromId holder, uint64_t key);
  double (*random)(CaromCall *);
  void (*note)(CaromCall *, CaromId about, const char *text);

  void (*set)(CaromCall *, CaromId, uint32_t field, double value);
  void (*set_prop)(CaromCall *, CaromId, const char *prop, double value);
  void (*set_name)(CaromCall *, CaromId, CaromName);
  void (*set_team)(CaromCall *, CaromId, CaromName);
  void (*set_owner)(CaromCall *, CaromId, CaromId owner);
  void (*share_owner)(CaromCall *, CaromId, CaromId sibling);
  void (*set_traits)(CaromCall *, CaromId, uint64_t traits);
  void (*mark)(CaromCall *, CaromId, const char *look, double ticks);
  void (*add)(CaromCall *, const char *counter, double amount);
  uint32_t (*hit_from)(CaromCall *, const CaromOrigin *, CaromId target, double amount,
                       const char *kind);
  double (*heal)(CaromCall *, CaromId, double amount);
  void (*kill)(CaromCall *, CaromId, const char *cause);
  CaromId (*spawn)(CaromCall *, CaromType, CaromVec at);
  void (*deflect)(CaromCall *, CaromId, CaromVec velocity);
  void (*push)(CaromCall *, CaromId, CaromVec by);
  void (*place)(CaromCall *, CaromId, CaromVec at);
  void (*become)(CaromCall *, CaromId, CaromType);

  CaromVec (*direction)(CaromCall *, double degrees);
  double (*heading)(CaromCall *, CaromVec);
  double (*exp)(CaromCall *, double);
  double (*log)(CaromCall *, double);
  double (*pow)(CaromCall *, double base, double exponent);
  double (*sqrt)(CaromCall *, double);

  CaromVec (*position)(CaromCall *, CaromId);
  CaromVec (*velocity)(CaromCall *, CaromId);
  void (*set_velocity)(CaromCall *, CaromId, CaromVec velocity);
  void (*slow)(CaromCall *, CaromId, double pace);
  void *(*scratch)(CaromCall *, uint64_t count, uint32_t size);
  CaromCast (*cast_ray)(CaromCall *, const CaromSelector *, CaromId except, CaromVec from,
                        CaromVec to, uint32_t skip);
  CaromCast (*cast_shape)(CaromCall *, const CaromSelector *, CaromId, CaromVec from, CaromVec to,
                          uint32_t skip);
  CaromSurfaces (*surfaces)(CaromCall *, CaromId first, CaromId second, CaromVec offset);
  double (*impact)(CaromCall *, CaromId first, CaromId second, CaromVec offset, CaromVec travel);
  CaromVec (*way_out)(CaromCall *, CaromId, const CaromId *others, const CaromVec *offsets,
                      uint64_t count);
  CaromPath (*path)(CaromCall *, CaromId);

  void (*move_both_sides)(CaromCall *);
  const double *(*mover_props)(CaromCall *, const char *prop, double absent);
  CaromPairs (*near_pairs)(CaromCall *, const double *reach);
  CaromNeighbours (*neighbours)(CaromCall *, uint32_t mover, CaromBox area);
  void (*set_path)(CaromCall *, uint32_t mover, const CaromLeg *legs, uint64_t count);

  const CaromSelector *(*selector)(CaromCall *, const char *name);
  void (*set_shape)(CaromCall *, CaromId, const CaromPart *parts, uint32_t count);

  CaromId (*parent_of)(CaromCall *, CaromId);
  CaromFinds (*parts_of)(CaromCall *, CaromId);
  void (*attach)(CaromCall *, CaromId, CaromId parent);
  CaromVec (*motion_at)(CaromCall *, CaromId, CaromVec point);
  void (*pose_at)(CaromCall *, double from, double until);
  double (*compute)(CaromCall *, CaromId, uint32_t formula);

  CaromName (*saved_name)(CaromCall *, CaromName);
  CaromType (*saved_type)(CaromCall *, CaromType);
  uint32_t (*saved_rule)(CaromCall *, uint32_t rule);
  uint64_t (*saved_traits)(CaromCall *, uint64_t traits);
  CaromOrigin (*saved_origin)(CaromCall *, const CaromOrigin *);

  CaromVec (*axis)(CaromCall *, const char *axis);
  void (*keep_handle)(CaromCall *, CaromId);
  void (*pass_handle)(CaromCall *, CaromId from, CaromId to);
  void (*decline)(CaromCall *, const char *reason, CaromId about, double value);
  bool (*is_watched)(CaromCall *);
  CaromFinds (*nearest_foes)(CaromCall *, const CaromSelector *, CaromName team, CaromVec to,
                             double range, uint64_t most);
  bool (*selects_object)(CaromCall *, const CaromSelector *, CaromId, CaromType);
};

/* ---- From any hook --------------------------------------------------------------------------- */

/* Stops the run, or the load, with this message. The hook should return: changes now do nothing. */
static inline void carom_fail(CaromCall *call, const char *message)
{
  call->host->fail(call, message);
}

/* The number of a string: the same for equal strings throughout a run, and 0 for NULL. */
static inline CaromName carom_name(CaromCall *call, const char *text)
{
  return call->host->name(call, text);
}

/* The string of such a number, or NULL for 0. */
static inline const char *carom_text(CaromCall *call, CaromName name)
{
  return call->host->text(call, name);
}

/* The world's width and height, or zeros if it is unbounded. */
static inline CaromVec carom_size(CaromCall *call)
{
  return call->host->size(call);
}

/* What the world's edges do. */
static inline CaromEdges carom_edges(CaromCall *call)
{
  return (CaromEdges)call->host->edges(call);
}

/* The shortest way from one point to another, which may cross a wrapped edge. */
static inline CaromVec carom_offset(CaromCall *call, CaromVec from, CaromVec to)
{
  return call->host->offset(call, from, to);
}

/* The number of types, which is also the last of them. */
static inline uint32_t carom_type_count(CaromCall *call)
{
  return call->host->type_count(call);
}

/* A type's name, or NULL if there is no such type. */
static inline const char *carom_type_name(CaromCall *call, CaromType type)
{
  return call->host->type_name(call, type);
}

/* A prop as the type declares it, or `absent`. */
static inline double carom_type_prop(CaromCall *call, CaromType type, const char *prop,
                                     double absent)
{
  return call->host->type_prop(call, type, prop, absent);
}

/* Whether a selector holds a type. Only NULL and `any` hold type 0, that of a sourceless hit. */
static inline bool carom_selects(CaromCall *call, const CaromSelector *selector, CaromType type)
{
  return call->host->selects(call, selector, type);
}

/* Whether it holds an object, which may be gone or 0: by its name, or by `type`, which it had. */
static inline bool carom_selects_object(CaromCall *call, const CaromSelector *selector, CaromId id,
                                        CaromType type)
{
  return call->host->selects_object(call, selector, id, type);
}

/* The selector of a type, a tag or "any", which lasts as long as the scenario; or after `configure`
 * of an object's name, which lasts as long as the world. NULL if there is none. */
static inline const CaromSelector *carom_selector(CaromCall *call, const char *name)
{
  return call->host->selector(call, name);
}

/* Whether the rule's `with` gives this parameter, named as a file writes it. */
static inline bool carom_given(CaromCall *call, const char *param)
{
  return call->host->given(call, param);
}

/* Whether a list of texts lets `text` through: it holds that text, or it is empty. */
static inline bool carom_allows(CaromList texts, const char *text)
{
  for (uint64_t i = 0; i < texts.count; i++) {
    const char *listed = ((const char *const *)texts.items)[i];
    size_t at = 0;

    while (listed[at] != '\0' && listed[at] == text[at])
      at++;
    if (listed[at] == text[at])
      return true;
  }
  return texts.count == 0;
}

/* The functions of libm differ from one processor to the next. These give the same bits on all. */

/* The vector of length 1 at an angle: its cosine and sine. Exact at multiples of 90. */
static inline CaromVec carom_direction(CaromCall *call, double degrees)
{
  return call->host->direction(call, degrees);
}

/* The angle of a vector, above -180 and up to 180; 0 for the zero vector. */
static inline double carom_heading(CaromCall *call, CaromVec vector)
{
  return call->host->heading(call, vector);
}

/* e to the power x. */
static inline double carom_exp(CaromCall *call, double x)
{
  return call->host->exp(call, x);
}

/* The natural logarithm of x, which must be 0 or more. */
static inline double carom_log(CaromCall *call, double x)
{
  return call->host->log(call, x);
}

/* A power. The base may be negative only if the exponent is whole. */
static inline double carom_pow(CaromCall *call, double base, double exponent)
{
  return call->host->pow(call, base, exponent);
}

/* The square root of x, which must be 0 or more. */
static inline double carom_sqrt(CaromCall *call, double x)
{
  return call->host->sqrt(call, x);
}

/* The length of a vector. */
static inline double carom_length(CaromCall *call, CaromVec vector)
{
  return carom_sqrt(call, vector.x * vector.x + vector.y * vector.y);
}

/* ---- From `configure` only ------------------------------------------------------------------- */

/* Refuses the scenario with an error at this parameter's place, or at the rule's for NULL. */
static inline void carom_reject(CaromCall *call, const char *param, const char *message)
{
  call->host->reject(call, param, message);
}

/* Declares a kind, cause, counter, key, axis or prop that the rule uses and no parameter names. */
static inline void carom_declare(CaromCall *call, CaromRole role, const char *name)
{
  call->host->declare(call, role, name);
}

/* Says that this rule has no use for one of the plugin's hooks, which then costs nothing. */
static inline void carom_unhook(CaromCall *call, CaromHookKind hook)
{
  call->host->unhook(call, hook);
}

/* Makes movers of the rule's second side, as well as of its subjects. */
static inline void carom_move_both_sides(CaromCall *call)
{
  call->host->move_both_sides(call);
}

/* ---- Reading: from any hook but `configure` -------------------------------------------------- */

/* Where an object stands in its life. */
static inline CaromLife carom_life(CaromCall *call, CaromId id)
{
  return (CaromLife)call->host->life(call, id);
}

/* An object's type. */
static inline CaromType carom_type_of(CaromCall *call, CaromId id)
{
  return call->host->type_of(call, id);
}

/* One of an object's numbers. */
static inline double carom_get(CaromCall *call, CaromId id, CaromField field)
{
  return call->host->get(call, id, field);
}

/* An object's centre at the time of the call. */
static inline CaromVec carom_position(CaromCall *call, CaromId id)
{
  return call->host->position(call, id);
}

/* An object's velocity. */
static inline CaromVec carom_velocity(CaromCall *call, CaromId id)
{
  return call->host->velocity(call, id);
}

/* An object's prop, or `absent` if it has none of that name. */
static inline double carom_prop(CaromCall *call, CaromId id, const char *prop, double absent)
{
  return call->host->prop(call, id, prop, absent);
}

/* The value of an amount for an object. A formula is worked out on each call, with its bare names
 * meaning that object, and is clamped to the parameter's range. If it comes to no number, the run
 * stops. */
static inline double carom_amount(CaromCall *call, CaromId id, CaromAmount amount)
{
  return amount.prop ? carom_prop(call, id, amount.prop, 0) : amount.number;
}

/* The value of one of the rule's formulas, by the number that its stand-in holds. The next three
 * call this, and plugins have no other use for it. */
static inline double carom_compute(CaromCall *call, CaromId id, uint32_t formula)
{
  return call->host->compute(call, id, formula);
}

/* Like carom_amount(), for a number that the descriptor lists in `formulas`. */
static inline double carom_number(CaromCall *call, CaromId id, double number)
{
  union {
    double number;
    uint64_t bits;
  } member = {number};

  /* A stand-in is a quiet NaN. */
  return member.bits >> 32 == 0x7ff80000 ? carom_compute(call, id, (uint32_t)member.bits) : number;
}

/* The same for an integer. A formula's result is rounded down. */
static inline int64_t carom_integer(CaromCall *call, CaromId id, int64_t integer)
{
  if (integer > INT64_MIN + UINT32_MAX)
    return integer;

  double result = carom_compute(call, id, (uint32_t)integer);

  return result < (double)INT64_MAX ? (int64_t)result : INT64_MAX;
}

/* The same for a point. */
static inline CaromVec carom_point(CaromCall *call, CaromId id, CaromVec point)
{
  point.x = carom_number(call, id, point.x);
  point.y = carom_number(call, id, point.y);
  return point;
}

/* An object's name, or 0. */
static inline CaromName carom_name_of(CaromCall *call, CaromId id)
{
  return call->host->name_of(call, id);
}

/* An object's team, or 0. */
static inline CaromName carom_team_of(CaromCall *call, CaromId id)
{
  return call->host->team_of(call, id);
}

/* An object's direct owner, which may be long dead, or 0. */
static inline CaromId carom_owner_of(CaromCall *call, CaromId id)
{
  return call->host->owner_of(call, id);
}

/* The object that this is a part of, or 0. */
static inline CaromId carom_parent_of(CaromCall *call, CaromId id)
{
  return call->host->parent_of(call, id);
}

/* An object's own parts that are alive, in the order in which they were attached. */
static inline CaromFinds carom_parts_of(CaromCall *call, CaromId id)
{
  return call->host->parts_of(call, id);
}

/* The travel a tick of the bit of an object that is at a point: its motion, and what its turning
 * adds if that is swept. */
static inline CaromVec carom_motion_at(CaromCall *call, CaromId id, CaromVec point)
{
  return call->host->motion_at(call, id, point);
}

/* A number that stands, for the whole run, for the type keys that the file overrode for an object,
 * such as its shape, colour and props; 0 if there are none. */
static inline uint64_t carom_traits_of(CaromCall *call, CaromId id)
{
  return call->host->traits_of(call, id);
}

/* Who would be behind a hit from this source. */
static inline CaromOrigin carom_origin(CaromCall *call, CaromId source)
{
  return call->host->origin(call, source);
}

/* How any two objects stand at the time of the call. It is worked out on demand. */
static inline CaromTouch carom_measure(CaromCall *call, CaromId first, CaromId second)
{
  return call->host->measure(call, first, second);
}

/* The time, point, normal and depth of the hook's own contact. */
static inline CaromTouch carom_touch(CaromCall *call)
{
  return carom_measure(call, call->self, call->other);
}

/* A counter's value; 0 if nothing has added to it. */
static inline double carom_counter(CaromCall *call, const char *counter)
{
  return call->host->counter(call, counter);
}

/* CAROM_KEY_HELD and CAROM_KEY_PRESSED, as they hold for a key; 0 for NULL. */
static inline uint32_t carom_key(CaromCall *call, const char *key)
{
  return call->host->key(call, key);
}

/* An axis: the tilt of a stick, of a length up to 1 unless a game gives more, or the place of a
 * pointer in the world. Zeros for NULL, or unless it is set, which carom_key() tells as held. */
static inline CaromVec carom_axis(CaromCall *call, const char *axis)
{
  return call->host->axis(call, axis);
}

/* Queries see positions at the time of the call, reach across wrapped edges, count touching, and
 * leave out the dead and the not yet added, but not ghosts. They run no hooks. In a wrapped world a
 * ray goes no further than 64 times the shorter side. */

/* The living object of this name, or 0. */
static inline CaromId carom_named(CaromCall *call, const char *name)
{
  return call->host->named(call, name);
}

/* How many objects match. */
static inline uint64_t carom_count(CaromCall *call, const CaromSelector *among)
{
  return call->host->count(call, among);
}

/* All that match, in id order. */
static inline CaromFinds carom_all(CaromCall *call, const CaromSelector *among)
{
  return call->host->all(call, among);
}

/* Those whose shapes reach into a circle, in id order. */
static inline CaromFinds carom_in_circle(CaromCall *call, const CaromSelector *among,
                                         CaromVec centre, double radius)
{
  return call->host->in_circle(call, among, centre, radius);
}

/* Those whose shapes reach into the box between two corners, in id order. */
static inline CaromFinds carom_in_box(CaromCall *call, const CaromSelector *among, CaromVec low,
                                      CaromVec high)
{
  return call->host->in_box(call, among, low, high);
}

/* Those that a line segment meets, by distance along it, then id. */
static inline CaromFinds carom_ray(CaromCall *call, const CaromSelector *among, CaromVec from,
                                   CaromVec to)
{
  return call->host->ray(call, among, from, to);
}

/* The `most` nearest to a point, by distance, then id. `range` may be infinite. */
static inline CaromFinds carom_nearest(CaromCall *call, const CaromSelector *among, CaromVec to,
                                       double range, uint64_t most)
{
  return call->host->nearest(call, among, to, range, most);
}

/* The same, but for the members of a team, which cost next to nothing however many are nearer. With
 * a `team` of 0 it leaves out none. */
static inline CaromFinds carom_nearest_foes(CaromCall *call, const CaromSelector *among,
                                            CaromName team, CaromVec to, double range,
                                            uint64_t most)
{
  return call->host->nearest_foes(call, among, team, to, range, most);
}

/* The first that a line segment meets, other than `except`, which may be 0. Of several at one
 * distance it takes a face before a corner, and then the lowest id. `skip` is any of CAROM_SKIP_*.
 * The cost follows the length up to the hit, and not the size of the world. */
static inline CaromCast carom_cast_ray(CaromCall *call, const CaromSelector *among, CaromId except,
                                       CaromVec from, CaromVec to, uint32_t skip)
{
  return call->host->cast_ray(call, among, except, from, to, skip);
}

/* The same for an object's shape, with its centre going along the segment. It never meets itself.
 */
static inline CaromCast carom_cast_shape(CaromCall *call, const CaromSelector *among, CaromId id,
                                         CaromVec from, CaromVec to, uint32_t skip)
{
  return call->host->cast_shape(call, among, id, from, to, skip);
}

/* The next three ask about objects' shapes, wherever the objects are: an offset is from the first's
 * centre to the other's. A first that has no thickness is given a few times CAROM_GRAZE, so that it
 * cannot pass along a seam. */

/* For the rest of the hook those three see swept turns as they are at time `from` of this move, and
 * not at the time of the call, and a `travel` lasts `until` another. A part that swings is then
 * where its swing has taken it from the centre of its path. */
static inline void carom_pose_at(CaromCall *call, double from, double until)
{
  call->host->pose_at(call, from, until);
}

/* Each place where two shapes touch or overlap. The list lasts until the next such call. */
static inline CaromSurfaces carom_surfaces(CaromCall *call, CaromId first, CaromId second,
                                           CaromVec offset)
{
  return call->host->surfaces(call, first, second, offset);
}

/* The share of `travel`, from 0 to 1, after which the first shape runs into the second; infinite if
 * it does not. It leaves out grazes, and the pieces that carom_surfaces() gives at the start,
 * unless a swept turn sinks them a little further into each other. */
static inline double carom_impact(CaromCall *call, CaromId first, CaromId second, CaromVec offset,
                                  CaromVec travel)
{
  return call->host->impact(call, first, second, offset, travel);
}

/* The shortest move after which a shape overlaps none of the others; zeros if it is clear. Of ways
 * that are as short it takes the highest, and then the leftmost. */
static inline CaromVec carom_way_out(CaromCall *call, CaromId id, const CaromId *others,
                                     const CaromVec *offsets, uint64_t count)
{
  return call->host->way_out(call, id, others, offsets, count);
}

/* An object's path from the time of the call, when its first leg begins. Outside the move that is
 * the one leg of its next. It is empty for the absent. */
static inline CaromPath carom_path(CaromCall *call, CaromId id)
{
  return call->host->path(call, id);
}

/* Room for `count` items of a size, not cleared, until the hook returns. Asking for more than 16
 * GiB at once stops the run and gives NULL. So may more than 16 MiB, at the limit on memory. */
static inline void *carom_scratch(CaromCall *call, uint64_t count, uint32_t size)
{
  return call->host->scratch(call, count, size);
}

/* ---- From `move` and `reroute` only ----------------------------------------------------------
 * These two hooks may read, keep state, and set props, marks and counters, but change nothing else
 * save through `movers` and carom_set_path().
 *
 * Pairs and neighbours are of the rules that the hook serves. They leave out ghosts, and what an
 * `admit`, an `if` or a `chance` would keep the rule from. Two objects are listed once for each
 * rule and, for a directed plugin, each way round that matches. */

/* A column of each mover's prop, or `absent`. */
static inline const double *carom_mover_props(CaromCall *call, const char *prop, double absent)
{
  return call->host->mover_props(call, prop, absent);
}

/* The pairs of movers whose boxes would touch if each were grown by its `reach`; for two that are
 * round, their circles. They come in order of the earlier mover, the later, and the rule. */
static inline CaromPairs carom_near_pairs(CaromCall *call, const double *reach)
{
  return call->host->near_pairs(call, reach);
}

/* A mover's neighbours: those whose boxes reach into an area in the rest of the move, by id and
 * then rule. The list lasts until the next such call. */
static inline CaromNeighbours carom_neighbours(CaromCall *call, uint32_t mover, CaromBox area)
{
  return call->host->neighbours(call, mover, area);
}

/* Gives a mover a path of 1 to 1,024 legs, in order of time, the first at the time of the call.
 * Contacts are found along it, and where a leg begins a gap of up to 0.000001 counts as touching.
 * Each leg after the first, and a first that has a cause, is a `bend` event. A deflection replaces
 * what is left of it. */
static inline void carom_set_path(CaromCall *call, uint32_t mover, const CaromLeg *legs,
                                  uint64_t count)
{
  call->host->set_path(call, mover, legs, count);
}

/* ---- The rule's own state: from any hook but `configure` ------------------------------------- */

/* The rule's object_state for any of its subjects; NULL for others and the not yet added. */
static inline void *carom_state_of(CaromCall *call, CaromId subject)
{
  return call->host->state_of(call, subject);
}

/* The rule's block under a key of its choosing, made of `size` zeroed bytes on first use. A size
 * of 0 only looks, and gives NULL if there is none. It lasts until its holder is removed or becomes
 * another type; with holder 0, until it is dropped. NULL if the holder is absent. Asking for more
 * than 16 MiB, or for more than the block's first size, stops the run and gives NULL. */
static inline void *carom_block(CaromCall *call, CaromId holder, uint64_t key, uint32_t size)
{
  return call->host->block(call, holder, key, size);
}

/* The same, keyed by another object, such as whom a shot has hit. It also goes when that does. */
static inline void *carom_pair_block(CaromCall *call, CaromId holder, CaromId other, uint32_t size)
{
  return call->host->pair_block(call, holder, other, size);
}

/* Forgets a block that carom_block() made. */
static inline void carom_drop_block(CaromCall *call, CaromId holder, uint64_t key)
{
  call->host->drop_block(call, holder, key);
}

/* The next number of the rule's own random stream: at least 0 and less than 1. */
static inline double carom_random(CaromCall *call)
{
  return call->host->random(call);
}

/* Puts a `note` event in the log. `about` may be 0. */
static inline void carom_note(CaromCall *call, CaromId about, const char *text)
{
  call->host->note(call, about, text);
}

/* Says why this call does not do what the rule is for, as in "it has no {ammo} left", for `carom
 * explain --rule`. The call then counts as no act, whatever else it changes, and a NULL reason says
 * only that. In a reason, {object} stands for `about`, {value} for `value`, and a parameter's name
 * for what the rule gives it. Make the value how far it fell short, since the least is shown. */
static inline void carom_decline(CaromCall *call, const char *reason, CaromId about, double value)
{
  call->host->decline(call, reason, about, value);
}

/* Whether anyone is asking for this rule's reasons, and so whether one is worth a search. Nothing
 * but the reason may depend on that: draw no random number for it, and work out no formula. */
static inline bool carom_is_watched(CaromCall *call)
{
  return call->host->is_watched(call);
}

/* ---- From `resume` only ----------------------------------------------------------------------
 * A scenario that has been edited numbers things anew, and so may a later release. These give what
 * a number in a save has become. Ids never change, and 0 stays 0. */

/* A name's number now. */
static inline CaromName carom_saved_name(CaromCall *call, CaromName name)
{
  return call->host->saved_name(call, name);
}

/* A type's. If the scenario no longer has that type, the save is refused and this gives 0. */
static inline CaromType carom_saved_type(CaromCall *call, CaromType type)
{
  return call->host->saved_type(call, type);
}

/* A rule's, or 0 if it is gone. */
static inline uint32_t carom_saved_rule(CaromCall *call, uint32_t rule)
{
  return call->host->saved_rule(call, rule);
}

/* That of carom_traits_of(), or 0 if the file no longer has those overrides. */
static inline uint64_t carom_saved_traits(CaromCall *call, uint64_t traits)
{
  return call->host->saved_traits(call, traits);
}

/* An origin's names and type. A type that is gone becomes 0. */
static inline CaromOrigin carom_saved_origin(CaromCall *call, const CaromOrigin *origin)
{
  return call->host->saved_origin(call, origin);
}

/* ---- Changing the world: from any hook but `configure`, `admit`, `guard` and the above ------- */

/* Sets one of an object's numbers. Like every setter, it works on the not yet added too. */
static inline void carom_set(CaromCall *call, CaromId id, CaromField field, double value)
{
  call->host->set(call, id, field, value);
}

/* Sets an object's velocity. During the move it acts from the next one; see carom_deflect(). */
static inline void carom_set_velocity(CaromCall *call, CaromId id, CaromVec velocity)
{
  call->host->set_velocity(call, id, velocity);
}

/* Gives an object a prop, or changes it. */
static inline void carom_set_prop(CaromCall *call, CaromId id, const char *prop, double value)
{
  call->host->set_prop(call, id, prop, value);
}

/* Names an object. From now on the name means this one, not whichever had it before. */
static inline void carom_set_name(CaromCall *call, CaromId id, CaromName name)
{
  call->host->set_name(call, id, name);
}

/* Puts an object in a team, or with 0 in none. */
static inline void carom_set_team(CaromCall *call, CaromId id, CaromName team)
{
  call->host->set_team(call, id, team);
}

/* Gives an object an owner, or with 0 none. Its credit is settled now, and outlives the owner. */
static inline void carom_set_owner(CaromCall *call, CaromId id, CaromId owner)
{
  call->host->set_owner(call, id, owner);
}

/* Gives an object the owner and credit that another has, even if that owner is long dead. */
static inline void carom_share_owner(CaromCall *call, CaromId id, CaromId sibling)
{
  call->host->share_owner(call, id, sibling);
}

/* Keeps the embedder's handle of an object, such as one that is dying, until it is passed on. */
static inline void carom_keep_handle(CaromCall *call, CaromId id)
{
  call->host->keep_handle(call, id);
}

/* Moves the handle that an object has, or that was kept for it, to another; with 0, to none. */
static inline void carom_pass_handle(CaromCall *call, CaromId from, CaromId to)
{
  call->host->pass_handle(call, from, to);
}

/* Gives an object the overrides that carom_traits_of() stands for. */
static inline void carom_set_traits(CaromCall *call, CaromId id, uint64_t traits)
{
  call->host->set_traits(call, id, traits);
}

/* Gives an object a shape of up to 256 parts, or with none its type's again. A part with more than
 * two points has up to 1,024, does not cross itself, and has no radius. Like a change of scale, it
 * counts from the next search for contacts. */
static inline void carom_set_shape(CaromCall *call, CaromId id, const CaromPart *parts,
                                   uint32_t count)
{
  call->host->set_shape(call, id, parts, count);
}

/* Marks an object with a look, such as "shielded", for painters to show through this tick and
 * `ticks` more, which may be infinite. It replaces this rule's earlier mark of that look; a
 * negative time takes that away. */
static inline void carom_mark(CaromCall *call, CaromId id, const char *look, double ticks)
{
  call->host->mark(call, id, look, ticks);
}

/* Adds to a counter, which need not have been declared. */
static inline void carom_add(CaromCall *call, const char *counter, double amount)
{
  call->host->add(call, counter, amount);
}

/* Deals a hit on behalf of an origin that was noted earlier, and whose source may be gone. */
static inline CaromOutcome carom_hit_from(CaromCall *call, const CaromOrigin *from, CaromId target,
                                          double amount, const char *kind)
{
  return (CaromOutcome)call->host->hit_from(call, from, target, amount, kind);
}

/* Deals a hit of 0 or more, or infinite; a negative amount stops the run. The target's `guard` and
 * `hurt` hooks run before this returns. The source may be 0. */
static inline CaromOutcome carom_hit(CaromCall *call, CaromId source, CaromId target, double amount,
                                     const char *kind)
{
  CaromOrigin from = carom_origin(call, source);
  return carom_hit_from(call, &from, target, amount, kind);
}

/* Heals by 0 or more, up to max-health, and returns the health gained. The doomed gain none. */
static inline double carom_heal(CaromCall *call, CaromId id, double amount)
{
  return call->host->heal(call, id, amount);
}

/* Dooms an object, past every guard. One that is already doomed keeps its first cause. */
static inline void carom_kill(CaromCall *call, CaromId id, const char *cause)
{
  call->host->kill(call, id, cause);
}

/* Makes an object that is added at the next commit. Returns its id at once, or 0 once the run has
 * stopped, as at the limit on objects: a loop of spawns should end there. */
static inline CaromId carom_spawn(CaromCall *call, CaromType type, CaromVec at)
{
  return call->host->spawn(call, type, at);
}

/* Sets the velocity from this moment: the rest of the move follows it at this move's pace, without
 * its pushes, and is swept again. After 64 deflections in a tick an object rests until the next.
 * Outside the move it only sets the velocity. */
static inline void carom_deflect(CaromCall *call, CaromId id, CaromVec velocity)
{
  call->host->deflect(call, id, velocity);
}

/* Adds to the next move only, and leaves the velocity as it is. Pushes add up. */
static inline void carom_push(CaromCall *call, CaromId id, CaromVec by)
{
  call->host->push(call, id, by);
}

/* Multiplies all of the next move by a pace from 0 to 1, deflections included, and leaves the
 * velocity as it is. Several paces multiply. */
static inline void carom_slow(CaromCall *call, CaromId id, double pace)
{
  call->host->slow(call, id, pace);
}

/* Puts an object elsewhere at the next commit, with no sweep. */
static inline void carom_place(CaromCall *call, CaromId id, CaromVec at)
{
  call->host->place(call, id, at);
}

/* Makes an object a part of another, as the two stand now, or with 0 sets it free at the speed that
 * it has. That takes effect at the next commit, or for the not yet added at once. A part moves,
 * turns, scales and mirrors with its parent, and nothing else moves it: it is no mover, and a push
 * or a deflection does nothing to it. It is owned by its parent, is in its team, never meets its
 * family, and dies with its parent as "orphaned". It takes its type's `orbit`. A circle of parents,
 * or more than 16 above one part, stops the run. */
static inline void carom_attach(CaromCall *call, CaromId id, CaromId parent)
{
  call->host->attach(call, id, parent);
}

/* At the next commit the object takes this type's shape, health, lifetime, colour and ghostliness,
 * unless it is doomed by then. Its contacts end, its age, marks and plugin state start again, and
 * `born` runs. It keeps all else, its parts too, and gains those of the new type's that the old had
 * not. Of several requests the last holds. */
static inline void carom_become(CaromCall *call, CaromId id, CaromType type)
{
  call->host->become(call, id, type);
}

#ifdef __cplusplus
}
#endif

#endif
