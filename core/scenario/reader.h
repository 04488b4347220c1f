/* What the parts of the reader share as they turn a document into a scenario.
 *
 * Each part reports what is wrong and goes on with something harmless in its place, so that one
 * reading can find every error. A scenario with any error is never handed out. */
#pragma once

#include "maps/files.h"
#include "model/param-bind.h"
#include "rules/scenario.h"
#include "scenario/annotations.h"

#define TRAIT_KEYS                                                                                 \
  "shape", "health", "max-health", "lifetime", "ghost", "props", "color", "velocity", "angle",     \
      "spin", "scale", "team", "mirror", "orbit"

/* Types, tags and objects share one namespace. */
typedef enum { MEANS_NOTHING, MEANS_TYPE, MEANS_TAG, MEANS_OBJECT } MeaningKind;

typedef struct {
  MeaningKind kind;
  CaromType type; /* a type itself, or an object's */
  Spot spot;
  CaromName *drawn; /* where a map's object holds it, and gives it up if it is defined again */
} Meaning;

/* A set of strings that keeps their order. */
typedef struct {
  GPtrArray *words;
  GHashTable *index;
} WordSet;

/* A word that something relies on, to be looked up once all that could make it has been read. */
typedef struct {
  CaromRole role;
  const char *word;
  Spot spot;
} Need;

/* A rule that makes objects of a type, or turns them into it. */
typedef struct {
  uint32_t rule;
  CaromType type;
  bool spawns;
  Spot spot;
  bool attaches, converts;
} Birth;

typedef struct {
  CaromName name;
  Spot spot;
} Reference;

typedef struct {
  const Formula *formula;
  const Node *node;
} WrittenFormula;

/* A prop that each type of a side must have, unless some rule gives it. */
typedef struct {
  const CaromSelector *side;
  const char *prop;
  Spot spot;
} PropNeed;

typedef struct {
  Report report;
  YamlParser yaml;
  Binder binder;
  NodePool scratch; /* for one unpacked entry at a time */
  CaromScenario *scenario;
  Model *model;
  Value root;

  ARRAY(Meaning) meanings; /* by CaromName */
  ARRAY(Reference) owners; /* that no earlier object had the name of */
  GHashTable *shapes;      /* from an anchored node to one more than its index */
  GHashTable *scatters;    /* from a scatter's hash to how many have had it */
  CaromSelector *solid;    /* the types of which an object may be no ghost */

  MapFiles maps;
  size_t map_objects;
  GHashTable *drawn_shapes; /* from a shape to its index; NULL until there is one */
  GHashTable *paths;        /* the maps' polylines and polygons by name; NULL until one is named */

  ARRAY(Node *) rule_nodes; /* of the rule set's rules */
  GHashTable *rule_numbers; /* by name */
  size_t rules_listed;
  bool rules_broken; /* some were left out, so a word that seems unmade may not be */
  WordSet kinds, causes, counters, keys, axes, props;
  WordSet made_props; /* those of `props` that rules give */
  ARRAY(Need) needs;
  ARRAY(PropNeed) prop_needs;
  ARRAY(Birth) births;

  const Rule *rule;                     /* whose `with` is being read */
  ARRAY(const Formula *) rule_formulas; /* in that */
  uint32_t earlier_formulas;            /* in those of the rules before */
  ARRAY(WrittenFormula) formulas;       /* whose names are still to be checked */
  uint32_t memos;                       /* see formula_parse() */

  ARRAY(Expectation) expectations;
} Reader;

/* ---- The sections, in the order in which they are read --------------------------------------- */

void read_settings(Reader *reader, Value root);
void read_types(Reader *reader, Value types);
void read_objects(Reader *reader, Value objects);
void read_script(Reader *reader, Value script);
void read_rules(Reader *reader, Value rules);
void read_view(Reader *reader, Value view);
void read_endings(Reader *reader, Value until);
void read_expectations(Reader *reader, Value expect);
void read_measures(Reader *reader, Value section);

/* Adds the rules' Lua plugins to the scenario's files. */
void keep_plugin_files(Reader *reader);

