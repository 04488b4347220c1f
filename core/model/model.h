/* What a scenario says, but for its rules, as plain data: types, objects, script and endings. */
#pragma once

#include "base/interval.h"
#include "geometry/shape.h"
#include "model/filter.h"
#include "model/names.h"
#include "model/selector.h"

#include <carom/event.h>

/* In a wrapped world, how many of the shorter side an object's size, `within` and travel may be. */
enum { MAX_WRAPS = 64 };

typedef struct {
  CaromName name;
  double value;
} Prop;

typedef enum {
  TRAIT_SHAPE = 1 << 0,
  TRAIT_HEALTH = 1 << 1,
  TRAIT_MAX_HEALTH = 1 << 2,
  TRAIT_LIFETIME = 1 << 3,
  TRAIT_GHOST = 1 << 4,
  TRAIT_COLOR = 1 << 5,
  TRAIT_VELOCITY = 1 << 6,
  TRAIT_ANGLE = 1 << 7,
  TRAIT_SPIN = 1 << 8,
  TRAIT_SCALE = 1 << 9,
  TRAIT_TEAM = 1 << 10,
  TRAIT_MIRROR = 1 << 11,
  TRAIT_ORBIT = 1 << 12,
} TraitFlag;

/* A type fills in all of these, defaults too. An override or a `set` has only those in `given`. */
typedef struct {
  uint32_t given; /* TraitFlag */
  uint32_t shape; /* in Model.shapes */
  double health, max_health;
  int64_t lifetime; /* 0 for none */
  bool ghost, mirror;
  CaromColor color;
  CaromName team;
  Vec velocity;
  double angle, spin, scale, orbit;
  const Prop *props; /* these merge by name */
  uint32_t prop_count;
} Traits;

typedef struct {
  CaromTypeInfo info;
  Traits traits;
  uint32_t first_part, part_count; /* in Model.part_entries */
} Type;

typedef struct {
  uint64_t columns, rows;
  Vec step;
} Grid;

typedef struct {
  uint64_t count;
  Box area;
  bool has_speed, has_scale;
  Interval speed, scale;
  uint64_t stream; /* a key for its random stream that other entries do not affect */
} Scatter;

/* One object of a map. */
typedef struct {
  Vec at;         /* its entry's `at` counts from here */
  uint32_t entry; /* in Model.map_entries */
} MapObject;

typedef struct {
  const MapObject *objects;
  size_t count;
} Map;

/* The rarer half of a placement. */
typedef struct {
  Traits overrides;
  CaromName name, owner, parent;
  const Grid *grid; /* at most one of these three */
  const Scatter *scatter;
  const Map *map; /* with this, the placement says nothing else, and has no type */
} PlacementDetails;

/* One entry of `objects`, or a script's spawn. A file may list millions, so it is kept small. */
typedef struct {
  CaromType type;
  bool has_velocity;
  Vec at, velocity;
  const PlacementDetails *more; /* or NULL */
} Placement;

typedef enum {
  COMMAND_SPAWN,
  COMMAND_KILL,
  COMMAND_SET,
  COMMAND_PRESS,
  COMMAND_RELEASE,
  COMMAND_AXIS
} Verb;

/* One action of the script. */
typedef struct {
  Verb verb;
  int64_t tick;
  int64_t every, last;      /* if `every` is not 0, it repeats that often, up to tick `last` */
  Placement spawn;          /* spawn */
  CaromName name;           /* kill and set: the object, unless `who`; otherwise the key or axis */
  const CaromSelector *who; /* kill and set */
  const Traits *changes;    /* set; or NULL */
  bool moves;               /* set: whether it gives `at` */
  Vec at;                   /* set; or the value of an axis */
} Command;

typedef enum {
  METRIC_COUNT,   /* living objects of `among` */
  METRIC_COUNTER, /* the counter `name` */
  METRIC_EVENTS,  /* the total of `events` */
  METRIC_TALLY,   /* the number that Model.tallied's filter `tally` has let through */
  METRIC_ALIVE,   /* 1 if the object `name` is alive, else 0 */
  METRIC_FIELD,   /* its `field`; out of every range before it is spawned */
  METRIC_PROP,    /* its `prop`; likewise, and if it has none */
} MetricKind;