/* The warnings of every load, and the further ones of carom_scenario_inspect(). */
void warn_of_idle_rules(Reader *reader);
void warn_of_design(Reader *reader);
void warn_of_spawn_cycles(Reader *reader);

/* ---- Their parts, which read as those of yaml/value.h do ------------------------------------- */

bool read_shape(Reader *reader, Value value, uint32_t *shape);
bool read_color(Value value, CaromColor *color);

/* Reads whichever of TRAIT_KEYS a map has. Returns whether it had any. */
bool read_traits(Reader *reader, Value map, Traits *traits);

/* Whether a shape stays within the limit on sizes at a scale, which it otherwise reports. */
bool check_scaled_size(Reader *reader, Value blame, uint32_t shape, double scale);

/* An entry of `objects` at tick 0, or else a script's spawn, whose name is already defined. */
bool read_placement(Reader *reader, Value entry, int64_t tick, Placement *placement);

/* The same for one that is a `map`, which defines its own names. */
bool read_map(Reader *reader, Value entry, int64_t tick, Placement *placement);

/* For the binder: the points of the polyline or polygon that a map gives this name. */
void read_drawn_path(void *reader, Value name, CaromList *points);

/* A rule's `chance`, and its `if`. */
void read_chance(Reader *reader, Value value, Rule *rule);
void read_conditions(Reader *reader, Value value, Rule *rule);

/* The `where` of an expectation on these events. */
const EventFilter *read_filter(Reader *reader, Value where, CaromEventKind events);

/* ---- Formulas -------------------------------------------------------------------------------- */

/* NULL if it is absent or at fault. The second takes only those that need no subject. */
Formula *read_formula(Reader *reader, Value value);
const Formula *read_world_formula(Reader *reader, Value value);

/* For the binder. */
const char *read_param_formula(void *data, Value value, NumberRange range, bool whole,
                               uint32_t *number);
bool reads_as_prop(void *data, const char *text);

/* Once all that can make them is read: reports the props, counters and objects that nothing makes,
 * in the formulas that have not yet been checked. */
void check_formula_names(Reader *reader);

/* For an unknown prop or counter with a hyphen: "; names hold hyphens, so ...". Otherwise "". */
char *hyphen_help(Reader *reader, const char *name, CaromRole role);

/* ---- Names ----------------------------------------------------------------------------------- */

CaromPlace reader_place(Reader *reader, Spot spot);

bool read_name(Reader *reader, Value value, CaromName *name);

/* Gives a name its meaning, unless it has one. Only a tag may be defined again. */
bool define_name(Reader *reader, Value value, MeaningKind kind, CaromType type);

/* The same for a drawn object, which goes without a name that is taken. */
void offer_name(Reader *reader, const char *text, Meaning meaning);

Meaning meaning_of(const Reader *reader, CaromName name);

/* Reports that no object has a name, with the nearest that one has. */
bool refuse_object(Reader *reader, Spot spot, CaromName name);

bool read_object_name(Reader *reader, Value value, CaromName *name);
bool read_who(Reader *reader, Value value, Who *who);

/* ---- Kinds, causes, counters, keys and props ------------------------------------------------- */

void words_init(Reader *reader);
void words_clear(Reader *reader);

/* Notes that something uses a word in a role. For a prop, that it gives one. */
void words_note(Reader *reader, CaromRole role, const char *word, Spot spot);

/* Notes a word that something watches, which is a warning unless a rule makes it. */
void words_need(Reader *reader, CaromRole role, const char *word, Spot spot);

/* Whether something read so far makes a word, or may have meant to. */
bool words_has(Reader *reader, CaromRole role, const char *word);

/* Reports each of `prop_needs` that is not met. */
void words_check_props(Reader *reader);

/* Reads the name of a counter that a rule names, or of one of its shares, COUNTER.SUFFIX. */
bool read_counter(Reader *reader, Value value, CaromName *name);

/* Lists the counters and keys in the model, and warns of the needs that nothing meets. */
void words_close(Reader *reader);