/* A number that can be read off a world, and the range in which it holds. */
typedef struct {
  MetricKind kind;
  const CaromSelector *among;
  CaromName name, prop;
  CaromEventKind events;
  uint32_t tally;
  CaromField field;
  Interval range;
  const struct Formula *when; /* in `until`: if it is set, the metric holds when this is not 0 */
} Metric;

/* One entry of `until`: the run ends after the first tick at which all of its metrics hold. */
typedef struct {
  const Metric *metrics;
  uint32_t metric_count;
  CaromName outcome;
} EndCondition;

typedef struct {
  void *memory;
  GDestroyNotify free;
} Owned;

typedef struct {
  CaromScenarioInfo info;
  Names *names;
  ARRAY(Type) types; /* from 1 */
  ARRAY(CaromShape *) shapes;
  GHashTable *selectors;  /* from "any", each type and each tag to its CaromSelector */
  ARRAY(CaromType) named; /* by name: the type that its object is placed as, or 0 */
  ARRAY(Placement) objects;
  ARRAY(Command) script;         /* in file order */
  ARRAY(Placement) part_entries; /* the types' `parts` */
  ARRAY(Placement) map_entries;  /* what maps place, each shared by the objects that are alike */
  ARRAY(EndCondition) endings;
  ARRAY(const EventFilter *) tallied; /* those of the endings */
  uint32_t tallied_kinds;
  ARRAY(Owned) owned;
} Model;

/* No types or objects, and the default settings. */
void model_init(Model *model);
void model_clear(Model *model);

/* Frees `memory` with the model, and returns it. */
void *model_keep(Model *model, void *memory, GDestroyNotify free_memory);

/* Zeroed memory that is freed with the model. */
void *model_alloc(Model *model, size_t size);

/* A copy of a string, or of NULL, that lasts as long as the model. */
const char *model_text(Model *model, const char *text);

/* Takes a shape, and returns its index. */
uint32_t model_add_shape(Model *model, CaromShape *shape);

/* After the last type is added: sets info.type_count and fills `selectors`. */
void model_close_types(Model *model);

/* The selector of "any", a type or a tag; otherwise NULL. */
const CaromSelector *model_selector(const Model *model, const char *name);

/* The type that the object of a name is placed as; 0 if no object has that name. */
static inline CaromType model_named_type(const Model *model, CaromName name)
{
  return name < model->named.count ? model->named.items[name] : 0;
}

/* As model_selector(), or else a new one for an object's name; otherwise NULL. */
const CaromSelector *model_make_selector(Model *model, const char *name);

/* A new selector of all that some others hold. It is freed with the model. */
CaromSelector *model_join_selectors(Model *model, const char *text,
                                    const CaromSelector *const *parts, size_t count);

/* Adds to `types` those of a selector, and those that the objects it names are placed as. */
void model_add_types_of(const Model *model, const CaromSelector *selector, CaromSelector *types);

/* The prop of this name among a type's or an override's, or NULL. */
const Prop *traits_prop(const Traits *traits, CaromName name);

/* The world's size if its edges wrap, and otherwise zeros. */
static inline Vec model_period(const Model *model)
{
  return model->info.edges == CAROM_EDGES_WRAP ? model->info.size : (Vec){0, 0};
}

/* The overrides that a Transform's `traits` stands for: those of the nth entry of `objects`, from
 * 1, counting on through the script and the entries of maps. NULL if there is no such entry or it
 * has none. */
const Traits *placement_traits(const Model *model, uint64_t traits);

/* That number for one of Model.part_entries, which come after the maps'. */
static inline uint32_t model_part_traits(const Model *model, uint32_t part)
{
  return (uint32_t)(model->objects.count + model->script.count + model->map_entries.count) + part +
         1;
}
